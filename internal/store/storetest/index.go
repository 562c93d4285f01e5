package storetest

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/store"
)

func scoresAreExact(s subject) {
	key := s.key("a")
	s.commit(store.Commit{Key: key, Own: []store.IndexChange{
		{Index: "own", Member: "most", Score: store.MaxScore},
		{Index: "own", Member: "least", Score: -store.MaxScore},
		{Index: "own", Member: "", Score: 5},
		{Index: "own", Member: "", Score: 0},
		{Index: "own", Member: "gone", Score: 1},
		{Index: "own", Member: "gone", Remove: true},
		{Index: "own", Member: "never", Remove: true},
		{Index: "other", Member: "elsewhere", Score: 1},
	}})
	got, err := s.store.Scores(s.Context(), key, "own", "most", "gone", "least", "", "never", "elsewhere")
	s.must(err)
	if want := map[string]int64{"most": store.MaxScore, "least": -store.MaxScore, "": 0}; !maps.Equal(got, want) {
		s.Errorf("got the scores %v, want %v", got, want)
	}
	if got, err := s.store.Scores(s.Context(), key, "own"); err != nil || len(got) != 0 {
		s.Errorf("asked for no scores, and got %v, %v", got, err)
	}
	after := entry("zzz", store.MaxScore-1)
	s.wantPage(store.Query{Owner: key, Index: "own", After: &after, Limit: 10}, entry("most", store.MaxScore))
}

// randomEntry draws from so few scores and letters that there are many ties, and
// many members that begin with another. The letters sort differently as bytes
// than in any locale.
func randomEntry(random *rand.Rand) store.Entry {
	const letters = "\x00Bab\xff"
	member := make([]byte, 1+random.IntN(4))
	for i := range member {
		member[i] = letters[random.IntN(len(letters))]
	}
	return entry(string(member), random.Int64N(5)-2)
}

func ownIndexPagesInOrder(s subject) {
	key := s.key("a")
	var version int64
	checkPages(s, key, func(change store.IndexChange) {
		s.commit(store.Commit{Key: key, Version: version, Own: []store.IndexChange{change}})
		version++
	})
}

func sharedIndexPagesInOrder(s subject) {
	versions := map[string]int64{}
	checkPages(s, store.Key{}, func(change store.IndexChange) {
		id := change.Member
		change.Member = "ignored"
		s.commit(store.Commit{Key: s.key(id), Version: versions[id], Shared: []store.IndexChange{change}})
		versions[id]++
	})
}

// checkPages makes random changes, and compares random pages with a sorted slice.
func checkPages(s subject, owner store.Key, apply func(store.IndexChange)) {
	random := rand.New(rand.NewPCG(1, 2))
	scores := map[string]int64{}
	s.wantPage(store.Query{Owner: owner, Index: s.name, Descending: true, Limit: 10})
	for range 400 {
		e, remove := randomEntry(random), random.IntN(6) == 0
		apply(store.IndexChange{Index: s.name, Member: e.Member, Score: e.Score, Remove: remove})
		scores[e.Member] = e.Score
		if remove {
			delete(scores, e.Member)
		}
	}
	var all []store.Entry
	for member, score := range scores {
		all = append(all, entry(member, score))
	}
	slices.SortFunc(all, ascending)
	limits := []int{0, 1, 2, 7, 50, len(all), math.MaxInt}
	for range 200 {
		absent, present, lowest, highest := randomEntry(random), all[random.IntN(len(all))], entry("", math.MinInt64), entry("", math.MaxInt64)
		starts := []*store.Entry{nil, &absent, &absent, &present, &present, &lowest, &highest}
		q := store.Query{
			Owner: owner, Index: s.name, Descending: random.IntN(2) == 0,
			After: starts[random.IntN(len(starts))], Limit: limits[random.IntN(len(limits))],
		}
		s.wantPage(q, pageOf(all, q)...)
	}
}

func ascending(a, b store.Entry) int {
	return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Member, b.Member))
}

func pageOf(sorted []store.Entry, q store.Query) []store.Entry {
	page, sign := slices.Clone(sorted), 1
	if q.Descending {
		slices.Reverse(page)
		sign = -1
	}
	page = slices.DeleteFunc(page, func(e store.Entry) bool { return q.After != nil && sign*ascending(e, *q.After) <= 0 })
	return page[:min(len(page), q.Limit)]
}
