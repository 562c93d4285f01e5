package rpc

import "context"

// pacer holds back the messages of one stream.
type pacer struct {
	wait func(bytes int) error
	// paid is set while the next message need not wait. The first never does: it is
	// the answer to a read.
	paid bool
}

type pacerKey struct{}

// pace puts a pacer in the context of a stream that has a budget.
func (g guard) pace(ctx context.Context) context.Context {
	if g.Pace == nil {
		return ctx
	}
	wait := g.Pace(ctx)
	if wait == nil {
		return ctx
	}
	return context.WithValue(ctx, pacerKey{}, &pacer{wait: wait, paid: true})
}

// AwaitTurn waits until a stream's budget allows a message of about so many bytes,
// and lets its next message go at once. A handler whose messages are large and
// replace each other calls it before it picks one, so that it holds none while it waits.
func AwaitTurn(stream context.Context, bytes int) error {
	p, _ := stream.Value(pacerKey{}).(*pacer)
	if p == nil || p.paid {
		return nil
	}
	p.paid = true
	return p.wait(bytes)
}

func (p *pacer) before(message any) error {
	if p.paid {
		p.paid = false
		return nil
	}
	return p.wait(size(message))
}
