package lobby_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/store"
)

// fuse lets a replica make some number of writes, to the store or to the match
// service, and stops it before the next: for good, or until it is released.
type fuse struct {
	mu      sync.Mutex
	armed   bool
	left    int
	blown   bool
	release chan struct{}
	woken   sync.Once
}

// wake lets a frozen replica go on.
func (f *fuse) wake() {
	if f.release != nil {
		f.woken.Do(func() { close(f.release) })
	}
}

// pass returns the context with which a write goes on.
func (f *fuse) pass(ctx context.Context) (context.Context, error) {
	f.mu.Lock()
	f.left--
	f.blown = f.blown || f.armed && f.left < 0
	blown := f.blown
	f.mu.Unlock()
	switch {
	case !blown:
		return ctx, nil
	case f.release == nil:
		return nil, store.ErrUnavailable
	default:
		// A frozen process does not notice that its deadline has passed.
		<-f.release
		return context.WithoutCancel(ctx), nil
	}
}

func (f *fuse) arm(writes int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.armed, f.left = true, writes
}

func (f *fuse) hasBlown() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.blown
}

type fusedStore struct {
	store.Store
	*fuse
}

func (s fusedStore) Commit(ctx context.Context, c store.Commit) error {
	ctx, err := s.pass(ctx)
	if err != nil {
		return err
	}
	return s.Store.Commit(ctx, c)
}

type fusedConn struct {
	grpc.ClientConnInterface
	*fuse
}

func (c fusedConn) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) (err error) {
	if !strings.HasSuffix(method, "Matches") && !strings.HasSuffix(method, "LeaseChanges") {
		if ctx, err = c.pass(ctx); err != nil {
			return err
		}
	}
	return c.ClientConnInterface.Invoke(ctx, method, request, response, options...)
}

// atEveryWrite runs a scene in a new world again and again, with a replica that
// dies after 0, 1, 2 and more writes, until it gets through them all. It then does
// the same with a replica that freezes there and wakes up later.
func atEveryWrite(t *testing.T, fewest int, scene func(w *world, faulty *replica, writes int)) {
	for _, fault := range []string{"dies", "freezes"} {
		t.Run(fault, func(t *testing.T) {
			writes := 0
			for blown := true; blown && !t.Failed(); writes++ {
				synctest.Test(t, func(t *testing.T) {
					w, f := newWorld(t), &fuse{}
					if fault == "freezes" {
						f.release = make(chan struct{})
					}
					t.Logf("after %d writes", writes)
					scene(w, w.replica(f, nil), writes)
					blown = f.hasBlown()
				})
			}
			if writes <= fewest && !t.Failed() {
				t.Errorf("the scene has %d writes, want at least %d", writes-1, fewest)
			}
		})
	}
}
