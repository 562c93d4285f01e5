package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/services/match"
)

// storeOptions says where the data is.
type storeOptions struct {
	data, redis, archive string
	archiveAfter         time.Duration
}

func (o *storeOptions) declare(flags *pflag.FlagSet) {
	flags.StringVar(&o.data, "data", "tengen-data", "the `directory` of the embedded store, and of the secret if none is given")
	flags.StringVar(&o.redis, "redis", "", "the `URL` of a Redis to use in place of the embedded store")
	flags.StringVar(&o.archive, "archive", "", "the `URL` of a PostgreSQL database to which finished games move")
	o.archiveAfter = 24 * time.Hour
	flags.Var(period{value: &o.archiveAfter}, "archive-after", "how long after its end a game moves there")
}

func (o *storeOptions) openStore(ctx context.Context) (store.Store, error) {
	if err := o.checkArchiveAfter(); err != nil {
		return nil, err
	}
	first, err := o.openFirstTier(ctx)
	if err != nil || o.archive == "" {
		return first, err
	}
	s, err := archive.Open(ctx, first, archive.Config{URL: o.archive, Policy: match.ArchivePolicy(), After: o.archiveAfter})
	if err != nil {
		return nil, errors.Join(err, first.Close())
	}
	return s, nil
}

func (o *storeOptions) checkArchiveAfter() error {
	if o.archiveAfter < 0 {
		return fmt.Errorf("--archive-after cannot be negative, and is %v", o.archiveAfter)
	}
	return nil
}

func (o *storeOptions) openFirstTier(ctx context.Context) (archive.FirstTier, error) {
	if o.redis != "" {
		return redisstore.Open(ctx, o.redis)
	}
	return boltstore.Open(o.file())
}

func (o *storeOptions) file() string { return filepath.Join(o.data, "tengen.db") }
