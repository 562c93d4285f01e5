package study_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

// ko is this position, with Black to move:
//
//	5 . . . . .
//	4 . X O . .
//	3 X O . O .
//	2 . X O . .
//	1 . . . . .
//	  A B C D E
const ko = "(;SZ[5]AB[bb][ac][bd]AW[cb][bc][dc][cd])"

func line(parent, points string) *studyv1.NewLine {
	l := &studyv1.NewLine{Parent: parent}
	for point := range strings.FieldsSeq(points) {
		l.Moves = append(l.Moves, &gamev1.Move{Point: point})
	}
	return l
}

func TestANodeSaysWhatItDid(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, bo person) {
		b := ann.share(ko, bo)
		take := ann.play(b, root, "c3")
		equal(t, fmt.Sprintf("%s %v %v %s %v", take.GetPoint(), take.GetColor(), take.GetCaptured(), take.GetKoPoint(), take.GetToMove()), "C3 COLOR_BLACK [B3] B3 COLOR_WHITE")
		equal(t, bo.play(b, root, "C3").GetId(), take.GetId())
		for point, reason := range map[string]apiv1.Reason{"B3": apiv1.Reason_KO, "C3": apiv1.Reason_OCCUPIED, "F1": apiv1.Reason_BAD_POINT, "": apiv1.Reason_BAD_POINT} {
			refused(bo.tryPlay(b, take.GetId(), point)).as(t, reason)
		}
		refused(bo.tryPlay(b, "99", "A1")).as(t, apiv1.Reason_NOT_FOUND)
		passed := bo.play(b, bo.play(b, take.GetId(), "pass").GetId(), "pass")
		equal(t, fmt.Sprint(bo.play(b, passed.GetId(), "B3").GetCaptured()), "[C3]")
		asWhite := must.Answer(bo.AddNode(bo.ctx, &studyv1.AddNodeRequest{Id: b.GetId(), Parent: root, Point: "C3", Color: white}))(t).GetNode()
		equal(t, asWhite.GetId() != take.GetId() && asWhite.GetToMove() == black, true)

		const corner = "AB[aa]AW[ab][bb][ca])"
		refused(ann.tryPlay(ann.share("(;SZ[5]"+corner), root, "B5")).as(t, apiv1.Reason_SUICIDE)
		lost := ann.play(ann.share("(;SZ[5]RU[NZ]"+corner), root, "B5")
		equal(t, fmt.Sprint(lost.GetSuicide(), lost.GetCaptured()), "true [B5 A5]")
	})
}

func TestLinesAreAddedAllOrNone(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		b := ann.share("(;SZ[5];B[aa])")
		add := func(lines ...*studyv1.NewLine) (*studyv1.AddLinesResponse, error) {
			return ann.AddLines(ann.ctx, &studyv1.AddLinesRequest{Id: b.GetId(), Lines: lines})
		}
		_, err := add(line(root, "B5"), line(root, "A5 C5 C5"))
		equal(t, strings.Contains(fmt.Sprint(err), "Line 2, move 3: C5 already"), true)
		refused(add(line(root, strings.Repeat("pass ", 1001)), line(root, strings.Repeat("pass ", 1000)))).as(t, apiv1.Reason_INVALID_ARGUMENT)
		added := must.Answer(add(line(root, "A5 B5 C5"), line("1", "B5 D5"), line(root, "E5")))(t).GetLines()
		equal(t, fmt.Sprint(added[0].GetNodeIds(), added[1].GetNodeIds(), added[2].GetNodeIds()), "[1 2 3] [2 4] [5]")
		equal(t, ann.sgf(b), "(;SZ[5](;B[aa];W[ba](;B[ca])(;B[da]))(;B[ea]))")

		must.Answer(ann.PromoteNode(ann.ctx, &studyv1.PromoteNodeRequest{Id: b.GetId(), NodeId: "4"}))(t)
		must.Answer(ann.PromoteNode(ann.ctx, &studyv1.PromoteNodeRequest{Id: b.GetId(), NodeId: "5"}))(t)
		equal(t, ann.sgf(b), "(;SZ[5](;B[ea])(;B[aa];W[ba](;B[da])(;B[ca])))")
		must.Answer(ann.DeleteNode(ann.ctx, &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: "2"}))(t)
		equal(t, ann.sgf(b), "(;SZ[5](;B[ea])(;B[aa]))")
		refused(ann.DeleteNode(ann.ctx, &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: root})).as(t, apiv1.Reason_INVALID_ARGUMENT)
	})
}

func TestARetryChangesNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		create := &studyv1.CreateBoardRequest{BoardSize: 9, RequestId: "new"}
		b := must.Answer(ann.CreateBoard(ann.ctx, create))(t).GetBoard()
		equal(t, must.Answer(ann.CreateBoard(ann.ctx, create))(t).GetBoard().GetInviteCode(), b.GetInviteCode())
		create.BoardSize = 13
		refused(ann.CreateBoard(ann.ctx, create)).as(t, apiv1.Reason_REQUEST_ID_REUSED)

		first := ann.update(b, &studyv1.UpdateBoardRequest{NewLink: true, RequestId: "link"})
		equal(t, ann.update(b, &studyv1.UpdateBoardRequest{NewLink: true, RequestId: "link"}).GetInviteCode(), first.GetInviteCode())
		add := &studyv1.AddLinesRequest{Id: b.GetId(), Lines: []*studyv1.NewLine{line(root, "A1 B1")}, RequestId: "add"}
		must.Answer(ann.AddLines(ann.ctx, add))(t)
		remove := &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: "2", RequestId: "delete"}
		version := must.Answer(ann.DeleteNode(ann.ctx, remove))(t).GetVersion()
		equal(t, fmt.Sprint(must.Answer(ann.AddLines(ann.ctx, add))(t).GetLines()[0].GetNodeIds()), "[1]")
		equal(t, must.Answer(ann.DeleteNode(ann.ctx, remove))(t).GetVersion(), version)
		remove.NodeId = "1"
		refused(ann.DeleteNode(ann.ctx, remove)).as(t, apiv1.Reason_REQUEST_ID_REUSED)
	})
}

func TestTwoPeoplesMarksBothStandAndAStaleCommentIsRefused(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, bo person) {
		b := ann.share("(;SZ[5]CR[aa]SQ[bb])", bo)
		must.Answer(ann.tryLabel(b, root, "A5", "x:]"))(t)
		must.Answer(bo.SetNodeMark(bo.ctx, &studyv1.SetNodeMarkRequest{Id: b.GetId(), NodeId: root, Point: "C3", Shape: studyv1.MarkShape_MARK_SHAPE_CROSS}))(t)
		must.Answer(bo.SetNodeMark(bo.ctx, &studyv1.SetNodeMarkRequest{Id: b.GetId(), NodeId: root, Point: "B4"}))(t)
		refused(bo.tryLabel(b, root, "A1", " ")).as(t, apiv1.Reason_INVALID_ARGUMENT)
		refused(bo.tryLabel(b, root, "pass", "a")).as(t, apiv1.Reason_BAD_POINT)

		written := must.Answer(ann.tryComment(b, root, 0, "mine"))(t).GetNode()
		refused(bo.tryComment(b, root, 0, "no, mine")).as(t, apiv1.Reason_STALE_COMMENT)
		must.Answer(bo.tryComment(b, root, written.GetCommentVersion(), "ours"))(t)
		equal(t, bo.sgf(b), `(;SZ[5]MA[cc]LB[aa:x\:\]]C[ours])`)
	})
}

func TestSetupStonesChangeWhatLaterMovesDo(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, bo person) {
		b := ann.share("(;SZ[5]AW[aa];B[ba])", bo)
		watching := bo.watch(afresh(b), "")
		set := func(p person, node string, color gamev1.Color, point string) (*studyv1.NodeResponse, error) {
			return p.SetNodeStones(p.ctx, &studyv1.SetNodeStonesRequest{Id: b.GetId(), NodeId: node, Stones: []*gamev1.Move{{Color: color, Point: point}}})
		}
		equal(t, must.Answer(set(ann, root, black, "A4"))(t).GetNode().GetId(), root)
		equal(t, fmt.Sprint(bo.get(b).GetNodes()[1].GetCaptured()), "[A5]")
		refused(set(ann, root, white, "B5")).as(t, apiv1.Reason_OCCUPIED)
		refused(set(ann, "1", white, "A5")).as(t, apiv1.Reason_BAD_POSITION)

		shared := must.Answer(set(ann, "1", white, "C3"))(t).GetNode().GetId()
		equal(t, must.Answer(set(bo, "1", 0, "A4"))(t).GetNode().GetId(), shared)
		must.Answer(set(bo, shared, 0, "C3"))(t)
		must.Answer(ann.SetNodeStones(ann.ctx, &studyv1.SetNodeStonesRequest{Id: b.GetId(), NodeId: shared, ToMove: black}))(t)
		ann.play(b, shared, "A4")
		must.Answer(set(bo, "1", white, "E1"))(t)
		equal(t, ann.sgf(b), "(;SZ[5]AB[ab]AW[aa];B[ba](;AE[ab]PL[B];B[ab])(;AW[ee]))")
		watching.reach(bo.get(b))
	})
}

func TestABoardHasLimits(t *testing.T) {
	inBubble(t, func(t *testing.T, _ *servertest.Server, ann, _ person) {
		branch := "(" + strings.Repeat(";B[];W[]", 1666) + ";B[])"
		full := "(;SZ[5]" + strings.Repeat(branch, 3) + ")"
		b := ann.share(full)
		refused(ann.tryPlay(b, root, "A1")).as(t, apiv1.Reason_LIMIT_REACHED)
		refused(ann.ImportBoard(ann.ctx, upload(strings.Replace(full, "(;B", "(;W[];B", 1)))).as(t, apiv1.Reason_LIMIT_REACHED)
		refused(ann.ImportBoard(ann.ctx, upload("(;SZ[5]"+strings.Repeat(";AB[aa]", 1001)+")"))).as(t, apiv1.Reason_LIMIT_REACHED)

		b = ann.share("(;SZ[5]C[" + strings.Repeat("a", 1<<20-5000) + "];B[aa])")
		long := strings.Repeat("b", 10_000)
		refused(ann.tryComment(b, "1", 0, long)).as(t, apiv1.Reason_LIMIT_REACHED)
		must.Answer(ann.tryComment(b, root, 1, ""))(t)
		must.Answer(ann.tryComment(b, "1", 0, long))(t)
	})
}
