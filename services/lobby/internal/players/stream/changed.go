package stream

import (
	"google.golang.org/protobuf/proto"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// differsInList reports whether a list of games would show two views of a match differently.
func differsInList(a, b *matchv1.Match) bool { return !proto.Equal(inList(a), inList(b)) }

// inList returns the part of a match that can change and that a list of games shows. It
// leaves out who is away, which changes with every page that an opponent opens or closes.
func inList(m *matchv1.Match) *matchv1.Match {
	player := func(p *matchv1.Player) *matchv1.Player {
		return &matchv1.Player{Name: p.GetName(), VacationEndTime: p.GetVacationEndTime()}
	}
	clock := m.GetClock()
	return &matchv1.Match{
		Phase: m.GetPhase(), Board: m.GetBoard(), MoveCount: m.GetMoveCount(), ToMove: m.GetToMove(),
		Pause: m.GetPause(), UndoRequest: m.GetUndoRequest(), DeadlineNear: m.GetDeadlineNear(),
		Scoring: m.GetScoring(), Resumption: m.GetResumption(), Black: player(m.GetBlack()), White: player(m.GetWhite()),
		Clock: &matchv1.Clock{Deadline: clock.GetDeadline(), Running: clock.GetRunning(), Black: clock.GetBlack(), White: clock.GetWhite()},
		You:   &matchv1.OwnSeat{UnreadChat: m.GetYou().GetUnreadChat()},
	}
}
