package archive

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/tengen-go/tengen/pkg/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

// identityKey names the record that says which archive a store has moved games to.
var identityKey = store.Key{Kind: ownKind, ID: "identity"}

// ErrMissing reports a store that was opened without the archive of its old games.
var ErrMissing = errors.New("this store has moved games to PostgreSQL: name that with --archive")

// errMismatch reports a database and a store that do not belong together.
var errMismatch = errors.New("is the wrong database")

// CheckNone returns [ErrMissing] if a store that has no archive needs one.
func CheckNone(ctx context.Context, s store.Store) error {
	if _, tiered := s.(*Store); tiered {
		return nil
	}
	_, err := s.Get(ctx, identityKey)
	if paired, err := found(err); !paired {
		return err
	}
	return ErrMissing
}

// prepare brings the schema up to date, and checks that the database goes with the
// store. It does that at the first use, since PostgreSQL may start after Tengen.
func (d *database) prepare(ctx context.Context) error {
	if d.prepared.Load() {
		return nil
	}
	select {
	case d.preparing <- struct{}{}:
		defer func() { <-d.preparing }()
	case <-ctx.Done():
		return d.failure(ctx.Err())
	}
	if d.prepared.Load() {
		return nil
	}
	if err := d.migrate(ctx); err != nil {
		return d.failure(err)
	}
	_, _, err := d.identity(ctx, d.pool)
	d.prepared.Store(err == nil)
	return err
}

func (d *database) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*d.pool.Config().ConnConfig)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithSessionLocker(locker), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		err = fmt.Errorf("its schema has version %d and this release knows up to %d; upgrade Tengen", current, known)
	}
	return err
}

// identity returns the database's, and whether the store has it on record. It fails
// if either of them belongs with another.
func (d *database) identity(ctx context.Context, from querier) (id string, paired bool, err error) {
	var used bool
	if err := from.QueryRow(ctx, "SELECT id, EXISTS (SELECT FROM records) FROM identity").Scan(&id, &used); err != nil {
		return "", false, d.failure(err)
	}
	record, err := d.first.Get(ctx, identityKey)
	kept := &wrapperspb.StringValue{}
	if paired, err = found(err); paired {
		err = store.Unmarshal(record.Value, kept)
	}
	switch {
	case err != nil:
	case paired && kept.GetValue() != id:
		err = d.mismatch("this store has moved its games to another; name that one, or restore a backup")
	case !paired && used:
		err = d.mismatch("it holds the games of another store; name an empty one")
	}
	return id, paired, err
}

func (d *database) mismatch(why string) error {
	return fmt.Errorf("%w: the archive at %s %w: %s", store.ErrUnavailable, d.address, errMismatch, why)
}

// pair ties the store to the database, ahead of a move.
func (d *database) pair(ctx context.Context, from querier) error {
	id, paired, err := d.identity(ctx, from)
	if err != nil || paired {
		return err
	}
	value, err := store.Marshal(wrapperspb.String(id))
	if err != nil {
		return err
	}
	return d.first.Commit(ctx, store.Commit{Key: identityKey, Value: value, MakesRoom: true})
}
