package tournament

import (
	"context"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

func (h *handlers) GetTournament(ctx context.Context, req *tournamentv1.GetTournamentRequest) (*response, error) {
	t, err := h.tournaments.Read(ctx, req.Id)
	return answer(ctx, t, err)
}

func (h *handlers) ListTournaments(ctx context.Context, req *tournamentv1.ListTournamentsRequest) (*tournamentv1.ListTournamentsResponse, error) {
	index := tournamentstore.StateIndex(req.State)
	if req.AccountId != "" {
		index = tournamentstore.AccountIndex(req.AccountId)
	}
	entries, next, err := paging.Descend(ctx, h.tournaments, store.Key{}, index, req)
	if err != nil {
		return nil, err
	}
	page := &tournamentv1.ListTournamentsResponse{NextPageToken: next}
	for _, e := range entries {
		t, err := h.tournaments.Read(ctx, e.Member)
		if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
			continue // It was deleted a moment ago.
		} else if err != nil {
			return nil, err
		}
		if unwanted, err := h.unwanted(ctx, t, req.AccountId); err != nil {
			return nil, err
		} else if unwanted {
			continue
		}
		if t.State == req.State || req.State == tournamentv1.State_STATE_UNSPECIFIED && t.State != tourney.Cancelled {
			page.Tournaments = append(page.Tournaments, t.Summary(auth.From(ctx), rpc.Language(ctx)))
		}
	}
	return page, nil
}

func (h *handlers) ListAccountTournaments(ctx context.Context, req *tournamentv1.ListAccountTournamentsRequest) (*tournamentv1.ListAccountTournamentsResponse, error) {
	entries, next, err := paging.Descend(ctx, h.tournaments, store.Key{}, tournamentstore.AccountIndex(req.AccountId), req)
	if err != nil {
		return nil, err
	}
	page := &tournamentv1.ListAccountTournamentsResponse{NextPageToken: next}
	for _, e := range entries {
		if t, err := h.tournaments.Read(ctx, e.Member); err == nil {
			page.Tournaments = append(page.Tournaments, t.Export(req.AccountId))
		} else if fault.ReasonOf(err) != apiv1.Reason_NOT_FOUND {
			return nil, err
		}
	}
	return page, nil
}

// readWithNames returns a tournament to show, whose players have their names.
func (h *handlers) readWithNames(ctx context.Context, id string) (*tourney.Tournament, error) {
	t, err := h.tournaments.Read(ctx, id)
	if err != nil {
		return nil, err
	}
	return t, h.config.Names.Fill(ctx, t.Tournament)
}
