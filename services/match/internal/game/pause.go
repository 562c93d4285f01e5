package game

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	longestPause = 30 * 24 * time.Hour
	// unpauseNotice keeps one player from starting the clock of another who is asleep.
	unpauseNotice = 24 * time.Hour
)

func (g *Game) paused() bool { return g.Pause.GetEndTime() != 0 }

// halted reports whether play is paused, or has stopped for a judgement.
func (g *Game) halted() bool { return g.paused() || g.PendingForfeit != nil }

// needPlay refuses a command unless the game is being played, and not halted.
func (g *Game) needPlay() error {
	switch {
	case g.PendingForfeit != nil:
		return fault.Refused(apiv1.Reason_WRONG_PHASE, "match.judgingPass",
			"Play has stopped, and the server is judging the board at {term .color}'s last pass.", "color", g.PendingForfeit.Color)
	case g.paused():
		return fault.Refused(apiv1.Reason_PAUSED, "pause.paused", "The game is paused; ask to play on first.")
	default:
		return g.need(Playing)
	}
}

func (g *Game) mayPause(c Color) bool {
	return g.Phase == Playing && !g.Options.NoPauses && !g.StandIn && !g.halted() && g.Pause.GetAskedBy() != c
}

func (g *Game) mayUnpause(c Color) bool {
	return g.Pause != nil && (!g.paused() || g.Pause.AskedBy != c)
}

// AskPause asks to pause the game, or agrees to the opponent's request.
func (g *Game) AskPause(c Color) error {
	switch {
	case g.Phase != Playing || g.PendingForfeit != nil:
		return g.needPlay()
	case g.Options.NoPauses:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "pause.notAllowed", "This match cannot be paused.")
	case g.StandIn:
		return fault.Refused(apiv1.Reason_TIME_UP, "pause.duringStandIn", "The CPU is playing a turn that timed out; ask after that.")
	case !g.mayPause(c):
		return nil
	}
	if err := g.chargeLogQuota(c); err != nil {
		return err
	}
	if g.Pause == nil && g.CPU() == Nobody {
		g.setPause(&stored.Pause{AskedBy: c})
		return nil
	}
	g.stopClock()
	g.endTurn()
	g.setPause(&stored.Pause{EndTime: g.now + longestPause.Milliseconds()})
	return nil
}

// Unpause drops a request to pause, or asks to play on.
func (g *Game) Unpause(c Color) error {
	switch {
	case g.Phase != Playing:
		return g.wrongPhase()
	case !g.mayUnpause(c):
	case !g.paused() && g.Pause.AskedBy != c:
		g.declinePause(c)
	case !g.paused():
		g.setPause(nil)
	case g.Pause.AskedBy == Nobody && g.CPU() == Nobody:
		g.setPause(&stored.Pause{AskedBy: c, EndTime: min(g.Pause.EndTime, g.now+unpauseNotice.Milliseconds())})
	default:
		g.endPause()
	}
	return nil
}

func (g *Game) declinePause(c Color) {
	g.Pause = nil
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Pause{Pause: &stored.Pause{}}})
}

func (g *Game) endPause() {
	g.beginTurn()
	g.setPause(nil)
	g.restartAbsences()
	g.reportTurn()
}

func (g *Game) setPause(p *stored.Pause) {
	g.Pause = p
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Pause{Pause: cmp.Or(proto.CloneOf(p), &stored.Pause{})}})
}
