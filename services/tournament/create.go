package tournament

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/receipt"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

const mostDirected = 20

func (h *handlers) CreateTournament(ctx context.Context, req *tournamentv1.CreateTournamentRequest) (*response, error) {
	caller := auth.From(ctx)
	id, request := idFor(caller, req.GetRequestId()), tourney.ReceiptOf(caller, req)
	// A retry is answered before any check, since its schedule may have passed.
	t, err := h.tournaments.Read(ctx, id)
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		t, err = h.create(ctx, id, req, request)
	}
	if err == nil {
		_, err = t.Done(request)
	}
	return answer(ctx, t, err)
}

// idFor returns a new tournament's id, which is the same for a retry.
func idFor(caller auth.Caller, requestID string) string {
	if requestID == "" {
		return auth.NewID()
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", caller.ID, caller.Key, requestID))
	return hex.EncodeToString(sum[:12])
}

func (h *handlers) create(ctx context.Context, id string, req *tournamentv1.CreateTournamentRequest, request *receipt.Receipt) (*tourney.Tournament, error) {
	caller := auth.From(ctx)
	t, err := tourney.New(id, req, caller, time.Now())
	if err != nil {
		return nil, err
	}
	if err := h.checkSetup(ctx, t.GameOptions(0, nil)); err != nil {
		return nil, err
	}
	if caller.ID != "" && !h.config.Unlimited {
		directed, err := h.tournaments.Count(ctx, tournamentstore.DirectorIndex(caller.ID))
		if err != nil {
			return nil, err
		}
		if directed >= mostDirected {
			return nil, fault.LimitReached("limit.tournamentsDirected", "You already direct {.max} unfinished tournaments.", "max", mostDirected)
		}
	}
	t.Creation = request
	defer h.runner.Nudge()
	return h.tournaments.Create(ctx, t)
}

// checkSetup asks the rules service whether a game can start with these options.
func (h *handlers) checkSetup(ctx context.Context, settings *matchv1.Settings) error {
	if h.config.Rules == nil {
		return nil
	}
	request := options.Into(&rulesv1.SetupRequest{Position: settings.GetStartPosition()}, settings)
	if request.Position == nil {
		request.BoardSize = cmp.Or(request.BoardSize, 19)
	}
	_, err := rulesv1.NewRulesServiceClient(h.config.Rules).Setup(ctx, request)
	return err
}
