package webtest

import "github.com/tengen-go/tengen/internal/testrig/testenv"

// tourTournament is a part of TestEveryRouteAnswersAsTheDocumentSays.
func tourTournament(c *contract, director, ann, bo string) {
	create := func() string {
		options := fields{"name": "Spring open", "system": "SYSTEM_MCMAHON", "rounds": 1, "boardSize": 9, "manualRounds": true}
		return c.call(director, "createTournament", options).at("tournament.id")
	}
	id, other := create(), fields{"id": create()}
	tournament := fields{"id": id}
	annID, boID := c.call(ann, "getOwnAccount", nil).at("account.id"), c.call(bo, "getOwnAccount", nil).at("account.id")
	c.call(ann, "joinTournament", other)
	c.call(ann, "withdrawFromTournament", other)
	c.call(director, "inviteToTournament", fields{"id": other["id"], "accountId": boID})
	c.call(bo, "declineInvitation", other)
	c.call(director, "addEntries", fields{"id": other["id"], "players": []fields{{"name": "Søren", "rank": "3k", "details": fields{"country": "DK"}}}})
	c.call(director, "cancelTournament", other)

	c.watch("", "watchTournament", tournament)("snapshot")
	c.call(director, "inviteToTournament", fields{"id": id, "accountId": annID})
	c.call(ann, "joinTournament", tournament)
	c.call(bo, "joinTournament", tournament)
	c.call(bo, "setAbsences", fields{"id": id, "rounds": []int{}})
	c.call(director, "setEntryRank", fields{"id": id, "accountId": annID, "rank": "5k"})
	c.call(ann, "setEntryDetails", fields{"id": id, "details": fields{"club": "Aarh"}})
	c.call(director, "setCoDirector", fields{"id": id, "accountId": annID})
	c.call(ann, "updateTournament", fields{"id": id, "startWindow": "600s"})
	c.call(ann, "sendTournamentMessage", fields{"id": id, "text": "Welcome"})
	c.call(director, "startTournament", tournament)
	c.call(director, "setPairing", fields{"id": id, "round": 1, "blackId": boID, "whiteId": annID})
	c.call(director, "startRound", fields{"id": id, "round": 1})
	for _, player := range []string{ann, bo} {
		c.call(player, "setReady", fields{"id": id, "round": 1})
	}
	testenv.Eventually(c.t, "the first game", func() bool {
		return c.call("", "getTournament", tournament).at("tournament.pairings.0.matchId") != ""
	})
	c.call(bo, "resign", fields{"id": c.call("", "getTournament", tournament).at("tournament.pairings.0.matchId")})
	testenv.Eventually(c.t, "the tournament's end", func() bool {
		return c.call("", "getTournament", tournament).at("tournament.finished") == "true"
	})
	c.call(director, "setResult", fields{"id": id, "round": 1, "board": 1})
	c.call("", "listTournaments", nil)
	for _, operation := range []string{"exportWallList", "exportEgfTable", "exportTournamentGames"} {
		c.call("", operation, tournament)
	}
}
