package matchstore

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"go.opentelemetry.io/otel/propagation"

	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Update is a match after a change, with the events of the change if they are at
// hand. A replica's watchers share it, and must not alter the notice.
type Update struct {
	*stored.Notice
	// Shared keeps what one watcher has made of the update, for the others.
	Shared sync.Map
	// Sends counts the watchers that have taken it up.
	Sends atomic.Int32
}

// UpdateOf returns a match, or the lack of one, as an update with no events.
func UpdateOf(m *stored.Match) *Update { return &Update{Notice: &stored.Notice{Match: m}} }

const traceHeader = "traceparent"

func notice(ctx context.Context, g *game.Game) *stored.Notice {
	trace := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, trace)
	return &stored.Notice{
		Match: g.Match, SendTime: time.Now().UnixMicro(), Trace: trace[traceHeader],
		Public: g.Added[game.PublicLog], Black: g.Added[game.BlackLog], White: g.Added[game.WhiteLog], Spectators: g.Added[game.SpectatorLog],
	}
}

// InTrace returns ctx within the trace of the call that made the change.
func (n *Update) InTrace(ctx context.Context) context.Context {
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{traceHeader: n.GetTrace()})
}
