package records

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The lists of format 1, whose scores had room for only three rule sets.
var oldLists = map[string]string{openList: "match-open", liveList: "match-live"}

// migratedKey names the record that says that no unfinished match has format 1.
var migratedKey = store.Key{Kind: "migration", ID: "matches-2"}

// upgrade fills in what a match of format 1 lacks. Its Settings stay until it is
// committed, as the sign that it is in the old lists.
func upgrade(m *stored.Match) {
	s := m.GetSettings()
	if s == nil {
		return
	}
	c, ms := s.GetTimeControl(), func(n int64) time.Duration { return time.Duration(n) * time.Millisecond }
	m.Start, m.Options = s.GetStart(), &matchv1.Settings{
		Mode: s.GetMode(), BoardSize: s.GetBoardSize(), Rules: s.GetRules(), Komi: new(s.GetKomi()), Handicap: s.GetHandicap(),
		KoRule: s.GetKoRule(), OnTimeout: s.GetOnTimeout(), CpuLevel: s.GetCpuLevel(), Rated: s.GetRated(), Private: s.GetPrivate(),
		TimeControl: wire.TimeControl(timecontrol.Control{
			System: timecontrol.System(c.GetSystem()), Periods: int(c.GetPeriods()), Stones: int(c.GetStones()),
			Main: ms(c.GetMain()), Increment: ms(c.GetIncrement()), Max: ms(c.GetMax()), Period: ms(c.GetPeriod()),
		}),
	}
	if counting := m.GetCounting(); counting != nil {
		counting.Judged = counting.GetJudgement() != nil || m.GetResult() != nil
		counting.Edited = len(counting.GetMarking().GetDeadStones()) > 0
	}
}

// Migrate hands the unfinished matches of format 1 to rewrite, a page at a time,
// unless that has been done before.
func (r *Records) Migrate(ctx context.Context, rewrite func(ids []string) error) error {
	if _, err := r.Store.Get(ctx, migratedKey); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	for _, index := range []string{oldLists[openList], underWayIndex} {
		if err := r.migrateIndex(ctx, index, rewrite); err != nil {
			return err
		}
	}
	err := r.Store.Commit(ctx, store.Commit{Key: migratedKey, Value: []byte{store.Format}})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

func (r *Records) migrateIndex(ctx context.Context, index string, rewrite func(ids []string) error) error {
	for query := (store.Query{Index: index, Limit: scanStep}); ; {
		entries, err := r.Store.Page(ctx, query)
		if err != nil || len(entries) == 0 {
			return err
		}
		matches, err := r.GetMany(ctx, members(entries))
		if err != nil {
			return err
		}
		var ids []string
		for _, m := range slices.DeleteFunc(matches, func(m *stored.Match) bool { return m.GetSettings() == nil }) {
			ids = append(ids, m.GetId())
		}
		if err := rewrite(ids); err != nil {
			return err
		}
		query.After = &entries[len(entries)-1]
	}
}
