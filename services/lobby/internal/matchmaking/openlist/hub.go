package openlist

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

const (
	maxSnapshot = 1000
	newestPage  = 10
	longestRead = 10 * time.Second
	// namesEvery is how often the hosts' names are checked.
	namesEvery = 2 * time.Second
)

// hub is the list while it has watchers. One goroutine owns it, and reads each
// announced match as it stands, so notices may be late, repeated or reordered.
type hub struct {
	*List
	open     map[string]*matchv1.Match
	watchers []*watcher
	// arrived have not had their snapshot yet.
	arrived []*watcher
}

// Run serves watchers until ctx ends. A failure ends their streams, and they
// start again from a snapshot.
func (l *List) Run(ctx context.Context) {
	for {
		select {
		case first := <-l.arrivals:
			h := &hub{List: l, open: map[string]*matchv1.Match{}, arrived: []*watcher{first}}
			err := h.serve(ctx)
			for _, w := range slices.Concat(h.watchers, h.arrived) {
				w.drop(err)
			}
		case <-ctx.Done():
			return
		}
	}
}

// serve returns when the last watcher has left.
func (h *hub) serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	changes, err := h.store.Watch(ctx, topic)
	if err != nil {
		return err
	}
	ticker := time.NewTicker(namesEvery)
	defer ticker.Stop()
	for err = h.addWatchers(ctx); err == nil && len(h.watchers) > 0; {
		select {
		case <-ticker.C:
			err = h.rename(ctx)
		case w := <-h.arrivals:
			h.arrived = append(h.arrived, w)
			err = h.addWatchers(ctx)
		case change, ok := <-changes:
			if !ok {
				return store.ErrClosed
			}
			err = h.refresh(ctx, strings.Fields(string(change.Notice)))
		}
	}
	return err
}

// addWatchers gives all who have arrived a snapshot. Only the first has the whole list
// read; later ones just its newest matches, whose notices may still be on their way.
func (h *hub) addWatchers(ctx context.Context) error {
	for more := true; more; {
		select {
		case w := <-h.arrivals:
			h.arrived = append(h.arrived, w)
		default:
			more = false
		}
	}
	if len(h.watchers) == 0 {
		if err := h.refresh(ctx, nil); err != nil {
			return err
		}
	} else if err := h.addNewest(ctx); err != nil {
		return err
	}
	matches := slices.SortedFunc(maps.Values(h.open), func(a, b *matchv1.Match) int { return byAge(b, a) })
	snapshot := &lobbyv1.LobbySnapshot{Matches: matches[:min(len(matches), maxSnapshot)]}
	for _, w := range h.arrived {
		if w.send([]*lobbyv1.LobbyEvent{{Kind: &lobbyv1.LobbyEvent_Snapshot{Snapshot: snapshot}}}) {
			h.watchers = append(h.watchers, w)
		}
	}
	h.arrived = nil
	return nil
}

// refresh reads the named matches, or the whole list if none is named, and tells
// the watchers what has changed.
func (h *hub) refresh(ctx context.Context, ids []string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, longestRead)
	defer cancel()
	var current map[string]*matchv1.Match
	if len(ids) > 0 {
		current, err = h.matches.Read(ctx, "", ids...)
	} else {
		current, err = h.read(ctx, 100, func(*matchv1.Match) bool { return false })
		ids = slices.Collect(maps.Keys(h.open))
	}
	if err == nil {
		h.apply(ids, current)
	}
	return err
}

// rename closes each match whose host has a new name, and opens it again with that.
func (h *hub) rename(ctx context.Context) error {
	renamed := map[string]*matchv1.Match{}
	for id, m := range h.open {
		named, err := h.names.Filled(ctx, m)
		if err != nil {
			return err
		} else if named != m {
			renamed[id] = named.(*matchv1.Match)
		}
	}
	h.apply(slices.Collect(maps.Keys(renamed)), nil)
	h.apply(nil, renamed)
	return nil
}

// addNewest reads the list from its newest match to the first that is known.
func (h *hub) addNewest(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, longestRead)
	defer cancel()
	newest, err := h.read(ctx, newestPage, func(last *matchv1.Match) bool { return h.open[last.GetId()] != nil })
	if err == nil {
		h.apply(nil, newest)
	}
	return err
}

// apply takes those of ids that are no longer open out of the list, adds those of
// current that are, and tells the watchers.
func (h *hub) apply(ids []string, current map[string]*matchv1.Match) {
	var events []*lobbyv1.LobbyEvent
	for _, id := range ids {
		if h.open[id] != nil && !isOpen(current[id]) {
			delete(h.open, id)
			events = append(events, &lobbyv1.LobbyEvent{Kind: &lobbyv1.LobbyEvent_Closed{Closed: &lobbyv1.MatchClosed{Id: id}}})
		}
	}
	for _, m := range slices.SortedFunc(maps.Values(current), byAge) {
		if h.open[m.GetId()] == nil && isOpen(m) {
			h.open[m.GetId()] = m
			events = append(events, &lobbyv1.LobbyEvent{Kind: &lobbyv1.LobbyEvent_Opened{Opened: m}})
		}
	}
	h.watchers = slices.DeleteFunc(h.watchers, func(w *watcher) bool { return !w.send(events) })
}

// read reads the list, newest first, until a page ends with a match that is enough.
func (h *hub) read(ctx context.Context, pageSize int32, enough func(*matchv1.Match) bool) (map[string]*matchv1.Match, error) {
	matches := map[string]*matchv1.Match{}
	for token := ""; ; {
		page, err := h.matches.ListMatches(ctx, &matchv1.ListMatchesRequest{PageSize: pageSize, PageToken: token})
		var last *matchv1.Match
		for _, last = range page.GetMatches() {
			matches[last.GetId()] = last
		}
		if token = page.GetNextPageToken(); token == "" || enough(last) {
			return matches, err
		}
	}
}

func isOpen(m *matchv1.Match) bool {
	return m.GetPhase() == matchv1.Phase_PHASE_OPEN && matchclient.Listed(m) && !matchclient.BothSeated(m)
}

func byAge(a, b *matchv1.Match) int {
	if order := a.GetCreateTime().AsTime().Compare(b.GetCreateTime().AsTime()); order != 0 {
		return order
	}
	return strings.Compare(a.GetId(), b.GetId())
}
