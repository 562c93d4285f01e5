package server

import (
	"context"
	"log/slog"
	"time"

	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/worker"
)

// newVisitors returns what decides whether a caller with no login may read, or nil if
// they always may. A lobby goes by its own flags, and stores them for the others. Any
// other process is closed if its own flags or the lobby's say so.
func (s *Server) newVisitors() rpc.Visitors {
	c := s.config
	if c.Runs(Lobby) {
		s.services = append(s.services, sitePublisher{credentials.Stored{Store: c.Store}, c.NoPublicReads, c.Logger})
	}
	switch {
	case c.NoPublicReads:
		return credentials.NoVisitors{}
	case c.Runs(Lobby) || s.credentials == nil:
		return nil
	}
	visitors := s.credentials.Visitors()
	s.services = append(s.services, visitors)
	return visitors
}

// sitePublisher stores whether the site is closed. It does so once, so that while
// replicas are being replaced, the newest decides.
type sitePublisher struct {
	site   credentials.Stored
	closed bool
	logger *slog.Logger
}

func (p sitePublisher) Run(ctx context.Context) error {
	ctx, done := context.WithCancel(ctx)
	defer done()
	worker.Job{Name: "store who may read", Every: time.Second, AtOnce: true, Step: func(ctx context.Context) (bool, error) {
		err := p.site.SetSiteClosed(ctx, p.closed)
		if err == nil {
			done()
		}
		return false, err
	}}.Run(ctx, p.logger)
	return nil
}
