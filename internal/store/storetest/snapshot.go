package storetest

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"

	"github.com/tengen-go/tengen/internal/store"
)

func (s subject) snapshot() store.Snapshot {
	s.Helper()
	source, ok := s.store.(store.Snapshotter)
	if !ok {
		s.Skip("the driver takes no snapshots")
	}
	snapshot, err := source.Snapshot(s.Context())
	s.must(err)
	return snapshot
}

// drain returns this test's part of a snapshot, and closes it.
func (s subject) drain(snapshot store.Snapshot) (dump []store.Commit) {
	s.Helper()
	s.must(errors.Join(snapshot.Dump(s.Context(), func(c store.Commit) error {
		if c.Key.Kind == s.name || len(c.Shared) == 1 && c.Shared[0].Index == s.name {
			dump = append(dump, c)
		}
		return nil
	}), snapshot.Close()))
	return dump
}

func snapshotIgnoresLaterCommits(s subject) {
	const text = "a\x00\xff"
	key, other := s.key("a:log:%3A\x00"), s.key("other")
	leave := []store.IndexChange{{Index: s.name, Remove: true}}
	for _, later := range [][]store.Commit{
		{},
		{s.everything(key, 1, "changed"), s.everything(key, 2, "changed again"), s.everything(other, 0, "new")},
		{{Key: key, Version: 1, DropLogs: []string{"log"}, DropIndexes: []string{"own"}, Shared: leave}},
		{{Key: key, Version: 1, Delete: true, Shared: leave}},
		{{Key: key, Version: 1, Delete: true}, s.everything(key, 0, "made anew")},
	} {
		empty := func() {
			for _, key := range []store.Key{key, other} {
				entity, _ := s.store.Get(s.Context(), key)
				s.commit(store.Commit{Key: key, Version: entity.Version, Delete: true, Shared: leave})
			}
		}
		s.commit(s.everything(key, 0, text))
		snapshot := s.snapshot()
		for _, c := range later {
			s.commit(c)
		}
		dump := s.drain(snapshot)
		empty()
		for _, c := range dump {
			s.commit(c)
		}
		s.wantOnly(key, text)
		s.wantNoEntity(other)
		empty()
	}
}

const roundWriters, roundLength = 2, 12

func (s subject) roundKey(writer, i int) store.Key {
	return s.key(strconv.Itoa(writer*roundLength + i))
}

// Each writer goes round its entities, so at any one moment no entity is ahead of
// the one before it, and none is two rounds behind the first.
func snapshotIsOfOneMoment(s subject) {
	ctx, stop := context.WithCancel(s.Context())
	var writing, started sync.WaitGroup
	defer writing.Wait()
	defer stop()
	started.Add(roundWriters)
	for writer := range roundWriters {
		writing.Go(func() {
			for n := 0; ctx.Err() == nil; n++ {
				if n == roundLength {
					started.Done()
				}
				round := int64(n / roundLength)
				err := s.store.Commit(s.Context(), store.Commit{
					Key: s.roundKey(writer, n%roundLength), Version: round,
					Appends: []store.Append{appendTo("log", "entry")}, Shared: []store.IndexChange{{Index: s.name, Score: round + 1}},
				})
				if err != nil {
					s.Error(err)
				}
			}
		})
	}
	started.Wait()
	for range 3 {
		s.wantOneMoment(s.drain(s.snapshot()))
	}
}

func (s subject) wantOneMoment(dump []store.Commit) {
	logs, scores := map[string]int64{}, map[string]int64{}
	for _, c := range dump {
		if c.Delete {
			scores[c.Key.ID] = c.Shared[0].Score
		} else {
			logs[c.Key.ID] = int64(len(c.Appends[0].Entries))
		}
	}
	for writer := range roundWriters {
		var rounds []int64
		for i := roundLength - 1; i >= 0; i-- {
			id := s.roundKey(writer, i).ID
			if rounds = append(rounds, logs[id]); logs[id] != scores[id] {
				s.Errorf("entity %s has %d entries and the score %d", id, logs[id], scores[id])
			}
		}
		if !slices.IsSorted(rounds) || rounds[0] == 0 || rounds[roundLength-1] > rounds[0]+1 {
			s.Errorf("the entities were never at the rounds %v at once", rounds)
		}
	}
}

func skipRaisesTheVersion(s subject) {
	const far = 1 << 50
	key := s.key("a")
	s.commit(store.Commit{Key: key, Skip: far})
	s.wantError(s.store.Commit(s.Context(), store.Commit{Key: key, Version: 1}), store.ErrConflict)
	s.commit(store.Commit{Key: key, Version: far + 1, Value: []byte("next")})
	s.wantEntity(key, far+2, "next")
}
