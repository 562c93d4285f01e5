package archive

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/tengen-go/tengen/internal/store"
)

// Dump implements [store.Store]. It gives archived entities as if they had never moved.
func (s *Store) Dump(ctx context.Context, yield func(store.Commit) error) error {
	if err := s.db.verify(ctx); err != nil {
		return err
	}
	return s.dump(ctx, s.FirstTier.Dump, s.db.pool, yield)
}

func (s *Store) dump(ctx context.Context, first func(context.Context, func(store.Commit) error) error, second querier, yield func(store.Commit) error) error {
	inFirst, queued := map[store.Key]bool{}, map[string]bool{}
	err := first(ctx, func(c store.Commit) error {
		switch {
		case c.Key.Kind == ownKind:
			return nil
		case s.covers(c.Key):
			inFirst[c.Key] = true
		case len(c.Shared) > 0 && c.Shared[0].Index == s.policy.Queue:
			queued[c.Key.ID] = true
		}
		return yield(c)
	})
	if err != nil {
		return err
	}
	rows, _ := second.Query(ctx, "SELECT "+rowColumns+" FROM records ORDER BY id")
	defer rows.Close()
	for err == nil && rows.Next() {
		var r row
		if r, err = s.db.scan(rows); err != nil || inFirst[r.Key] {
			continue
		}
		r.Version = 0
		if err = yield(r.Commit); err == nil && !queued[r.Key.ID] {
			err = yield(store.SharedEntry(s.policy.Queue, store.Entry{Member: r.Key.ID, Score: r.finishTime.UnixMilli()}))
		}
	}
	if err != nil {
		return err
	}
	return s.db.failure(rows.Err())
}

type snapshot struct {
	store *Store
	first store.Snapshot
	// conn is in a transaction that sees the rows as they were.
	conn *pgx.Conn
}

// Snapshot implements [store.Snapshotter]. No row changes while the two tiers are
// being fixed, so they are of one moment.
func (s *Store) Snapshot(ctx context.Context) (store.Snapshot, error) {
	if err := s.db.prepare(ctx); err != nil {
		return nil, err
	}
	conn, err := pgx.ConnectConfig(ctx, s.db.pool.Config().ConnConfig)
	if err != nil {
		return nil, s.db.failure(err)
	}
	n := &snapshot{store: s, conn: conn}
	if err := n.start(ctx); err != nil {
		_ = n.Close()
		return nil, err
	}
	return n, nil
}

func (n *snapshot) start(ctx context.Context) (err error) {
	db := n.store.db
	// Going back to the savepoint frees the lock and keeps the view.
	if _, err := n.conn.Exec(ctx, "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; SAVEPOINT unlocked; "+lockForWriting); err != nil {
		return db.failure(err)
	}
	// The transaction's view is fixed by its first query.
	if _, _, err := db.identity(ctx, n.conn); err != nil {
		return err
	}
	if n.first, err = n.store.FirstTier.Snapshot(ctx); err != nil {
		return err
	}
	_, err = n.conn.Exec(ctx, "ROLLBACK TO SAVEPOINT unlocked")
	return db.failure(err)
}

func (n *snapshot) Dump(ctx context.Context, yield func(store.Commit) error) error {
	return n.store.dump(ctx, func(ctx context.Context, yield func(store.Commit) error) error {
		// The first tier pays for its snapshot with each commit, so it is let go early.
		defer n.closeFirst()
		return n.first.Dump(ctx, yield)
	}, n.conn, yield)
}

func (n *snapshot) closeFirst() {
	if n.first != nil {
		_ = n.first.Close()
		n.first = nil
	}
}

func (n *snapshot) Close() error {
	n.closeFirst()
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	return n.store.db.failure(n.conn.Close(ctx))
}

// FirstTierOf returns a store without its archive, if it has one.
func FirstTierOf(s store.Store) store.Store {
	if tiers, ok := s.(*Store); ok {
		return tiers.FirstTier
	}
	return s
}
