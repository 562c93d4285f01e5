package credentials

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

var errSiteClosed = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.membersOnly",
	`This site is for its members: log in, or send a key as "Authorization: Bearer <token>".`)

// NoVisitors is the rpc.Visitors of a process that its own flags close.
type NoVisitors struct{}

// Admit implements rpc.Visitors.
func (NoVisitors) Admit(context.Context) error { return errSiteClosed }

// Watch implements rpc.Visitors.
func (NoVisitors) Watch(_ context.Context, end context.CancelCauseFunc) { end(errSiteClosed) }

// Visitors implements rpc.Visitors for a process that must learn from the lobby whether
// the site is closed. It asks at most once a second, and only while it has callers with
// no login, so no player's call waits for it. While it cannot ask, it goes by what it
// last knew.
type Visitors struct {
	checker *Checker
	known   atomic.Pointer[knownSite]
	reading singleflight.Group

	mu      sync.Mutex
	streams map[*stream]bool
}

// knownSite is a reading of whether the site is closed.
type knownSite struct {
	closed bool
	until  time.Time
}

// Visitors returns a new check of visitors, with the checker's source.
func (c *Checker) Visitors() *Visitors { return &Visitors{checker: c, streams: map[*stream]bool{}} }

// Admit implements rpc.Visitors.
func (v *Visitors) Admit(ctx context.Context) error {
	known := v.known.Load()
	if known == nil || !time.Now().Before(known.until) {
		read, err, _ := v.reading.Do("", func() (any, error) { return v.read(ctx) })
		if err != nil {
			return err
		}
		known = read.(*knownSite)
	}
	if known.closed {
		return errSiteClosed
	}
	return nil
}

func (v *Visitors) read(ctx context.Context) (*knownSite, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), keyTimeout)
	defer cancel()
	answer, err := v.checker.source.GetSiteAccess(ctx, &lobbyv1.GetSiteAccessRequest{})
	known := &knownSite{closed: answer.GetClosed(), until: time.Now().Add(pollEvery)}
	if err != nil {
		last := v.known.Load()
		if last == nil {
			return nil, err
		}
		known.closed = last.closed
	}
	v.known.Store(known)
	return known, nil
}

// Watch implements rpc.Visitors.
func (v *Visitors) Watch(ctx context.Context, end context.CancelCauseFunc) {
	s := &stream{end: end}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.streams[s] = true
	context.AfterFunc(ctx, func() {
		v.mu.Lock()
		defer v.mu.Unlock()
		delete(v.streams, s)
	})
}

// Run ends the visitors' streams when the site closes, until ctx ends.
func (v *Visitors) Run(ctx context.Context) error {
	worker.Job{Name: "visitors", Every: pollEvery, Step: func(ctx context.Context) (bool, error) {
		v.mu.Lock()
		watched := len(v.streams) > 0
		v.mu.Unlock()
		if !watched {
			return false, nil
		}
		if err := v.Admit(ctx); !errors.Is(err, errSiteClosed) {
			return false, err
		}
		v.mu.Lock()
		defer v.mu.Unlock()
		for s := range v.streams {
			s.end(errSiteClosed)
		}
		return false, nil
	}}.Run(ctx, v.checker.logger)
	return nil
}
