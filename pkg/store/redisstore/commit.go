package redisstore

import (
	"context"
	_ "embed" // for the script
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/pkg/store/internal/check"
)

//go:embed commit.lua
var commitSource string

var commitScript = onceScript(commitSource)

// mostArguments keeps a command within what Lua's unpack can spread.
const mostArguments = 1000

// Commit implements [store.Store].
func (s *Store) Commit(ctx context.Context, c store.Commit) error {
	if err := check.Commit(c); err != nil {
		return err
	}
	record := recordKey(c.Key)
	b := batch{keys: []string{record}, args: []any{c.Version, s.channel(record), c.Notice}}
	var stored bool
	err := s.call(ctx, "commit", func(ctx context.Context) error {
		if c.Delete {
			// Keys must be named before the script runs. Should the record gain a
			// part after this read, its version will have changed too.
			fields, err := s.client.HKeys(ctx, record).Result()
			if err != nil {
				return err
			}
			b.remove(record, fields)
		} else {
			b.write(record, c)
		}
		p := partitionOf(c.Key)
		for _, change := range c.Shared {
			change.Member = c.Key.ID
			b.change(p.sharedKey(change.Index), change)
		}
		receipt := s.receipts[p].take(p)
		defer s.receipts[p].release(receipt)
		var err error
		stored, err = s.replicated(ctx, receipt.script(commitScript, b.keys, b.args)).Bool()
		return err
	})
	if err == nil && !stored {
		return store.ErrConflict
	}
	return err
}

// batch holds the keys and arguments of commit.lua.
type batch struct {
	keys []string
	args []any
}

func (b *batch) add(command, key string, args ...any) {
	if b.keys[len(b.keys)-1] != key {
		b.keys = append(b.keys, key)
	}
	b.args = append(append(b.args, command, len(b.keys), len(args)), args...)
}

func (b *batch) write(record string, c store.Commit) {
	b.add("HSET", record, versionField, c.Version+1, valueField, c.Value)
	var parts []string
	for _, a := range c.Appends {
		part := logPart(a.Log)
		parts = append(parts, part)
		for entries := range slices.Chunk(a.Entries, mostArguments) {
			args := make([]any, len(entries))
			for i, entry := range entries {
				args[i] = entry
			}
			b.add("RPUSH", record+part, args...)
		}
	}
	for _, change := range c.Own {
		part := indexPart(change.Index)
		parts = append(parts, part)
		b.change(record+part, change)
	}
	for _, part := range slices.Compact(parts) {
		b.add("HSETNX", record, part, "")
	}
}

func (b *batch) remove(record string, fields []string) {
	b.add("UNLINK", record)
	for _, field := range fields {
		if strings.HasPrefix(field, partMark) {
			b.add("UNLINK", record+field)
		}
	}
}

func (b *batch) change(index string, c store.IndexChange) {
	if c.Remove {
		b.add("ZREM", index, c.Member)
	} else {
		b.add("ZADD", index, c.Score, c.Member)
	}
}
