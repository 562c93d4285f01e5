package tournamentstore

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/worker"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// DeleteOver deletes the tournaments that ended before a time.
func (r Tournaments) DeleteOver(ctx context.Context, before time.Time) error {
	for _, state := range []tournamentv1.State{tourney.Finished, tourney.Cancelled} {
		if err := r.deleteListed(ctx, StateIndex(state), before.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}

// deleteListed goes through an index by when each was made, which is before it ended.
func (r Tournaments) deleteListed(ctx context.Context, index string, before int64) error {
	for query := (store.Query{Index: index, Limit: worker.Batch}); ; {
		page, err := r.Page(ctx, query)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, entry := range page {
			if entry.Score >= before {
				return nil
			}
			if err := r.deleteIfEnded(ctx, entry.Member, before); err != nil {
				return err
			}
		}
		query.After = &page[len(page)-1]
	}
}

func (r Tournaments) deleteIfEnded(ctx context.Context, id string, before int64) error {
	_, err := store.Update(ctx, r.Store, tournamentinfo.Key(id), func(entity store.Entity) (*store.Commit, struct{}, error) {
		if entity.Version == 0 {
			return nil, struct{}{}, nil
		}
		t, err := decode(entity, time.Now())
		if err != nil {
			return nil, struct{}{}, err
		}
		// One that is due still has events for the feed, or notices.
		if _, due := t.Due(); due || !t.Over() || t.FinishTime >= before {
			return nil, struct{}{}, nil
		}
		commit := &store.Commit{Delete: true, Shared: []store.IndexChange{{Index: DueIndex, Remove: true}}}
		for _, index := range listingsOf(t).without(listings{}) {
			commit.Shared = append(commit.Shared, store.IndexChange{Index: index, Remove: true})
		}
		return commit, struct{}{}, nil
	})
	return err
}
