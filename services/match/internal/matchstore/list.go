package matchstore

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The lists of public online matches.
const (
	openList = "match-open-2"
	liveList = "match-live-2"
)

// A listed match's score is its creation time above these bits of its options,
// so a filter reads only the matches that pass it.
const (
	ratedShift = 0  // 1 bit
	rulesShift = 1  // 4 bits
	speedShift = 5  // 2 bits, counting from SPEED_BLITZ
	sizeShift  = 7  // 4 bits, counting from smallestSize
	timeShift  = 11 // 42 bits of Unix milliseconds

	smallestSize = 5
)

// maxScanned bounds the work of one page under a filter that few matches pass.
const (
	scanStep   = 200
	maxScanned = 10 * scanStep
)

func listOf(m *stored.Match) string {
	switch s := m.GetOptions(); {
	case s.GetPrivate() || s.GetMode() == matchv1.Mode_MODE_SOLO || m.GetPhase() == game.Finished:
		return ""
	case m.GetPhase() != game.Open:
		return liveList
	case m.GetArrangement() == nil:
		return openList
	default:
		return ""
	}
}

func listScore(m *stored.Match) int64 {
	s := m.GetOptions()
	score := m.GetCreateTime()<<timeShift | int64(s.GetBoardSize()-smallestSize)<<sizeShift |
		int64(wire.Speed(game.Control(s).Speed())-clockv1.Speed_SPEED_BLITZ)<<speedShift | int64(s.GetRules())<<rulesShift
	if s.GetRated() {
		score |= 1 << ratedShift
	}
	return score
}

func passes(score int64, filter *matchv1.ListMatchesRequest) bool {
	size, rules := smallestSize+int32(score>>sizeShift&15), gamev1.Rules(score>>rulesShift&15)
	speed := clockv1.Speed_SPEED_BLITZ + clockv1.Speed(score>>speedShift&3)
	return (filter.GetBoardSize() == 0 || filter.GetBoardSize() == size) &&
		(filter.GetSpeed() == 0 || filter.GetSpeed() == speed) &&
		(filter.GetRules() == 0 || filter.GetRules() == rules) &&
		(filter.Rated == nil || filter.GetRated() == (score>>ratedShift&1 == 1))
}

// List returns up to limit matches that pass the filter, newest first, and the
// entry that the next page follows if there may be one.
func (r *Matches) List(ctx context.Context, filter *matchv1.ListMatchesRequest, after *store.Entry, limit int) ([]*stored.Match, *store.Entry, error) {
	list := openList
	if filter.GetInProgress() {
		list = liveList
	}
	// One more than the page shows whether there is another.
	var found []store.Entry
	for scanned, step := 0, limit+1; len(found) <= limit && scanned < maxScanned; scanned, step = scanned+step, scanStep {
		entries, err := r.Store.Page(ctx, store.Query{Index: list, After: after, Descending: true, Limit: step})
		if err != nil {
			return nil, nil, err
		}
		for _, entry := range entries {
			if passes(entry.Score, filter) {
				found = append(found, entry)
			}
		}
		if len(entries) < step {
			after = nil
			break
		}
		after = &entries[step-1]
	}
	if len(found) > limit {
		found, after = found[:limit], &found[limit-1]
	}
	matches, err := r.GetMany(ctx, members(found))
	return slices.DeleteFunc(matches, func(m *stored.Match) bool { return listOf(m) != list }), after, err
}

func members(entries []store.Entry) []string {
	ids := make([]string, len(entries))
	for i, entry := range entries {
		ids[i] = entry.Member
	}
	return ids
}

// GetMany returns those of the matches that exist, in order.
func (r *Matches) GetMany(ctx context.Context, ids []string) ([]*stored.Match, error) {
	matches := make([]*stored.Match, len(ids))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for i, id := range ids {
		group.Go(func() (err error) {
			matches[i], err = r.Get(ctx, id)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(matches, func(m *stored.Match) bool { return m == nil }), nil
}
