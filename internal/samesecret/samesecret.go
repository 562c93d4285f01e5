// Package samesecret keeps a process out of a store that others are using with another
// secret, since a login that one of them made would fail at the other.
//
// Each process keeps fingerprints of its secrets in one entity while it runs. Two may run
// together if each accepts the secret that the other signs with, which holds at every
// step of a change of secret. Once all have stopped, any secret will do.
package samesecret

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/samesecret/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

const (
	renewEvery = 2 * time.Second
	// lease is how long the entry of a process that died stays.
	lease     = 5 * renewEvery
	pollEvery = renewEvery / 10
)

var key = store.Key{Kind: "store", ID: "processes"}

// ErrOtherSecret reports a running process with which this one could not share logins.
var ErrOtherSecret = errors.New("another process is using this store with a different secret: give every process " +
	"the same TENGEN_SECRET or TENGEN_SECRET_FILE; one that was given neither keeps its own in the file \"secret\" under --data")

// Member is one process's entry.
type Member struct {
	store        store.Store
	id           string
	fingerprints []string
}

// New returns the member of a process whose secrets have these fingerprints.
func New(s store.Store, fingerprints []string) *Member {
	return &Member{store: s, id: rand.Text(), fingerprints: fingerprints}
}

// Join adds the process, or returns [ErrOtherSecret]. An entry with another secret may
// be that of a process which has died, so Join waits until it is renewed or lapses.
func (m *Member) Join(ctx context.Context) error {
	firstSeen := map[string]int64{}
	for {
		var waiting bool
		err := m.update(ctx, func(running map[string]*stored.Process) (changed bool, _ error) {
			waiting = false
			for id, other := range running {
				if m.agreesWith(other.GetFingerprints()) {
					continue
				}
				if before, seen := firstSeen[id]; seen && before != other.GetExpireTime() {
					return false, ErrOtherSecret
				}
				firstSeen[id], waiting = other.GetExpireTime(), true
			}
			running[m.id] = m.entry()
			return !waiting, nil
		})
		if err != nil || !waiting {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollEvery):
		}
	}
}

func (m *Member) agreesWith(others []string) bool {
	return slices.Contains(others, m.fingerprints[0]) && slices.Contains(m.fingerprints, others[0])
}

func (m *Member) entry() *stored.Process {
	return &stored.Process{Fingerprints: m.fingerprints, ExpireTime: time.Now().Add(lease).UnixMilli()}
}

// Job returns the work of renewing the entry, once joined says that there is one.
func (m *Member) Job(joined func() bool) worker.Job {
	return worker.Job{Name: "show the secret's fingerprint", Every: renewEvery, Step: func(ctx context.Context) (bool, error) {
		if !joined() {
			return false, nil
		}
		return false, m.update(ctx, func(running map[string]*stored.Process) (bool, error) {
			running[m.id] = m.entry()
			return true, nil
		})
	}}
}

// Leave spares a later process the wait for this one's entry to lapse.
func (m *Member) Leave(ctx context.Context) error {
	return m.update(ctx, func(running map[string]*stored.Process) (bool, error) {
		_, there := running[m.id]
		delete(running, m.id)
		return there, nil
	})
}

func (m *Member) update(ctx context.Context, edit func(running map[string]*stored.Process) (changed bool, err error)) error {
	_, err := store.Update(ctx, m.store, key, func(entity store.Entity) (*store.Commit, struct{}, error) {
		all, now := &stored.Processes{}, time.Now().UnixMilli()
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, all); err != nil {
				return nil, struct{}{}, err
			}
		}
		running := map[string]*stored.Process{}
		maps.Copy(running, all.GetRunning())
		maps.DeleteFunc(running, func(_ string, p *stored.Process) bool { return p.GetExpireTime() <= now })
		if changed, err := edit(running); err != nil || !changed {
			return nil, struct{}{}, err
		}
		value, err := store.Marshal(&stored.Processes{Running: running})
		// A server must be able to start on a full store, in order to make room in it.
		return &store.Commit{Value: value, MakesRoom: true}, struct{}{}, err
	})
	return err
}
