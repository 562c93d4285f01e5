// Package limit holds callers to the rates and counts that the deployment
// allows. It sits in front of each service, so it binds REST and gRPC alike, and
// it counts in the store, so that more replicas give a caller no more.
package limit

import (
	"cmp"
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// rule lets a caller make burst calls at once, and then one each interval.
type rule struct {
	// what names the calls in a refusal, and in the key that counts them.
	what      *words.Message
	burst     int
	interval  time.Duration
	byAddress bool
	// batch is how many calls a replica draws from the store at a time, so that
	// most of them cost no write.
	batch int
}

// The bursts let a class of 40 behind one router come as guests, sign up, and
// mistype their names and passwords a few times each.
var rules = map[apiv1.Rate]*rule{
	apiv1.Rate_RATE_LOGINS:   {what: words.New("calls.logins", "logins"), burst: 240, interval: 2 * time.Second, byAddress: true, batch: 1},
	apiv1.Rate_RATE_SIGN_UPS: {what: words.New("calls.signUps", "sign-ups"), burst: 200, interval: 5 * time.Second, byAddress: true, batch: 1},
	apiv1.Rate_RATE_MOVES:    {what: words.New("calls.moves", "moves"), burst: 500, interval: 50 * time.Millisecond, batch: 20},
	apiv1.Rate_RATE_EDITS:    {what: words.New("calls.edits", "changes to boards"), burst: 500, interval: 50 * time.Millisecond, batch: 20},
	apiv1.Rate_RATE_OFFERS:   {what: words.New("calls.offers", "new matches, tickets, challenges and boards"), burst: 60, interval: 2 * time.Second, batch: 1},
	apiv1.Rate_RATE_THINKING: {what: words.New("calls.thinking", "hints, estimates and reviews"), burst: 30, interval: 2 * time.Second, batch: 1},
	apiv1.Rate_RATE_REPORTS:  {what: words.New("calls.reports", "reports"), burst: 10, interval: time.Minute, batch: 1},
	apiv1.Rate_RATE_EXPORTS:  {what: words.New("calls.exports", "pages of your data"), burst: 30, interval: 2 * time.Second, batch: 1},
}

// Limiter is one process's part in the limits. It is safe for concurrent use.
type Limiter struct {
	store store.Store
	flood *Flood
	// drawn is the calls or bytes drawn from the store and not yet used, by key.
	drawn          perClient[uint64, *atomic.Int64]
	reads, answers perClient[netip.Addr, *reader]
	crowd          crowd
	// What streams have sent to each address, and to each account.
	streamedAt, messagesAt perClient[netip.Addr, *rate.Limiter]
	streamedTo             perClient[string, *rate.Limiter]

	mu      sync.Mutex
	holders map[uint64]*holder
}

// New returns a limiter. The store may be nil in a process that runs neither
// the lobby nor the match service.
func New(s store.Store) *Limiter {
	return &Limiter{
		store: s, flood: NewFlood(), holders: map[uint64]*holder{}, crowd: crowd{held: map[seat]int{}},
		drawn:      newPerClient[uint64](func() *atomic.Int64 { return new(atomic.Int64) }),
		reads:      newReaders(readRate, readBurst),
		answers:    newReaders(answerRate, answerBurst),
		streamedAt: newBuckets[netip.Addr](addressStreamRate, addressStreamBurst),
		messagesAt: newBuckets[netip.Addr](messageRate, messageBurst),
		streamedTo: newBuckets[string](accountStreamRate, accountStreamBurst),
	}
}

// Allow refuses a call that is past a limit. A stream counts until ctx ends. A
// key speaks for many users from one address, so only its streams are counted,
// and the calls that guess at a password or make an account.
func (l *Limiter) Allow(ctx context.Context, method string) error {
	origin, caller := rpc.OriginOf(ctx), auth.From(ctx)
	if !origin.Gateway && caller.Key == "" {
		if err := l.flood.Allow(origin.Address); err != nil {
			return err
		}
	}
	rate, who := policy.Of(method).Rate, cmp.Or(caller.ID, caller.Key)
	switch r := rules[rate]; {
	case l.store == nil:
		return nil
	case rate == apiv1.Rate_RATE_STREAMS && caller.Key != "":
		return l.hold(ctx, who, accountStreams)
	case rate == apiv1.Rate_RATE_STREAMS && who != "":
		if err := l.crowd.hold(ctx, origin.Address, who); err != nil {
			return err
		}
		return l.hold(ctx, who, accountStreams)
	case rate == apiv1.Rate_RATE_STREAMS:
		return l.hold(ctx, AddressOf(ctx), addressStreams)
	case r == nil, caller.Key != "" && !r.byAddress:
		return nil
	case r.byAddress, who == "":
		return l.spend(ctx, r, AddressOf(ctx))
	default:
		return l.spend(ctx, r, who)
	}
}
