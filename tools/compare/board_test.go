package compare

import (
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// The same moves are played in a match, and added to a board by a member who is not its
// owner, in turns. Each time runs from sending the call until the last viewer has its event.
func BenchmarkBoardEdit(b *testing.B) {
	const viewers, nodes, moves = 200, 2000, 200
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			t, games := shape.start(b), proGames(b, moves+1)
			c := t.crowd(b, 1, func(int) time.Duration { return time.Hour }, nil)
			editor := c.players[0][1]
			board := largeBoard(b, c.players[0][0], games[1:], nodes)
			must.Get(editor.Boards.JoinBoard(b.Context(), &studyv1.JoinBoardRequest{Id: board.GetId(), InviteCode: board.GetInviteCode()}))
			spectators := gather(b, t.URLs[0]+"/v1/matches/"+matchID(0)+"/events", viewers)
			readers := gather(b, t.URLs[0]+"/v1/boards/"+board.GetId()+"/events?inviteCode="+board.GetInviteCode(), viewers)
			// Two passes start the new line where no other game of the board can be.
			add := func(parent, point string) string {
				return must.Get(editor.Boards.AddNode(b.Context(), &studyv1.AddNodeRequest{Id: board.GetId(), Parent: parent, Point: point})).GetNode().GetId()
			}
			last := board.GetNodes()[0].GetId()
			for range 2 {
				readers.time(func() { last = add(last, "pass") })
			}
			var moveBytes, editBytes int
			for played, point := range games[0].Moves[:moves] {
				spectators.time(func() { c.play(0, played, point.String()) })
				readers.time(func() { last = add(last, point.String()) })
				moveBytes, editBytes = moveBytes+len(spectators.line), editBytes+len(readers.line)
			}
			edit, move := readers.delays.Percentiles().P50, spectators.delays.Percentiles().P50
			report(b, map[string]float64{
				"ms/edit": edit, "ms/move": move, "ratio": edit / move, "B/edit": float64(editBytes) / moves, "B/move": float64(moveBytes) / moves,
			})
		})
	}
}

// largeBoard returns a board with at least so many nodes, made of games that each start at its root.
func largeBoard(b *testing.B, owner *client.Client, games []corpus.Game, nodes int) *studyv1.SharedBoard {
	board := must.Get(owner.Boards.CreateBoard(b.Context(), &studyv1.CreateBoardRequest{})).GetBoard()
	for i := 0; len(board.GetNodes()) < nodes; i++ {
		line := &studyv1.NewLine{Parent: board.GetNodes()[0].GetId()}
		for _, point := range games[i].Moves {
			line.Moves = append(line.Moves, &gamev1.Move{Point: point.String()})
		}
		must.Get(owner.Boards.AddLines(b.Context(), &studyv1.AddLinesRequest{Id: board.GetId(), Lines: []*studyv1.NewLine{line}}))
		board = must.Get(owner.Boards.GetBoard(b.Context(), &studyv1.GetBoardRequest{Id: board.GetId()})).GetBoard()
	}
	return board
}
