package feed

import (
	"context"
	"slices"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/games"
)

// refollowAfter is the pause before a match whose stream broke is followed again.
const refollowAfter = 250 * time.Millisecond

// followed is what the player has been told of one match.
type followed struct {
	stop    context.CancelFunc
	phase   matchv1.Phase
	version int32
	turn    turn
}

// turn is what a match waits for from the player. The zero turn is nothing.
type turn struct {
	move, marking int32
}

func turnOf(m *matchv1.Match) turn {
	side, scoring := m.GetYou().GetColor(), m.GetScoring()
	confirmed := scoring.GetWhiteConfirmed()
	if side == gamev1.Color_COLOR_BLACK {
		confirmed = scoring.GetBlackConfirmed()
	}
	switch {
	case m.GetPhase() == matchv1.Phase_PHASE_PLAYING && m.GetToMove() == side:
		return turn{move: m.GetMoveCount() + 1}
	case m.GetPhase() == matchv1.Phase_PHASE_SCORING && !confirmed:
		return turn{marking: scoring.GetMarkingVersion() + 1}
	default:
		return turn{}
	}
}

// advance returns the events that a newer view of the match calls for.
func (f *followed) advance(m *matchv1.Match) []*lobbyv1.PlayerEvent {
	var events []*lobbyv1.PlayerEvent
	known := f.phase != matchv1.Phase_PHASE_UNSPECIFIED
	switch {
	case games.Over(m):
		// The end of a game is told from the history, which has its rating.
		if !games.Started(m) && f.phase != m.GetPhase() {
			events = append(events, finished(&lobbyv1.HistoryEntry{Match: m}))
		}
	case !games.Started(m):
		if !known {
			events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Opened{Opened: m}})
		}
	case !known || f.phase == matchv1.Phase_PHASE_OPEN:
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Started{Started: m}})
	}
	// Views that were merged may hide a move and its undo: the same turn, anew.
	next := turnOf(m)
	if next != (turn{}) && (next != f.turn || m.GetVersion() > f.version+1) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Turn{Turn: m}})
	}
	f.phase, f.version, f.turn = m.GetPhase(), m.GetVersion(), next
	return events
}

func (s *stream) see(m *matchv1.Match) error {
	f := s.matches[m.GetId()]
	if f == nil {
		return nil
	}
	for _, event := range f.advance(m) {
		if err := s.send(event); err != nil {
			return err
		}
	}
	return nil
}

// followListed follows the matches that are new in the player's list, and lets go
// of those that have left it and were seen to end.
func (s *stream) followListed(ctx context.Context) error {
	ids, err := s.Games.UnfinishedIDs(ctx, s.account.GetId())
	if err != nil {
		return err
	}
	for id, f := range s.matches {
		if f.phase == matchv1.Phase_PHASE_FINISHED && !slices.Contains(ids, id) {
			s.unfollow(id)
		}
	}
	for _, id := range ids {
		if s.matches[id] == nil {
			s.follow(ctx, id)
		}
	}
	return nil
}

func (s *stream) follow(ctx context.Context, id string) *followed {
	ctx, stop := context.WithCancel(ctx)
	request := &matchv1.FollowMatchRequest{Id: id, AccountId: s.account.GetId()}
	s.followers.Go(func() {
		for err := s.relay(ctx, request); err != nil && fault.ReasonOf(err) != apiv1.Reason_NOT_FOUND; err = s.relay(ctx, request) {
			select {
			case <-time.After(refollowAfter):
			case <-ctx.Done():
				return
			}
		}
	})
	s.matches[id] = &followed{stop: stop}
	return s.matches[id]
}

func (s *stream) unfollow(id string) {
	if f := s.matches[id]; f != nil {
		f.stop()
		delete(s.matches, id)
	}
}

// relay hands each view of a match to the stream, until the match has finished.
func (s *stream) relay(ctx context.Context, request *matchv1.FollowMatchRequest) error {
	views, err := s.Games.Control.FollowMatch(ctx, request)
	if err != nil {
		return err
	}
	for {
		view, err := views.Recv()
		if err != nil {
			return err
		}
		select {
		case s.views <- view.GetMatch():
		case <-ctx.Done():
			return ctx.Err()
		}
		if games.Over(view.GetMatch()) {
			return nil
		}
	}
}
