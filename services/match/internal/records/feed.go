package records

import (
	"cmp"
	"context"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// backlog is how much news a match keeps for watchers that are busy. One that
// is further behind reads the log.
const backlog = 8

// feeds holds a topic for each match that is watched on this replica.
type feeds struct {
	mu     sync.Mutex
	topics map[string]*topic
}

// topic hears and decodes the changes to one match, once for all its watchers.
type topic struct {
	// feeds is guarded by the mutex of [feeds].
	feeds int
	stop  context.CancelFunc
	// ready is closed once the store has been asked to tell of changes.
	ready chan struct{}

	mu sync.Mutex
	// count news have come. Number n is at n%backlog, while it is among the last.
	count  int
	latest [backlog]*News
	// more is closed when there is other news, or an error.
	more chan struct{}
	err  error
}

// Feed is one watcher's place in the changes to a match.
type Feed struct {
	topic *topic
	next  int
}

// Follow returns a feed of every change to a match from now until ctx ends.
func (r *Records) Follow(ctx context.Context, id string) (*Feed, error) {
	t := r.join(id)
	context.AfterFunc(ctx, func() { r.leave(id, t) })
	select {
	case <-t.ready:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return &Feed{topic: t, next: t.count}, t.err
}

func (r *Records) join(id string) *topic {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	t := r.feeds.topics[id]
	if t == nil {
		ctx, stop := context.WithCancel(context.Background())
		t = &topic{stop: stop, ready: make(chan struct{}), more: make(chan struct{})}
		if r.feeds.topics == nil {
			r.feeds.topics = map[string]*topic{}
		}
		r.feeds.topics[id] = t
		go r.listen(ctx, id, t)
	}
	t.feeds++
	return t
}

func (r *Records) leave(id string, t *topic) {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	if t.feeds--; t.feeds == 0 {
		r.retire(id, t)
	}
}

// retire makes the match's next watcher start a new topic.
func (r *Records) retire(id string, t *topic) {
	t.stop()
	if r.feeds.topics[id] == t {
		delete(r.feeds.topics, id)
	}
}

func (r *Records) listen(ctx context.Context, id string, t *topic) {
	changes, err := r.Store.Watch(ctx, Key(id))
	t.err = err
	close(t.ready)
	for err == nil {
		var news *News
		if change, open := <-changes; !open {
			err = cmp.Or(ctx.Err(), store.ErrClosed)
		} else if news, err = r.hear(ctx, id, change); err == nil {
			t.publish(news, nil)
		}
	}
	r.feeds.mu.Lock()
	r.retire(id, t)
	r.feeds.mu.Unlock()
	t.publish(nil, err)
}

func (r *Records) hear(ctx context.Context, id string, change store.Change) (*News, error) {
	notice := &stored.Notice{}
	if change.Notice != nil && proto.Unmarshal(change.Notice, notice) == nil {
		return &News{Notice: notice}, nil
	}
	m, err := r.Get(ctx, id)
	return NewsOf(m), err
}

func (t *topic) publish(news *News, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.err = err; err == nil {
		t.latest[t.count%backlog] = news
		t.count++
	}
	close(t.more)
	t.more = make(chan struct{})
}

// Next waits for news that is no older than the match as the caller knows it.
// Any number of changes may have been merged into it. If the match has been
// deleted, the news has none.
func (f *Feed) Next(ctx context.Context, known *stored.Match) (*News, error) {
	for {
		news, more, err := f.take()
		switch {
		case err != nil:
			return nil, err
		case news == nil:
			select {
			case <-more:
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		case news.GetMatch() == nil || news.GetMatch().GetSeq() >= known.GetSeq():
			return news, nil
		}
	}
}

func (f *Feed) take() (news *News, more <-chan struct{}, err error) {
	t := f.topic
	t.mu.Lock()
	defer t.mu.Unlock()
	if f.next == t.count {
		return nil, t.more, t.err
	}
	f.next = max(f.next, t.count-backlog) + 1
	return t.latest[(f.next-1)%backlog], nil, nil
}
