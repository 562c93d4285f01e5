package stream

import (
	"context"
	"slices"
	"sync"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

const (
	// refollowAfter is the pause before a match whose stream broke is followed again.
	refollowAfter = 250 * time.Millisecond
	// mostUnsent is how many lines of a match's chat wait for a slow stream.
	mostUnsent = 20
)

type view = matchv1.FollowMatchAndChatResponse

// Followers follows each of an account's matches once, however many streams the
// account has open on this replica. The zero Followers is ready to use.
type Followers struct {
	mu  sync.Mutex
	all map[seat]*follower
	// snapshots has an account read its matches for one new stream at a time.
	snapshots turns
}

type seat struct{ accountID, matchID string }

type follower struct {
	stop    context.CancelFunc
	latest  *matchv1.Match
	readers map[*mailbox]bool
}

// mailbox holds what a stream has yet to be told: one view of each match at most.
// It is guarded by the mutex of its Followers.
type mailbox struct {
	unread []*view
	ready  chan struct{}
}

func (b *mailbox) put(v *view) {
	i := slices.IndexFunc(b.unread, func(old *view) bool { return old.GetMatch().GetId() == v.GetMatch().GetId() })
	if i < 0 {
		b.unread = append(b.unread, v)
	} else {
		chat := slices.Concat(b.unread[i].GetMessages(), v.GetMessages())
		b.unread[i] = &view{Match: v.GetMatch(), Messages: chat[max(len(chat)-mostUnsent, 0):], Renamed: v.GetRenamed() || b.unread[i].GetRenamed()}
	}
	select {
	case b.ready <- struct{}{}:
	default:
	}
}

func (f *Followers) take(b *mailbox) []*view {
	f.mu.Lock()
	defer f.mu.Unlock()
	unread := b.unread
	b.unread = nil
	return unread
}

// join puts a match's latest view and each later one in a mailbox, until leave.
func (f *Followers) join(control matchv1.ControlServiceClient, s seat, b *mailbox) {
	f.mu.Lock()
	defer f.mu.Unlock()
	one := f.all[s]
	if one == nil {
		ctx, stop := context.WithCancel(context.Background())
		one = &follower{stop: stop, readers: map[*mailbox]bool{}}
		if f.all == nil {
			f.all = map[seat]*follower{}
		}
		f.all[s] = one
		go f.run(ctx, control, s, one)
	}
	one.readers[b] = true
	if one.latest != nil {
		b.put(&view{Match: one.latest})
	}
}

func (f *Followers) leave(s seat, b *mailbox) {
	f.mu.Lock()
	defer f.mu.Unlock()
	one := f.all[s]
	if delete(one.readers, b); len(one.readers) == 0 {
		one.stop()
		delete(f.all, s)
	}
}

func (f *Followers) run(ctx context.Context, control matchv1.ControlServiceClient, s seat, one *follower) {
	for {
		if err := f.relay(ctx, control, s, one); err == nil || fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
			return
		}
		select {
		case <-time.After(refollowAfter):
		case <-ctx.Done():
			return
		}
	}
}

// relay hands each view of a match to its readers, until the match has finished.
func (f *Followers) relay(ctx context.Context, control matchv1.ControlServiceClient, s seat, one *follower) error {
	views, err := control.FollowMatchAndChat(ctx, &matchv1.FollowMatchAndChatRequest{Id: s.matchID, AccountId: s.accountID})
	if err != nil {
		return err
	}
	for {
		v, err := views.Recv()
		if err != nil {
			return err
		}
		f.mu.Lock()
		one.latest = v.GetMatch()
		for b := range one.readers {
			b.put(v)
		}
		f.mu.Unlock()
		if matchclient.Over(v.GetMatch()) {
			return nil
		}
	}
}
