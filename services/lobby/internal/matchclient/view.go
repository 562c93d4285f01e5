package matchclient

import (
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Over reports whether the match has finished.
func Over(m *matchv1.Match) bool { return m.GetPhase() == matchv1.Phase_PHASE_FINISHED }

// BothSeated reports whether both seats were ever taken.
func BothSeated(m *matchv1.Match) bool { return m.GetBlack() != nil && m.GetWhite() != nil }

// Listed reports whether the lobby and other players' histories may show the match.
func Listed(m *matchv1.Match) bool { return !m.GetPrivate() && m.GetMode() != matchv1.Mode_MODE_SOLO }

// Live reports whether the players sit through a game of that pace: it is blitz or live.
func Live(speed clockv1.Speed) bool {
	return speed == clockv1.Speed_SPEED_BLITZ || speed == clockv1.Speed_SPEED_LIVE
}

// Seat returns who plays a side, if anyone does.
func Seat(m *matchv1.Match, side gamev1.Color) *matchv1.Player {
	switch side {
	case gamev1.Color_COLOR_BLACK:
		return m.GetBlack()
	case gamev1.Color_COLOR_WHITE:
		return m.GetWhite()
	default:
		return nil
	}
}

// SeatOf returns an account's seat, if it has one.
func SeatOf(m *matchv1.Match, accountID string) *matchv1.Player {
	for _, seat := range []*matchv1.Player{m.GetBlack(), m.GetWhite()} {
		if accountID != "" && AccountID(seat) == accountID {
			return seat
		}
	}
	return nil
}

// AccountID returns the id of the account in a seat, if there is one.
func AccountID(p *matchv1.Player) string {
	if p.GetCpu() {
		return ""
	}
	return p.GetId()
}

// WaitsFor reports whether a game waits for a side to move, or to confirm a marking.
func WaitsFor(m *matchv1.Match, side gamev1.Color) bool {
	switch {
	case m.GetPhase() != matchv1.Phase_PHASE_SCORING:
		return m.GetPhase() == matchv1.Phase_PHASE_PLAYING && m.GetToMove() == side
	case side == gamev1.Color_COLOR_BLACK:
		return !m.GetScoring().GetBlackConfirmed()
	default:
		return !m.GetScoring().GetWhiteConfirmed()
	}
}

// PlayStarted reports whether play has begun. An arranged match has both players before.
func PlayStarted(m *matchv1.Match) bool {
	start := m.GetArrangement().GetStartTime()
	calledOff := Over(m) && start != nil && m.GetFinishTime().AsTime().Before(start.AsTime())
	return BothSeated(m) && m.GetPhase() != matchv1.Phase_PHASE_OPEN && !calledOff
}
