package runner

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

const (
	feedPage = 500
	// idleEvery is how often the feed is read while no tournament is running.
	idleEvery = 5 * time.Second
)

var cursorKey = store.Key{Kind: "cursor", ID: "tournaments"}

// feedStep returns the step that follows the feed: closely while a tournament is
// running, and otherwise now and then, for annulments, suspensions and deletions.
func (r *Runner) feedStep() worker.Step {
	var caughtUp time.Time
	var rechecked recheck
	return func(ctx context.Context) (bool, error) {
		if time.Since(caughtUp) < idleEvery {
			if running, err := r.tournaments.Count(ctx, tournamentstore.StateIndex(tourney.Running)); err != nil || running == 0 {
				return false, err
			}
		}
		more, err := r.followFeed(ctx, &rechecked)
		if err == nil && !more {
			caughtUp = time.Now()
		}
		return more, err
	}
}

// followFeed takes a page of the feed, and only then moves the cursor that all
// replicas share. Two of them may take the same page, to no harm.
func (r *Runner) followFeed(ctx context.Context, rechecked *recheck) (more bool, err error) {
	cursor := &stored.Cursor{}
	entity, err := r.tournaments.Get(ctx, cursorKey)
	if err == nil {
		err = store.Unmarshal(entity.Value, cursor)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return false, err
	}
	page, err := r.feed.ReadFeed(ctx, &feedv1.ReadFeedRequest{After: cursor.After, PageSize: feedPage})
	expired := fault.ReasonOf(err) == apiv1.Reason_CURSOR_EXPIRED
	if expired {
		if done, err := r.recheckNext(ctx, rechecked); !done {
			return err == nil, err
		}
		page, err = r.feed.ReadFeed(ctx, &feedv1.ReadFeedRequest{PageSize: feedPage})
	}
	if err != nil || len(page.GetEvents()) == 0 && !expired {
		return false, err
	}
	if err := r.take(ctx, page.GetEvents()); err != nil {
		return false, err
	}
	value, err := store.Marshal(&stored.Cursor{After: page.GetCursor()})
	if err == nil {
		err = r.tournaments.Commit(ctx, store.Commit{Key: cursorKey, Version: entity.Version, Value: value})
	}
	if errors.Is(err, store.ErrConflict) {
		return false, nil
	}
	return len(page.GetEvents()) == feedPage, err
}

// take applies events, with one commit for all the results of a tournament.
func (r *Runner) take(ctx context.Context, events []*feedv1.FeedEvent) error {
	results := map[string][]*matchv1.Match{}
	for _, e := range events {
		var err error
		switch e.GetType() {
		case feedtype.MatchFinished, feedtype.MatchAnnulled:
			if id := tournamentinfo.PlaceOf(e.GetMatch().GetArrangement().GetLabels()).ID; id != "" {
				results[id] = append(results[id], e.GetMatch())
			}
		case feedtype.AccountDeleted:
			err = r.changeAllOf(ctx, e.GetAccountId(), (*tourney.Tournament).Forget)
		case feedtype.AccountSuspended:
			err = r.changeAllOf(ctx, e.GetAccountId(), (*tourney.Tournament).Suspended)
		}
		if err != nil {
			return err
		}
	}
	return worker.Each(slices.Collect(maps.Keys(results)), width, func(id string) error {
		reports, err := r.reports(ctx, results[id])
		if err != nil {
			return err
		}
		return r.change(ctx, id, func(t *tourney.Tournament) { t.Record(reports...) })
	})
}

// changeAllOf changes each tournament of an account, which may take it off the account's index.
func (r *Runner) changeAllOf(ctx context.Context, accountID string, change func(*tourney.Tournament, string)) error {
	for query := (store.Query{Index: tournamentstore.AccountIndex(accountID), Limit: batch}); ; {
		entries, err := r.tournaments.Page(ctx, query)
		if err != nil || len(entries) == 0 {
			return err
		}
		for _, e := range entries {
			if err := r.change(ctx, e.Member, func(t *tourney.Tournament) { change(t, accountID) }); err != nil {
				return err
			}
		}
		query.After = &entries[len(entries)-1]
	}
}

// change updates a tournament, if there is one: a label may name anything.
func (r *Runner) change(ctx context.Context, id string, change func(*tourney.Tournament)) error {
	defer r.Nudge()
	_, err := r.tournaments.Update(ctx, id, func(t *tourney.Tournament) error {
		change(t)
		return nil
	})
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		return nil
	}
	return err
}
