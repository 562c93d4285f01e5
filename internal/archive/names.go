package archive

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
)

const (
	namesBatch = 500
	// namesOverlap is how far back changes are read again, for one that was slow to be
	// stored or came from a clock that is behind.
	namesOverlap = 2 * time.Minute
)

// storeNames puts what accounts are called in the table "names". The caller holds the
// lock, so that no older reading can replace a newer.
func (s *Store) storeNames(ctx context.Context, tx pgx.Tx, ids []string) error {
	labels, err := account.NewNames(s.FirstTier).Of(ctx, ids...)
	if err != nil || len(labels) == 0 {
		return err
	}
	ids = slices.Collect(maps.Keys(labels))
	names := make([]*string, len(ids))
	for i, id := range ids {
		if !labels[id].Deleted {
			names[i] = new(labels[id].Name)
		}
	}
	_, err = tx.Exec(ctx, `INSERT INTO names SELECT * FROM unnest($1::text[], $2::text[])
		ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE names.name IS DISTINCT FROM excluded.name`, ids, names)
	return s.db.failure(err)
}

// refreshNames reads again the names of the accounts that a query selects, and returns those.
func (s *Store) refreshNames(ctx context.Context, query string, args ...any) (ids []string, err error) {
	err = s.db.alone(ctx, func(ctx context.Context, tx pgx.Tx) (err error) {
		rows, _ := tx.Query(ctx, query, args...)
		if ids, err = pgx.CollectRows(rows, pgx.RowTo[string]); err != nil {
			return s.db.failure(err)
		}
		return s.storeNames(ctx, tx, ids)
	})
	return ids, err
}

// FindNames is for the end of a restore, in which a game may come before its players.
func (s *Store) FindNames(ctx context.Context) error {
	for after := ""; ; {
		ids, err := s.refreshNames(ctx, "SELECT id FROM names WHERE name IS NULL AND id > $1 ORDER BY id LIMIT $2", after, namesBatch)
		if err != nil || len(ids) < namesBatch {
			return err
		}
		after = ids[len(ids)-1]
	}
}

// nameFollower carries renames and deletions to the table "names".
type nameFollower struct {
	store *Store
	// since is the time of the latest change that has been carried, once that is known.
	since *int64
	// carried has the recent changes, which the overlap brings up again.
	carried map[store.Entry]bool
}

func (f *nameFollower) step(ctx context.Context) (more bool, err error) {
	db := f.store.db
	if f.since == nil {
		if err := db.prepare(ctx); err != nil {
			return false, err
		}
		var since int64
		if err := db.pool.QueryRow(ctx, "SELECT names_ms FROM identity").Scan(&since); err != nil {
			return false, db.failure(err)
		}
		f.since, f.carried = &since, map[store.Entry]bool{}
	}
	changes, err := f.newChanges(ctx)
	if err != nil || len(changes) == 0 {
		return false, err
	}
	latest := min(changes[len(changes)-1].Score, time.Now().UnixMilli())
	_, err = f.store.refreshNames(ctx, `WITH noted AS (UPDATE identity SET names_ms = greatest(names_ms, $2))
		SELECT id FROM names WHERE id = ANY($1)`, paging.Members(changes), latest)
	if err != nil {
		return false, err
	}
	*f.since = max(*f.since, latest)
	for _, change := range changes {
		f.carried[change] = true
	}
	return len(changes) >= namesBatch, nil
}

// newChanges returns a batch or so of the changes that are yet to be carried, oldest first.
func (f *nameFollower) newChanges(ctx context.Context) (changes []store.Entry, _ error) {
	after := store.Entry{Score: *f.since - namesOverlap.Milliseconds()}
	maps.DeleteFunc(f.carried, func(change store.Entry, _ bool) bool { return change.Score < after.Score })
	for len(changes) < namesBatch {
		page, err := f.store.FirstTier.Page(ctx, store.Query{Index: account.StatusChanges, After: &after, Limit: namesBatch})
		if err != nil || len(page) == 0 {
			return changes, err
		}
		after = page[len(page)-1]
		changes = append(changes, slices.DeleteFunc(page, func(change store.Entry) bool { return f.carried[change] })...)
	}
	return changes, nil
}
