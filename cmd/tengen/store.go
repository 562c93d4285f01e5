package main

import (
	"context"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/pkg/store/boltstore"
	"github.com/tengen-go/tengen/pkg/store/redisstore"
)

// storeOptions says where the data is.
type storeOptions struct{ data, redis string }

func (o *storeOptions) declare(flags *pflag.FlagSet) {
	flags.StringVar(&o.data, "data", "tengen-data", "the `directory` of the embedded store, and of the secret if none is given")
	flags.StringVar(&o.redis, "redis", "", "the `URL` of a Redis to use in place of the embedded store")
}

func (o *storeOptions) openStore(ctx context.Context) (store.Store, error) {
	if o.redis != "" {
		return redisstore.Open(ctx, o.redis)
	}
	return boltstore.Open(o.file())
}

func (o *storeOptions) file() string { return filepath.Join(o.data, "tengen.db") }
