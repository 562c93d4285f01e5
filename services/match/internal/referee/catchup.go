package referee

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/uptime"
)

// errFrozen reports that an idle command is to leave the match as it is stored.
var errFrozen = errors.New("the match waits for the end of an outage")

// catchUp lets a match do what time alone has brought about, before a command.
func (r *Referee) catchUp(ctx context.Context, g *game.Game, command Command) error {
	if g.Phase == game.Finished {
		// It has no time to get back, and reading it should not end the ledger's rest.
		g.CatchUp(game.Downtime{})
		return nil
	}
	if command.Caller != "" && !command.Direct {
		r.Uptime.NoteGateway(ctx)
	}
	known, err := r.Uptime.Read(ctx)
	if deadline, missed := g.MissedDeadline(downtime(known)); err == nil && missed {
		// The server may have been failing since just before the deadline.
		known, err = r.Uptime.AwaitVerdict(ctx, deadline, g.Direct())
		g.Advance(time.Now())
	}
	if err != nil {
		return err
	}
	inOutage := g.UnderWay() && known.Path(g.Direct()).Down
	// While an outage lasts, each look at the match would move its deadline again
	// and add an event. Nothing can be due then, so that waits for its end.
	if inOutage && command.Idle && g.BotTask() == game.NoTask && !g.ChangesRoute(command.Caller, command.Direct) {
		g.ShowGivenBack(downtime(known))
		return errFrozen
	}
	if id := g.VacationCandidate(); id != "" {
		player, err := account.Read(ctx, r.Matches.Store, id)
		if err != nil {
			return err
		}
		g.AutoVacationEnd = account.AutoVacationEnd(player, g.Now())
	}
	g.CatchUp(downtime(known))
	if g.NoteRoute(command.Caller, command.Direct) && inOutage {
		g.Touch()
	}
	return nil
}

func downtime(known uptime.Reading) game.Downtime {
	return game.Downtime{Gateway: known.Gateway.Downtime, Direct: known.Direct.Downtime}
}
