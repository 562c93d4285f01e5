package redisstore

import (
	"cmp"
	"context"
	_ "embed" // for the script
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/internal/check"
	"github.com/tengen-go/tengen/internal/store/internal/watch"
)

//go:embed commit.lua
var commitSource string

var commitScript = onceScript(preserveSource + commitSource)

// mostArguments keeps a command within what Lua's unpack can spread.
const mostArguments = 1000

// Commit implements [store.Store].
func (s *Store) Commit(ctx context.Context, c store.Commit) error {
	if err := check.Commit(c); err != nil {
		return err
	}
	if err := s.admit(ctx); err != nil {
		return err
	}
	p, entity := partitionOf(c.Key), entityKey(c.Key)
	needed := s.need(p)
	if needed.any() && !c.Delete {
		// The script publishes before the replicas have the change. With no notice
		// the watchers read the entity, and that waits for them.
		c.Notice = nil
	}
	b := newBatch(entity, s.channel(entity), s.stamps[p].get(), c)
	var answer int64
	err := s.call(ctx, "commit", func(ctx context.Context) error {
		if c.Delete {
			// Keys must be named before the script runs. Should the entity gain a
			// part after this read, its version will have changed too.
			fields, err := s.client.HKeys(ctx, entity).Result()
			if err != nil {
				return err
			}
			b.remove(entity, fields)
		} else {
			b.write(entity, c)
		}
		for _, change := range c.Shared {
			change.Member = c.Key.ID
			b.change(p.sharedKey(change.Index), change)
		}
		var err error
		answer, err = s.send(ctx, p, b, needed)
		return err
	})
	switch {
	case err != nil:
		return err
	case answer == answerConflict:
		return store.ErrConflict
	case answer == answerLost:
		return cmp.Or(s.check(ctx), s.lost("lacked earlier commits"))
	}
	s.stamps[p].advance(stamp{commits: answer})
	s.announce(watch.DueSoon(c))
	return nil
}

// The answers of commit.lua, other than the count with which it answers success.
const (
	answerConflict = 0
	answerPaused   = -1
	answerLost     = -2
)

// send runs a commit's script, and again while a snapshot is being started.
func (s *Store) send(ctx context.Context, p partition, b *batch, needed need) (answer int64, err error) {
	receipt := s.receipts[p].take(p)
	defer s.receipts[p].release(receipt)
	call := receipt.script(commitScript, b.keys, b.args)
	for backoff := (&store.Backoff{}); ; {
		if answer, err = s.runCommit(ctx, p, call, needed).Int64(); answer != answerPaused {
			return answer, err
		}
		if err := backoff.Wait(ctx); err != nil {
			return answer, err
		}
	}
}

// runCommit groups commits, but not in a Cluster, where one master that is down would
// hold up the others' commits, and not where each must be followed by its WAIT.
func (s *Store) runCommit(ctx context.Context, p partition, call scriptCall, needed need) *redis.Cmd {
	if _, cluster := s.client.(*redis.ClusterClient); !cluster && !needed.any() {
		if reply := s.groups.run(ctx, call); reply != nil {
			return reply
		}
	}
	return s.replicated(ctx, p, call, needed)
}

func (s *Store) sendGroup(calls []scriptCall) []*redis.Cmd {
	ctx, cancel := context.WithTimeout(s.open, s.callTimeout)
	defer cancel()
	return s.runAll(ctx, calls)
}

// batch holds the keys and arguments of commit.lua.
type batch struct {
	keys []string
	args []any
}

func newBatch(entity, channel string, known stamp, c store.Commit) *batch {
	p := partitionOf(c.Key)
	b := &batch{keys: append(make([]string, 0, 8), entity, p.snapshotKey(), p.stampKey()), args: make([]any, 0, 48)}
	guarded := c.FailIfMember.Index != ""
	if guarded {
		b.keys = append(b.keys, entity+indexPart(c.FailIfMember.Index))
	}
	b.args = append(b.args, c.Version, c.ExpectedValue, guarded, c.FailIfMember.Member, channel, c.Notice, makesRoom(c), known.id, known.commits)
	return b
}

// makesRoom reports whether a Redis that is out of memory should take the commit.
func makesRoom(c store.Commit) bool {
	adds := func(change store.IndexChange) bool { return !change.Remove }
	return c.MakesRoom || c.Delete && !slices.ContainsFunc(c.Shared, adds)
}

func (b *batch) add(command, key string, args ...any) {
	place := slices.Index(b.keys, key) + 1
	if place == 0 {
		b.keys = append(b.keys, key)
		place = len(b.keys)
	}
	b.args = append(append(b.args, command, place, len(args)), args...)
}

func (b *batch) write(entity string, c store.Commit) {
	for _, log := range c.DropLogs {
		b.drop(entity, logPart(log))
	}
	for _, index := range c.DropIndexes {
		b.drop(entity, indexPart(index))
	}
	var parts []string
	for _, a := range c.Appends {
		part := logPart(a.Log)
		parts = append(parts, part)
		for entries := range slices.Chunk(a.Entries, mostArguments) {
			args := make([]any, len(entries))
			for i, entry := range entries {
				args[i] = entry
			}
			b.add("RPUSH", entity+part, args...)
		}
	}
	for _, change := range c.Own {
		part := indexPart(change.Index)
		parts = append(parts, part)
		b.change(entity+part, change)
	}
	fields := []any{versionField, c.Version + c.Skip + 1, valueField, c.Value}
	for _, part := range slices.Compact(parts) {
		fields = append(fields, part, "")
	}
	for some := range slices.Chunk(fields, mostArguments) {
		b.add("HSET", entity, some...)
	}
}

func (b *batch) drop(entity, part string) {
	b.add("UNLINK", entity+part)
	b.add("HDEL", entity, part)
}

func (b *batch) remove(entity string, fields []string) {
	b.add("UNLINK", entity)
	for _, field := range fields {
		if strings.HasPrefix(field, partMark) {
			b.add("UNLINK", entity+field)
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
