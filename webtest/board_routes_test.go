package webtest

// tourBoards is a part of TestEveryRouteAnswersAsTheDocumentSays.
func tourBoards(c *contract, admin, ann, bo string) {
	made := c.call(ann, "importBoard", fields{"file": "(;SZ[9]AB[aa]LB[bb:x];W[ee]C[hello])", "komi": 6.5})
	id, code, root := made.at("board.id"), made.at("board.inviteCode"), made.at("board.nodes.0.id")
	board, boID := fields{"id": id}, c.call(bo, "getOwnAccount", nil).at("account.id")
	ticket := c.call(ann, "createStreamTicket", fields{"boardId": id}).at("ticket")
	events := c.watch("", "watchBoard", fields{"id": id, "ticket": ticket, "Accept": "text/event-stream"})
	events("snapshot")

	c.call("", "getBoard", fields{"id": id, "inviteCode": code})
	c.call(bo, "joinBoard", fields{"id": id, "inviteCode": code})
	c.call(ann, "setBoardEditor", fields{"id": id, "accountId": boID, "editor": true})
	c.call(ann, "updateBoard", fields{"id": id, "title": "Lesson", "leaderId": boID})
	added := c.call(bo, "addNode", fields{"id": id, "parent": root, "point": "C3"})
	node := added.at("node.id")
	c.call(bo, "addLines", fields{"id": id, "lines": []fields{{"parent": node, "moves": []fields{{"point": "D4"}, {"point": "pass"}}}}})
	c.call(bo, "setNodeComment", fields{"id": id, "nodeId": node, "comment": "rude"})
	c.call(bo, "setNodeMark", fields{"id": id, "nodeId": node, "point": "C3", "shape": "MARK_SHAPE_TRIANGLE"})
	c.call(bo, "setNodeStones", fields{"id": id, "nodeId": node, "stones": []fields{{"color": "COLOR_BLACK", "point": "G7"}}})
	c.call(ann, "createReport", fields{"boardId": id, "nodeId": node, "reason": "rude"})
	c.call(admin, "listReports", nil)
	c.call(admin, "removeNodeText", fields{"id": id, "nodeId": node})
	for _, operation := range []string{"promoteNode", "setBoardView", "deleteNode"} {
		c.call(bo, operation, fields{"id": id, "nodeId": node})
	}
	c.call(bo, "listOwnBoards", nil)
	c.call(bo, "exportBoardSgf", board)
	c.call(ann, "exportOwnData", nil)
	c.call(ann, "removeBoardMember", fields{"id": id, "accountId": boID})
	c.call(bo, "leaveBoard", board)
	last := events("left")

	resumed := c.watch(ann, "watchBoard", fields{"id": id, "Last-Event-ID": last.at("seq"), "Accept": "text/event-stream"})
	c.call(ann, "updateBoard", fields{"id": id, "shared": false})
	if first := resumed("seq"); first.at("settings.shared") != "false" {
		c.t.Errorf("a resumed stream began with %s", first)
	}
	c.call(ann, "deleteBoard", board)
	events("error")
	c.call(admin, "removeBoard", fields{"id": c.call(ann, "createBoard", fields{"boardSize": 9}).at("board.id")})
}
