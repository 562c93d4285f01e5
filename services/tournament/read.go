package tournament

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/paging"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/tournament/internal/records"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// leastPause is the time between two snapshots of a stream. A large tournament's
// is hundreds of kilobytes, and its results come in bursts.
const leastPause = 500 * time.Millisecond

func (h *handlers) GetTournament(ctx context.Context, req *tournamentv1.GetTournamentRequest) (*response, error) {
	t, err := h.records.Read(ctx, req.Id)
	return answer(ctx, t, err)
}

func (h *handlers) ListTournaments(ctx context.Context, req *tournamentv1.ListTournamentsRequest) (*tournamentv1.ListTournamentsResponse, error) {
	index := records.StateIndex(req.State)
	if req.AccountId != "" {
		index = records.AccountIndex(req.AccountId)
	}
	entries, next, err := paging.Descend(ctx, h.records, store.Key{}, index, req)
	if err != nil {
		return nil, err
	}
	page := &tournamentv1.ListTournamentsResponse{NextPageToken: next}
	for _, e := range entries {
		t, err := h.records.Read(ctx, e.Member)
		if err != nil {
			return nil, err
		}
		if t.State == req.State || req.State == tournamentv1.State_STATE_UNSPECIFIED && t.State != tourney.Cancelled {
			page.Tournaments = append(page.Tournaments, t.Summary(auth.From(ctx)))
		}
	}
	return page, nil
}

// snapshot is a tournament, and the view of it that all but its director share.
type snapshot struct {
	*tourney.Tournament
	public *tournamentv1.Tournament
}

func (h *handlers) WatchTournament(req *tournamentv1.WatchTournamentRequest, stream tournamentv1.TournamentService_WatchTournamentServer) error {
	ctx := stream.Context()
	reader, err := h.watched.Join(ctx, req.Id, func(ctx context.Context, ready func(), publish func(snapshot)) error {
		return h.follow(ctx, req.Id, ready, publish)
	})
	if err != nil {
		return err
	}
	t, err := h.records.Read(ctx, req.Id)
	if err != nil {
		return err
	}
	for latest, sent := (snapshot{Tournament: t}), int32(0); err == nil; latest, err = reader.Next(ctx) {
		if latest.Version <= sent {
			continue
		}
		view := latest.public
		if view == nil || latest.DirectedBy(auth.From(ctx)) {
			view = latest.View(auth.From(ctx))
		}
		event := &tournamentv1.TournamentEvent{Time: timestamppb.Now(), Kind: &tournamentv1.TournamentEvent_Snapshot{Snapshot: view}}
		if err := stream.Send(event); err != nil {
			return err
		}
		sent = latest.Version
	}
	return err
}

// follow reads a tournament after each change, once for all its watchers on this replica.
func (h *handlers) follow(ctx context.Context, id string, ready func(), publish func(snapshot)) error {
	changes, err := h.records.Watch(ctx, records.Key(id))
	if err != nil {
		return err
	}
	ready()
	for range changes {
		t, err := h.records.Read(ctx, id)
		if err != nil {
			return err
		}
		publish(snapshot{t, t.View(auth.Caller{})})
		select {
		case <-time.After(leastPause):
		case <-ctx.Done():
		}
	}
	return cmp.Or(ctx.Err(), store.ErrClosed)
}
