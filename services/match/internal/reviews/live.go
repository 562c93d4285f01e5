package reviews

import (
	"context"
	"encoding/binary"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// Games share their first moves by chance, so those prove nothing.
	openingMoves = 16
	// mostLive bounds the matches that are read.
	mostLive = 10_000
	// The positions are read again only after this many times as long as that took.
	// An older one still shows a game, since a record holds its whole history.
	restFactor = 20
)

// liveGames knows a recent position of each game between people that is under way,
// so that a player cannot download their game and upload it for advice. It costs a
// move nothing, and it does not stop someone who turns the board or changes a stone.
type liveGames struct {
	matches *matchstore.Matches
	// known holds the positions, except while a caller is using them.
	known chan livePositions
}

type livePositions struct {
	// matchIDs is by the hash of the stones.
	matchIDs  map[uint64]string
	staleTime time.Time
}

func newLiveGames(matches *matchstore.Matches) *liveGames {
	l := &liveGames{matches: matches, known: make(chan livePositions, 1)}
	l.known <- livePositions{}
	return l
}

// check refuses a game that passes through the position of one that is under way.
func (l *liveGames) check(ctx context.Context, hashes [][]byte) error {
	if len(hashes) <= openingMoves {
		return nil
	}
	matchIDs, err := l.positions(ctx)
	if err != nil {
		return err
	}
	for _, hash := range hashes {
		if id, found := matchIDs[binary.BigEndian.Uint64(hash)]; found {
			if m, err := l.matches.Get(ctx, id); err != nil {
				return err
			} else if m != nil && forbidsHelp(m) {
				return fault.Refused(apiv1.Reason_NO_ASSISTANCE, "review.liveGame",
					"This game is still being played here. It can be reviewed once it is over.")
			}
		}
	}
	return nil
}

func forbidsHelp(m *stored.Match) bool {
	return m.GetPosition().GetMoveCount() >= openingMoves && game.At(m, time.Now()).CheckAssistance() != nil
}

func (l *liveGames) positions(ctx context.Context) (map[uint64]string, error) {
	var known livePositions
	select {
	case known = <-l.known:
		defer func() { l.known <- known }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	began := time.Now()
	if began.Before(known.staleTime) {
		return known.matchIDs, nil
	}
	matchIDs := map[uint64]string{}
	err := l.matches.EachUnderWay(ctx, mostLive, func(m *stored.Match) {
		if board, err := wire.ReadBoard(game.Board(m, m.GetPosition())); err == nil && forbidsHelp(m) {
			matchIDs[board.Hash()] = m.GetId()
		}
	})
	if err == nil {
		known = livePositions{matchIDs, time.Now().Add(restFactor * time.Since(began))}
	}
	return matchIDs, err
}
