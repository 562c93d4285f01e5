// Package migrate holds all that is known of earlier stored formats. It rewrites a
// store once, before any service uses it, so that services know only the current one.
//
// Each entity is rewritten in one commit, and its first byte tells whether it has
// been. So any number of processes may migrate at once, and an interrupted run is
// finished by the next. The names of kinds, logs and indexes here are those that the
// earlier formats used, and must not follow later changes.
package migrate

import (
	"context"
	"errors"
	"fmt"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

const commitsAtOnce = 32

// doneKey names the entity whose value is the format that the whole store has. A
// backup leaves that kind out.
var doneKey = store.Key{Kind: "store", ID: "migrated"}

// upgrade returns the commit that brings one entity up to date.
type upgrade func(ctx context.Context, s store.Store, id string, value []byte) (*store.Commit, error)

// steps has, for each kind that has changed, the last format in which it differed.
// They run in this order, since a review goes into a match that is up to date.
var steps = []struct {
	kind    string
	last    byte
	upgrade upgrade
}{
	{matchKind, 2, upgradeMatch},
	{reviewKind, 2, foldReview},
	{account.Kind, 2, upgradeAccount},
	{"challenge", 2, upgradeChallenge},
	{"webhook", 2, upgradeWebhook},
	{"arrangement", 2, upgradeArrangement},
	{"feed", 2, upgradeFeedSegment},
	{"outbox", 2, upgradeOutbox},
	{"act", 2, upgradeAct},
	{"report", 2, stripping(&old.Report{})},
	{"tournament", 2, stripping(&old.Tournament{})},
	// Format 2 marked its own two migrations with these.
	{"lobby", 2, remove},
	{"migration", 2, remove},
}

// Store brings a store up to the current format, unless it has that already. scan is
// the Dump of its first tier: an archive migrates its own rows, with [ArchivedMatch].
// announce is told how many entities there are to rewrite, if there are any.
func Store(ctx context.Context, s store.Store, scan Scan, announce func(count int)) error {
	done, err := s.Get(ctx, doneKey)
	if err == nil && done.Value[0] >= store.Format {
		return nil
	} else if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if err := Entities(ctx, s, scan, announce); err != nil {
		return err
	}
	err = s.Commit(ctx, store.Commit{Key: doneKey, Version: done.Version, Value: []byte{store.Format}, MakesRoom: true})
	if errors.Is(err, store.ErrConflict) {
		return nil // Another process has finished too.
	}
	return err
}

// Entities is [Store] whatever was done before, for a store that a backup has just filled.
func Entities(ctx context.Context, s store.Store, scan Scan, announce func(count int)) error {
	ids, count, err := outdated(ctx, scan)
	if err != nil {
		return err
	}
	if count > 0 {
		announce(count)
	}
	for _, step := range steps {
		err := worker.Each(ids[step.kind], commitsAtOnce, func(id string) error {
			return rewrite(ctx, s, store.Key{Kind: step.kind, ID: id}, func(value []byte) (commit *store.Commit, err error) {
				if value[0] <= step.last {
					commit, err = step.upgrade(ctx, s, id, value)
				}
				return commit, err
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Scan is a [store.Store]'s Dump.
type Scan func(context.Context, func(store.Commit) error) error

// outdated returns the ids of the entities to rewrite, by kind, and how many they are.
func outdated(ctx context.Context, scan Scan) (ids map[string][]string, count int, err error) {
	ids = map[string][]string{}
	err = scan(ctx, func(c store.Commit) error {
		for _, step := range steps {
			// An entity with long logs comes in pieces, and only the first has version 0.
			if c.Key.Kind == step.kind && c.Version == 0 && len(c.Value) > 0 && c.Value[0] <= step.last {
				ids[step.kind], count = append(ids[step.kind], c.Key.ID), count+1
			}
		}
		return nil
	})
	return ids, count, err
}

// rewrite makes the commit that change returns for an entity's value, if the entity exists.
func rewrite(ctx context.Context, s store.Store, key store.Key, change func(value []byte) (*store.Commit, error)) error {
	_, err := store.Update(ctx, s, key, func(entity store.Entity) (commit *store.Commit, _ struct{}, err error) {
		if entity.Version != 0 {
			commit, err = change(entity.Value)
		}
		return commit, struct{}{}, err
	})
	if err != nil {
		return fmt.Errorf("migrate %s %q: %w", key.Kind, key.ID, err)
	}
	return nil
}

func remove(context.Context, store.Store, string, []byte) (*store.Commit, error) {
	return &store.Commit{Delete: true}, nil
}
