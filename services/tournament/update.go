package tournament

import (
	"cmp"
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

func (h *handlers) UpdateTournament(ctx context.Context, req *tournamentv1.UpdateTournamentRequest) (*response, error) {
	return h.direct(ctx, req, func(t *tourney.Tournament) error {
		texts, rated := [...]string{t.Name, t.Description, t.Location}, t.Options.Rated
		err := t.Update(req, auth.From(ctx).ID)
		if err == nil && texts != [...]string{t.Name, t.Description, t.Location} {
			err = h.checkSpeech(ctx)
		}
		if err == nil && t.Options.Rated && !rated {
			err = h.checkNoGuests(ctx, t)
		}
		if err == nil && t.State == tourney.Open {
			err = h.checkSetup(ctx, t.GameOptions(0, nil))
		}
		return err
	})
}

// checkNoGuests refuses to rate the games of a tournament that a guest has entered.
func (h *handlers) checkNoGuests(ctx context.Context, t *tourney.Tournament) error {
	var ids []string
	for _, p := range t.Players {
		if !p.Entry.NoAccount {
			ids = append(ids, p.Entry.AccountId)
		}
	}
	labels, err := h.config.Names.Of(ctx, ids...)
	for _, id := range ids {
		if labels[id].Guest {
			return fault.Refused(apiv1.Reason_RATED_MATCH, "tournament.guestEntered",
				"The games cannot be rated while the guest {.name} is among the players.", "name", labels[id].Name)
		}
	}
	return err
}

// checkSpeech refuses a silenced caller, in a call that they may make with no text for others.
func (h *handlers) checkSpeech(ctx context.Context) error {
	caller := auth.From(ctx)
	if caller.SilencedUntil <= time.Now().UnixMilli() {
		return nil
	}
	a, err := account.Read(ctx, h.config.Store, caller.ID)
	return cmp.Or(err, rpc.Silenced(caller, a.GetSilence().GetReason()))
}
