package runner

import (
	"context"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// eventBox is the tournaments as an [outbox.Box].
type eventBox struct{ tournaments tournamentstore.Tournaments }

func (b eventBox) Waiting(ctx context.Context, id string) (events []*feedv1.FeedEvent, _ error) {
	t, err := b.tournaments.Read(ctx, id)
	if err != nil {
		return nil, err
	}
	for _, e := range t.Outbox {
		events = append(events, &feedv1.FeedEvent{
			Id: eventID(id, e), Type: e.Type, Time: timestamppb.New(time.UnixMilli(e.Time)), TournamentId: id, Round: e.Round, AccountId: e.AccountId,
			Board: e.Board, MatchId: e.MatchId,
		})
	}
	return events, nil
}

func (b eventBox) Remove(ctx context.Context, id string, sent map[string]bool) error {
	_, err := b.tournaments.Update(ctx, id, func(t *tourney.Tournament) error {
		t.Outbox = slices.DeleteFunc(t.Outbox, func(e *stored.FeedEvent) bool { return sent[eventID(id, e)] })
		return nil
	})
	return err
}

func eventID(tournamentID string, e *stored.FeedEvent) string {
	id := fmt.Sprintf("tournament/%s/%d/%s/%d/%s", tournamentID, e.Version, e.Type, e.Round, e.AccountId)
	if e.Board != 0 {
		id += fmt.Sprint("/", e.Board)
	}
	return id
}
