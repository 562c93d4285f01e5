package history

import (
	"cmp"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/feedtype"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

const (
	// The feed drops a repeated event only while it keeps the first, which a
	// correspondence game or an annulment can outlast. So the event of a phase is sent
	// again only within republishWindow, or in the game's first republishMoves moves.
	republishWindow = 3 * 24 * time.Hour
	republishMoves  = 10
)

// eventsOf returns the feed's events that a match's state implies, in order, so
// that none is skipped if it has jumped a phase. A repeat has the same id.
func eventsOf(m *matchv1.Match, now time.Time) []*feedv1.FeedEvent {
	var events []*feedv1.FeedEvent
	add := func(kind, accountID string, at *timestamppb.Timestamp, cause ...any) {
		events = append(events, &feedv1.FeedEvent{
			Id: kind + "." + lastingID(m) + "." + fmt.Sprint(cause...), Type: kind, Time: at, MatchId: m.GetId(), AccountId: accountID, Match: m,
		})
	}
	recent := func(t *timestamppb.Timestamp) bool { return t != nil && now.Sub(t.AsTime()) < republishWindow }
	if m.GetAnnulled() && !recent(m.GetFinishTime()) {
		add(feedtype.MatchAnnulled, "", timestamppb.New(now))
		return events
	}
	if recent(m.GetCreateTime()) || m.GetMoveCount() == 0 {
		add(feedtype.MatchOpened, m.GetHostId(), m.GetCreateTime())
	}
	if matchclient.PlayStarted(m) && (recent(m.GetCreateTime()) || recent(m.GetArrangement().GetStartTime()) || m.GetMoveCount() < republishMoves) {
		add(feedtype.MatchStarted, "", cmp.Or(m.GetFinishTime(), timestamppb.New(now)))
	}
	if m.GetSpeed() == clockv1.Speed_SPEED_CORRESPONDENCE {
		for _, player := range awaited(m) {
			// An undo or a resumption brings a move's number back, but not its clock.
			turn := fmt.Sprint(player, ".", m.GetMoveCount(), ".", m.GetScoring().GetMarkingVersion(), ".", m.GetClock().GetStartTime().GetSeconds())
			add(feedtype.MatchTurn, player, timestamppb.New(now), turn)
			if m.GetDeadlineNear() {
				add(feedtype.MatchDeadlineNear, player, timestamppb.New(now), turn)
			}
		}
	}
	if matchclient.Over(m) {
		add(feedtype.MatchFinished, matchclient.AccountID(matchclient.Seat(m, m.GetResult().GetWinner())), m.GetFinishTime())
	}
	if m.GetAnnulled() {
		add(feedtype.MatchAnnulled, "", timestamppb.New(now))
	}
	return events
}

// awaited returns the accounts that a game waits for: to move, or to confirm.
func awaited(m *matchv1.Match) (ids []string) {
	for _, side := range []gamev1.Color{gamev1.Color_COLOR_BLACK, gamev1.Color_COLOR_WHITE} {
		if id := matchclient.AccountID(matchclient.Seat(m, side)); id != "" && matchclient.WaitsFor(m, side) {
			ids = append(ids, id)
		}
	}
	return ids
}
