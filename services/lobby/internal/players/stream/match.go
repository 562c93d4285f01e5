package stream

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// followed is what the player has been told of one match.
type followed struct {
	// last is the view that the player was last told of, if any.
	last *matchv1.Match
	turn turn
}

// turn is what a match waits for from the player. The zero turn is nothing.
type turn struct {
	move, marking int32
}

func turnOf(m *matchv1.Match) turn {
	switch {
	case !matchclient.WaitsFor(m, m.GetYou().GetColor()):
		return turn{}
	case m.GetPhase() == matchv1.Phase_PHASE_SCORING:
		return turn{marking: m.GetScoring().GetMarkingVersion() + 1}
	default:
		return turn{move: m.GetMoveCount() + 1}
	}
}

// advance returns the events that a newer view of the match calls for.
func (f *followed) advance(m *matchv1.Match, renamed bool) []*lobbyv1.PlayerEvent {
	var events []*lobbyv1.PlayerEvent
	switch {
	case matchclient.Over(m):
		// The end of a game is told from the history, which has its rating.
		if !matchclient.BothSeated(m) && !matchclient.Over(f.last) {
			events = append(events, finished(&lobbyv1.HistoryEntry{Match: m}))
		}
	case !matchclient.PlayStarted(m):
		if f.last == nil {
			events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Opened{Opened: m}})
		}
	default:
		events = playEvents(f.last, m)
	}
	// Views that were merged may hide a move and its undo: the same turn, anew.
	next := turnOf(m)
	if next != (turn{}) && (next != f.turn || m.GetVersion() > f.last.GetVersion()+1) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Turn{Turn: m}})
	}
	// Each of the events above has the whole match, and so tells of any other change too.
	if len(events) == 0 && !matchclient.Over(m) && (renamed || differsInList(f.last, m)) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Changed{Changed: m}})
	}
	f.last, f.turn = m, next
	return events
}

// playEvents tells how a game under way differs from an earlier view, which may be nil.
func playEvents(last, m *matchv1.Match) (events []*lobbyv1.PlayerEvent) {
	if !matchclient.PlayStarted(last) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Started{Started: m}})
	}
	if moved(last, m) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Moved{Moved: m}})
	}
	if asked := m.GetUndoRequest(); asked != nil && asked.GetColor() != m.GetYou().GetColor() && !proto.Equal(asked, last.GetUndoRequest()) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_UndoRequested{UndoRequested: m}})
	}
	if scoring := matchv1.Phase_PHASE_SCORING; m.GetPhase() == scoring && (last.GetPhase() != scoring || last.GetMoveCount() != m.GetMoveCount()) {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Counting{Counting: m}})
	}
	return events
}

// moved reports whether any of the moves since an earlier view was the viewer's.
func moved(last, m *matchv1.Match) bool {
	side, moves := m.GetYou().GetColor(), m.GetMoveCount()-last.GetMoveCount()
	switch {
	case moves <= 0:
		return false
	case m.GetFreeHandicap() && m.GetMoveCount() <= m.GetHandicap():
		return side == gamev1.Color_COLOR_BLACK
	case moves > 1:
		return true
	case last.GetPhase() == matchv1.Phase_PHASE_PLAYING:
		return last.GetToMove() == side
	default:
		return m.GetToMove() != side
	}
}

func (s *stream) see(v *view) error {
	m := v.GetMatch()
	f := s.matches[m.GetId()]
	// A follower that other streams share may be behind this one's snapshot.
	if f == nil || m.GetVersion() < f.last.GetVersion() {
		return nil
	}
	if v.GetRenamed() {
		// Names are filled in as an event leaves, and this replica may not have heard yet.
		s.Accounts.Names.Expire(m.GetBlack().GetId(), m.GetWhite().GetId())
	}
	events := f.advance(m, v.GetRenamed())
	for _, line := range v.GetMessages() {
		events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Chat{Chat: &lobbyv1.MatchChat{MatchId: m.GetId(), Message: line}}})
	}
	for _, event := range events {
		if err := s.send(event); err != nil {
			return err
		}
	}
	return nil
}

// followListed follows the matches that are new in the player's list, and lets go
// of those that have left it and were seen to end.
func (s *stream) followListed(ctx context.Context) error {
	ids, err := s.History.UnfinishedIDs(ctx, s.account.GetId())
	if err != nil {
		return err
	}
	for id, f := range s.matches {
		if matchclient.Over(f.last) && !slices.Contains(ids, id) {
			s.unfollow(id)
		}
	}
	for _, id := range ids {
		if s.matches[id] == nil {
			s.follow(id)
		}
	}
	return nil
}

func (s *stream) follow(id string) *followed {
	s.Followers.join(s.Matches, seat{s.account.GetId(), id}, s.mailbox)
	s.matches[id] = &followed{}
	return s.matches[id]
}

func (s *stream) unfollow(id string) {
	if s.matches[id] != nil {
		s.Followers.leave(seat{s.account.GetId(), id}, s.mailbox)
		delete(s.matches, id)
	}
}

// readMailbox tells the player how their matches have changed.
func (s *stream) readMailbox() error {
	for _, v := range s.Followers.take(s.mailbox) {
		if err := s.see(v); err != nil {
			return err
		}
	}
	return nil
}
