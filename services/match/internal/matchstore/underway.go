package matchstore

import (
	"context"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// EachUnderWay visits the matches that are being played or counted, a page at a
// time, and stops once it has come to limit.
func (r *Matches) EachUnderWay(ctx context.Context, limit int, visit func(*stored.Match)) error {
	query := store.Query{Index: underWayIndex, Limit: scanStep}
	for seen := 0; seen < limit; seen += scanStep {
		entries, err := r.Store.Page(ctx, query)
		if err != nil {
			return err
		}
		matches, err := r.GetMany(ctx, members(entries))
		for _, m := range matches {
			visit(m)
		}
		if err != nil || len(entries) < scanStep {
			return err
		}
		query.After = &entries[scanStep-1]
	}
	return nil
}
