package archive

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/archive/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// row is an archived entity, in the form that [store.Exporter] gives.
type row struct {
	store.Commit
	finishTime time.Time
}

func encode(c store.Commit) ([]byte, error) {
	entity := &stored.Entity{Value: c.Value}
	for _, a := range c.Appends {
		entity.Logs = append(entity.Logs, &stored.Log{Name: []byte(a.Log), Entries: a.Entries})
	}
	for _, e := range c.Own {
		entity.Own = append(entity.Own, &stored.Entry{Index: []byte(e.Index), Member: []byte(e.Member), Score: e.Score})
	}
	return store.Marshal(entity)
}

func (r *row) decode(data []byte) error {
	entity := &stored.Entity{}
	err := store.Unmarshal(data, entity)
	r.Value = entity.GetValue()
	for _, log := range entity.GetLogs() {
		r.Appends = append(r.Appends, store.Append{Log: string(log.GetName()), Entries: log.GetEntries()})
	}
	for _, e := range entity.GetOwn() {
		r.Own = append(r.Own, store.IndexChange{Index: string(e.GetIndex()), Member: string(e.GetMember()), Score: e.GetScore()})
	}
	return err
}

// conflicts reports whether a commit rests on anything but this entity.
func (r row) conflicts(c store.Commit) bool {
	return r.Version != c.Version || len(c.ExpectedValue) > 0 && !bytes.Equal(r.Value, c.ExpectedValue) ||
		c.FailIfMember.Index != "" && len(r.scores(c.FailIfMember.Index, c.FailIfMember.Member)) > 0
}

func (r row) readLog(log string, after, limit int) [][]byte {
	for _, a := range r.Appends {
		if a.Log == log {
			entries := a.Entries[min(max(after, 0), len(a.Entries)):]
			return entries[:min(max(limit, 0), len(entries))]
		}
	}
	return nil
}

func (r row) scores(index string, members ...string) map[string]int64 {
	scores := map[string]int64{}
	for _, e := range r.Own {
		if e.Index == index && slices.Contains(members, e.Member) {
			scores[e.Member] = e.Score
		}
	}
	return scores
}

func (r row) page(q store.Query) (page []store.Entry) {
	order := func(a, b store.Entry) int {
		if q.Descending {
			a, b = b, a
		}
		return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Member, b.Member))
	}
	for _, own := range r.Own {
		if e := (store.Entry{Member: own.Member, Score: own.Score}); own.Index == q.Index && (q.After == nil || order(e, *q.After) > 0) {
			page = append(page, e)
		}
	}
	slices.SortFunc(page, order)
	return page[:min(max(q.Limit, 0), len(page))]
}
