package archive

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/tengen-go/tengen/internal/archive/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// identityKey names the entity that says which archive a store has moved games to.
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

// identity returns the database's, and whether the store has it on entity. It fails if
// either of them belongs with another, and with [store.ErrLost] if the database lacks
// entities that the store has dropped.
func (d *database) identity(ctx context.Context, from querier) (id string, paired bool, err error) {
	var used bool
	var copies int64
	ask := func() error {
		return d.failure(from.QueryRow(ctx, "SELECT id, copies, EXISTS (SELECT FROM records) FROM identity").Scan(&id, &copies, &used))
	}
	if err := ask(); err != nil {
		return "", false, err
	}
	entity, err := d.first.Get(ctx, identityKey)
	kept := &stored.Identity{}
	if paired, err = found(err); paired {
		err = store.Unmarshal(entity.Value, kept)
	}
	if err == nil && copies < kept.GetCopies() {
		// Another replica may have moved entities between the two reads.
		err = ask()
	}
	switch {
	case err != nil:
	case paired && kept.GetId() != id:
		err = d.mismatch("this store has moved its games to another; name that one, or restore a backup")
	case !paired && used:
		err = d.mismatch("it holds the games of another store; name an empty one")
	case copies < kept.GetCopies():
		err = fmt.Errorf("%w: the archive at %s has gone back to an earlier state, and lacks games that were moved to it: bring a later copy back, "+
			"or restore a backup; to go on without those games, run \"UPDATE identity SET copies = %d\" in it", store.ErrLost, d.address, kept.GetCopies())
	}
	return id, paired, err
}

func (d *database) mismatch(why string) error {
	return fmt.Errorf("%w: the archive at %s %w: %s", store.ErrUnavailable, d.address, errMismatch, why)
}

// verify checks that the database is still the store's, and whole.
func (d *database) verify(ctx context.Context) error {
	if err := d.prepare(ctx); err != nil {
		return err
	}
	_, _, err := d.identity(ctx, d.pool)
	if err != nil && !errors.Is(err, store.ErrLost) && ctx.Err() == nil {
		// Whatever comes back may have an earlier schema, or none.
		d.prepared.Store(false)
	}
	return err
}

// beginCopy ties the store to the database ahead of a move, and returns the copy's number.
func (d *database) beginCopy(ctx context.Context, tx pgx.Tx) (number int64, err error) {
	id, paired, err := d.identity(ctx, tx)
	if err == nil && !paired {
		err = d.remember(ctx, &stored.Identity{Id: id})
	}
	if err != nil {
		return 0, err
	}
	err = tx.QueryRow(ctx, "UPDATE identity SET copies = copies + 1 RETURNING copies").Scan(&number)
	return number, d.failure(err)
}

// remember adds to what the first tier knows of the database.
func (d *database) remember(ctx context.Context, news *stored.Identity) error {
	_, err := store.Update(ctx, d.first, identityKey, func(entity store.Entity) (*store.Commit, struct{}, error) {
		kept := &stored.Identity{Id: news.GetId()}
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, kept); err != nil || kept.GetCopies() >= news.GetCopies() {
				return nil, struct{}{}, err
			}
		}
		kept.Copies = news.GetCopies()
		value, err := store.Marshal(kept)
		return &store.Commit{Value: value, MakesRoom: true}, struct{}{}, err
	})
	return err
}
