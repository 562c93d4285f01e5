package inprocess

import (
	"context"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"
)

// call has the context of each end of a call.
type call struct {
	client, server context.Context
	config         *Config
	began          time.Time
}

func startCall(ctx context.Context, config *Config, method string) *call {
	c := &call{client: ctx, config: config}
	if config.ClientStats != nil {
		c.began, c.client = time.Now(), config.ClientStats.TagRPC(ctx, &stats.RPCTagInfo{FullMethodName: method})
	}
	header, _ := metadata.FromOutgoingContext(c.client)
	c.server = metadata.NewIncomingContext(withoutValues{ctx}, header)
	if config.ServerStats != nil {
		c.server = config.ServerStats.TagRPC(c.server, &stats.RPCTagInfo{FullMethodName: method})
	}
	c.server = endsWith{c.server, ctx}
	return c
}

// end takes the handler's error, and returns the caller's.
func (c *call) end(err error) error {
	if err != nil {
		if gaveUp := c.client.Err(); gaveUp != nil {
			err = gaveUp
		}
		s, ok := status.FromError(err)
		if !ok {
			s = status.FromContextError(err)
		}
		err = s.Err()
	}
	if c.config.ServerStats != nil {
		c.config.ServerStats.HandleRPC(c.server, &stats.End{BeginTime: c.began, EndTime: time.Now(), Error: err})
	}
	if c.config.ClientStats != nil {
		c.config.ClientStats.HandleRPC(c.client, &stats.End{Client: true, BeginTime: c.began, EndTime: time.Now(), Error: err})
	}
	return err
}

// withoutValues ends when its context does, but hides its values. Otherwise a handler
// would take its caller's identity for its own, and pass its credentials on.
type withoutValues struct{ context.Context }

func (withoutValues) Value(any) any { return nil }

// endsWith is a handler's context, and its caller's. Package context looks for the
// AfterFunc method on the outermost context alone.
type endsWith struct {
	context.Context
	caller context.Context
}

// AfterFunc spares each context made from this one a goroutine to watch it.
func (e endsWith) AfterFunc(f func()) (stop func() bool) { return context.AfterFunc(e.caller, f) }
