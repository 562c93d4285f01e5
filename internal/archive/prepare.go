package archive

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/tengen-go/tengen/internal/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

// prepare brings the schema up to date, and checks that the database goes with the
// store. It does that at the first use, since PostgreSQL may start after Tengen.
func (d *database) prepare(ctx context.Context) error {
	if d.prepared.Load() {
		return nil
	}
	err := d.preparing.Do(ctx, migrationTimeout, func(ctx context.Context) error {
		if err := d.migrate(ctx); err != nil {
			return d.failure(err)
		}
		_, _, err := d.identity(ctx, d.pool)
		// The games that it still has can be read.
		if errors.Is(err, store.ErrLost) {
			err = nil
		}
		d.prepared.Store(err == nil)
		return err
	})
	if err != nil && ctx.Err() != nil {
		return d.failure(ctx.Err())
	}
	return err
}

func (d *database) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	// A session's lock would not outlast a transaction behind a pooler.
	locker, err := lock.NewPostgresTableLocker(lock.WithTableLockTimeout(time.Second, 3600),
		lock.WithTableLeaseDuration(writeTimeout), lock.WithTableHeartbeatInterval(writeTimeout/5))
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*d.pool.Config().ConnConfig)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithLocker(locker), goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(4, &goose.GoFunc{RunDB: upgradeRows}, nil)))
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
