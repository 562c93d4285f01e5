// Package livegames keeps the engines from helping with a game that two people are
// playing. It reads the games when someone asks for help, and so costs a move nothing.
package livegames

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// Games share their first moves by chance, so those prove nothing.
	openingMoves = 16
	// mostLive bounds the matches that are read.
	mostLive = 10_000
	// The positions are read again only after this many times as long as that took. One
	// that is a few moves old still shows its game, since a likeness is enough.
	restFactor = 20
	// recentMoves is how far back the moves to a position count as a variation of a game.
	recentMoves = 20
)

// Guard knows a recent position of each game between people that is under way. It is
// safe for concurrent use.
type Guard struct {
	matches *matchstore.Matches
	// known holds the positions, except while a caller is reading them again.
	known chan snapshot
}

type snapshot struct {
	games     []liveGame
	staleTime time.Time
}

type liveGame struct {
	id string
	// createTime is in Unix milliseconds.
	createTime int64
	stones     stones
}

// New returns a replica's guard.
func New(matches *matchstore.Matches) *Guard {
	g := &Guard{matches: matches, known: make(chan snapshot, 1)}
	g.known <- snapshot{}
	return g
}

// CheckPosition refuses the position after some moves, if there are any, if it or one
// shortly before it is like that of a live game.
func (g *Guard) CheckPosition(ctx context.Context, start *gamev1.Board, moves ...*gamev1.Move) error {
	path, err := replay(start, moves)
	if err != nil {
		return err
	}
	found, err := g.find(ctx, path[max(0, len(path)-1-recentMoves):], time.Time{})
	if found {
		return fault.Refused(apiv1.Reason_NO_ASSISTANCE, "assist.livePosition",
			"Two people are playing this position here, or one very like it. The CPU can help once their game is over.")
	}
	return err
}

// CheckGame refuses a game that comes near the position of a live one. If it is known
// to have ended at some time, it cannot be a copy of a match that was made later, and
// so no one can hold up its review by playing on from it.
func (g *Guard) CheckGame(ctx context.Context, start *gamev1.Board, moves []*gamev1.Move, ended time.Time) error {
	path, err := replay(start, moves)
	if err != nil {
		return err
	}
	found, err := g.find(ctx, path, ended)
	if found {
		return fault.Refused(apiv1.Reason_NO_ASSISTANCE, "review.liveGame", "This game is still being played here. It can be reviewed once it is over.")
	}
	return err
}

// replay returns the stones at the start and after each move. It allows all that any
// rule set does, and skips what none does, since an engine refuses that itself.
func replay(start *gamev1.Board, moves []*gamev1.Move) ([]stones, error) {
	board, err := wire.ReadBoard(start)
	if err != nil {
		return nil, err
	}
	path := append(make([]stones, 0, len(moves)+1), stonesOf(board.Rows()))
	for _, move := range moves {
		p, err := wire.ReadPoint(&board, move.GetPoint())
		if err != nil {
			return nil, err
		}
		if c := wire.ReadColor(move.GetColor()); c != goban.Empty {
			_ = board.SetKo(goban.Move{}) // Lifting a ban cannot fail.
			if _, err := board.Play(c, p); err != nil {
				board.Suicide(c, p)
			}
			path = append(path, stonesOf(board.Rows()))
		}
	}
	return path, nil
}

// find reports whether a position of path is like that of a live game, among those
// that were made by a time, if that is set.
func (g *Guard) find(ctx context.Context, path []stones, madeBy time.Time) (bool, error) {
	asked := newLikeness(path)
	if asked.most < openingMoves/2 {
		return false, nil
	}
	games, err := g.games(ctx)
	if err != nil {
		return false, err
	}
	for i := range games {
		live := &games[i]
		if !madeBy.IsZero() && live.createTime > madeBy.UnixMilli() || !asked.resembles(&live.stones) {
			continue
		}
		// It may have ended since it was read.
		if m, err := g.matches.Get(ctx, live.id); err != nil || m != nil && betweenPeople(m) {
			return err == nil, err
		}
	}
	return false, nil
}

func betweenPeople(m *stored.Match) bool {
	g := game.At(m, time.Now())
	return g.UnderWay() && g.CheckAssistance() != nil
}

func (g *Guard) games(ctx context.Context) ([]liveGame, error) {
	var known snapshot
	select {
	case known = <-g.known:
		defer func() { g.known <- known }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	began := time.Now()
	if began.Before(known.staleTime) {
		return known.games, nil
	}
	games := make([]liveGame, 0, len(known.games))
	err := g.matches.EachUnderWay(ctx, mostLive, func(m *stored.Match) {
		if !betweenPeople(m) {
			return
		}
		// Stones are counted and not moves, since a game may begin from a position.
		p := m.GetPosition()
		s := stonesOf(game.Board(m, p).GetRows())
		if s.count+int(p.GetBlackCaptures()+p.GetWhiteCaptures()-m.GetOptions().GetHandicap()) >= openingMoves {
			games = append(games, liveGame{m.GetId(), m.GetCreateTime(), s})
		}
	})
	if err == nil {
		known = snapshot{games, time.Now().Add(restFactor * time.Since(began))}
	}
	return games, err
}
