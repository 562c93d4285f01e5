package runner

import (
	"context"
	"sync"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// recheck goes through every tournament when the feed has dropped events that were not
// yet read. The lobby still knows of the annulments and deleted accounts that they told of.
type recheck struct {
	// cancelled is set once the other tournaments are done.
	cancelled bool
	after     *store.Entry
}

// recheckNext does one tournament, and reports whether none was left.
func (r *Runner) recheckNext(ctx context.Context, place *recheck) (done bool, err error) {
	state := tournamentv1.State_STATE_UNSPECIFIED
	if place.cancelled {
		state = tourney.Cancelled
	}
	next, err := r.tournaments.Page(ctx, store.Query{Index: tournamentstore.StateIndex(state), After: place.after, Limit: 1})
	switch {
	case err != nil:
		return false, err
	case len(next) == 0:
		done = place.cancelled
		*place = recheck{cancelled: !done}
		return done, nil
	}
	if err = r.recheck(ctx, next[0].Member); err == nil || fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		place.after, err = &next[0], nil
	}
	return false, err
}

func (r *Runner) recheck(ctx context.Context, id string) error {
	t, err := r.tournaments.Read(ctx, id)
	if err != nil {
		return err
	}
	reports, err := r.matches(ctx, tournamentinfo.Place{ID: id}.Filter())
	if err != nil {
		return err
	}
	var deleted sync.Map
	err = worker.Each(t.Accounts(), width, func(id string) error {
		_, err := r.accounts.GetAccount(ctx, &lobbyv1.GetAccountRequest{Id: id})
		if fault.ReasonOf(err) != apiv1.Reason_NOT_FOUND {
			return err
		}
		deleted.Store(id, true)
		return nil
	})
	if err != nil {
		return err
	}
	return r.change(ctx, id, func(t *tourney.Tournament) {
		t.Record(reports...)
		for id := range deleted.Range {
			t.Forget(id.(string))
		}
	})
}
