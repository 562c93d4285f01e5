package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

const (
	// readTimeout bounds a read, with the wait for a connection.
	readTimeout = 3 * time.Second
	// writeTimeout bounds a transaction. PostgreSQL ends one whose process has
	// stalled for that long, so that its lock is freed.
	writeTimeout = 15 * time.Second
	// lockForWriting is run by whoever changes rows. It does not hold up a plain read.
	lockForWriting = "LOCK TABLE identity IN EXCLUSIVE MODE"
)

// errNoRight reports a user who may not make or use the tables.
var errNoRight = errors.New("its user lacks rights")

// The codes of PostgreSQL for a missing right, and for a user who may use no schema.
const insufficientPrivilege, invalidSchemaName = "42501", "3F000"

// database is PostgreSQL.
type database struct {
	pool  *pgxpool.Pool
	first store.Store
	// address names the server in errors, without its password.
	address string
	// prepared is set once the schema is current, and is this store's.
	prepared  atomic.Bool
	preparing worker.Shared
}

// CheckURL fails if [Open] would refuse a URL.
func CheckURL(url string) error {
	if _, err := parseURL(url); err != nil {
		return fmt.Errorf("archive: %w", err)
	}
	return nil
}

func parseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The cause may quote the password.
		return nil, errors.New("bad URL: it should look like postgres://user:password@host:5432/database, with special characters in the password percent-encoded, and any file that it names must exist")
	}
	return config, nil
}

func openDatabase(ctx context.Context, url string, first store.Store) (*database, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	c := config.ConnConfig
	c.ConnectTimeout = cmp.Or(c.ConnectTimeout, readTimeout)
	// A pooler in transaction mode may run each statement on another connection, where a
	// named one was never prepared.
	if c.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		c.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	d := &database{first: first, address: fmt.Sprintf("%s:%d", c.Host, c.Port)}
	d.pool, err = pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	return d, err
}

// failure turns an error of PostgreSQL into one of the store.
func (d *database) failure(err error) error {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && (refusal.Code == insufficientPrivilege || refusal.Code == invalidSchemaName) {
		c := d.pool.Config().ConnConfig
		return fmt.Errorf("%w: the archive at %s: %w (%s): in database %s, run: GRANT USAGE, CREATE ON SCHEMA public TO %s; GRANT ALL ON ALL TABLES IN SCHEMA public TO %[6]s",
			store.ErrUnavailable, d.address, errNoRight, refusal.Message, c.Database, pgx.Identifier{c.User}.Sanitize())
	}
	return fmt.Errorf("%w: the archive at %s: %s", store.ErrUnavailable, d.address, err.Error())
}

const rowColumns = "kind, id, version, data, finish_time"

func (d *database) scan(source pgx.Row) (r row, err error) {
	var data []byte
	if err := source.Scan(&r.Key.Kind, &r.Key.ID, &r.Version, &data, &r.finishTime); errors.Is(err, pgx.ErrNoRows) {
		return row{}, store.ErrNotFound
	} else if err != nil {
		return row{}, d.failure(err)
	}
	err = r.decode(data)
	return r, err
}

func (d *database) get(ctx context.Context, key store.Key) (row, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	if err := d.prepare(ctx); err != nil {
		return row{}, err
	}
	r, err := d.scan(d.pool.QueryRow(ctx, "SELECT "+rowColumns+" FROM records WHERE kind = $1 AND id = $2", key.Kind, key.ID))
	if errors.Is(err, store.ErrNotFound) {
		// Only a database that has lost nothing can say that there is no such entity.
		return r, cmp.Or(d.verify(ctx), err)
	}
	return r, err
}

// finishedBefore returns up to limit IDs.
func (d *database) finishedBefore(ctx context.Context, before time.Time, limit int) ([]string, error) {
	if err := d.prepare(ctx); err != nil {
		return nil, err
	}
	rows, _ := d.pool.Query(ctx, "SELECT id FROM records WHERE finish_time <= $1 ORDER BY finish_time LIMIT $2", before, limit)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
	return ids, d.failure(err)
}

// alone runs change in a transaction, while no other changes rows. The commit is
// on disk before it returns, even where the server's default is not to wait.
func (d *database) alone(ctx context.Context, change func(context.Context, pgx.Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	if err := d.prepare(ctx); err != nil {
		return err
	}
	tx, err := d.pool.Begin(ctx)
	if err != nil {
		return d.failure(err)
	}
	defer func() { _ = tx.Rollback(ctx) }()
	_, err = tx.Exec(ctx, fmt.Sprintf(`SET LOCAL idle_in_transaction_session_timeout = %d;
		SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), true);
		%s`, writeTimeout.Milliseconds(), lockForWriting))
	if err != nil {
		return d.failure(err)
	}
	if err := change(ctx, tx); err != nil {
		return err
	}
	return d.failure(tx.Commit(ctx))
}

// querier is the pool, a connection or a transaction.
type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}
