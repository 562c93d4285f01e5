// Package openlist tells the watchers of the lobby which matches are open. A
// replica keeps one copy of the list, and only while someone is watching.
package openlist

import (
	"context"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// backlog is how many batches of events wait for a watcher before it is dropped.
const backlog = 64

// topic is an entity that never exists: deleting it only hands a notice to every
// replica, and cannot conflict.
var topic = store.Key{Kind: "lobby", ID: "open"}

var errSlow = fault.Refused(apiv1.Reason_UNAVAILABLE, "stream.tooSlow", "The stream was read too slowly; open it again.")

// List is the list of open matches.
type List struct {
	store    store.Store
	names    *account.Names
	matches  *matchclient.Client
	arrivals chan *watcher
}

type watcher struct {
	batches chan []*lobbyv1.LobbyEvent
	gone    <-chan struct{}
	drop    context.CancelCauseFunc
}

// New returns a list, which serves watchers once [List.Run] is running.
func New(s store.Store, names *account.Names, matches *matchclient.Client) *List {
	return &List{store: s, names: names, matches: matches, arrivals: make(chan *watcher)}
}

// Announce tells every replica that these matches may have opened or closed.
func (l *List) Announce(ctx context.Context, ids []string) error {
	if len(ids) == 0 {
		return nil
	}
	return l.store.Commit(ctx, store.Commit{Key: topic, Delete: true, Notice: []byte(strings.Join(ids, " "))})
}

// watchAll is [List.Watch] with no match left out.
func (l *List) watchAll(ctx context.Context, send func(*lobbyv1.LobbyEvent) error) error {
	ctx, drop := context.WithCancelCause(ctx)
	defer drop(nil)
	w := &watcher{batches: make(chan []*lobbyv1.LobbyEvent, backlog), gone: ctx.Done(), drop: drop}
	for arrivals := l.arrivals; ; {
		select {
		case arrivals <- w:
			arrivals = nil
		case batch := <-w.batches:
			for _, event := range batch {
				if err := send(&lobbyv1.LobbyEvent{Time: timestamppb.New(time.Now()), Kind: event.GetKind()}); err != nil {
					return err
				}
			}
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// send hands events to the watcher without waiting, and reports whether it is
// still there.
func (w *watcher) send(events []*lobbyv1.LobbyEvent) bool {
	select {
	case <-w.gone:
		return false
	default:
	}
	if len(events) == 0 {
		return true
	}
	select {
	case w.batches <- events:
		return true
	default:
		w.drop(errSlow)
		return false
	}
}
