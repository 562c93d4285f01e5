// Package bench loads a deployment with games, played at a set rate and watched,
// and reports how long the moves took.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

// setUpAtOnce is how many tables are set up or cleared at a time.
const setUpAtOnce = 16

// Config describes a load.
type Config struct {
	// Server says where the deployment is.
	Server client.Config
	// Games are played in turn, again and again. Each must be playable.
	Games []corpus.Game
	// Matches is how many are under way at once.
	Matches int
	// Watchers is how many streams follow each match. The first two are its players'.
	Watchers int
}

// Load is a set of matches under way.
type Load struct {
	config Config
	tables []*table
	dealt  atomic.Int64
	tally  atomic.Pointer[tally]
}

// tally is what one run has seen.
type tally struct {
	moves, events Delays
	mu            sync.Mutex
	failures      map[string]int
}

func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.failures[fault.ReasonOf(err).String()]++
}

func (t *tally) failed() (byReason map[string]int, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, n := range t.failures {
		total += n
	}
	return maps.Clone(t.failures), total
}

// Start logs the players in and starts the matches and their streams. The caller
// must [Load.Close] the result.
func Start(ctx context.Context, config Config) (*Load, error) {
	// A retry would hide a failure.
	config.Server.Patience = -1
	if config.Server.HTTPClient == nil {
		config.Server.HTTPClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: config.Matches}}
	}
	l := &Load{config: config, tables: make([]*table, config.Matches)}
	l.tally.Store(&tally{failures: map[string]int{}})
	group, setUp := errgroup.WithContext(ctx)
	group.SetLimit(setUpAtOnce)
	for i := range l.tables {
		l.tables[i] = &table{load: l}
		group.Go(func() error { return l.tables[i].seat(setUp) })
	}
	if err := group.Wait(); err != nil {
		return nil, errors.Join(err, l.Close(ctx))
	}
	return l, nil
}

// Run plays moves at a rate a second, and writes its progress once a second.
func (l *Load) Run(ctx context.Context, rate float64, duration time.Duration, progress io.Writer) Report {
	t, start := &tally{failures: map[string]int{}}, time.Now()
	l.tally.Store(t)
	done := make(chan struct{})
	go func() {
		defer close(done)
		Pace(ctx, rate, duration, len(l.tables), func(lane int, due time.Time) { l.tables[lane].move(ctx, due) })
	}()
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_, failed := t.failed()
			fmt.Fprintf(progress, "%v of %v: %d moves, %d events, %d failures\n",
				time.Since(start).Round(time.Second), duration, t.moves.Count(), t.events.Count(), failed)
		case <-done:
			return l.report(ctx, t, rate, time.Since(start))
		}
	}
}

func (l *Load) report(ctx context.Context, t *tally, rate float64, took time.Duration) Report {
	late, cancel := context.WithTimeout(ctx, eventPatience)
	defer cancel()
	for _, table := range l.tables {
		table.awaitWatchers(late)
	}
	r := Report{
		Matches: len(l.tables), Watchers: l.config.Watchers, Seconds: took.Seconds(), Rate: rate,
		Achieved: float64(t.moves.Count()) / took.Seconds(), Moves: t.moves.Percentiles(), Events: t.events.Percentiles(),
	}
	r.MissedEvents = max(0, r.Moves.Count*r.Watchers-r.Events.Count)
	r.Failures, _ = t.failed()
	return r
}

// Close resigns the matches that are under way, and closes the connections.
func (l *Load) Close(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	var group errgroup.Group
	group.SetLimit(setUpAtOnce)
	for _, t := range l.tables {
		group.Go(func() error { return t.leave(ctx) })
	}
	return group.Wait()
}

// deal returns the next game to play.
func (l *Load) deal() corpus.Game {
	return l.config.Games[int(l.dealt.Add(1)-1)%len(l.config.Games)]
}
