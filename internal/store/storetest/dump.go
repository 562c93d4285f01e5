package storetest

import (
	"errors"
	"strconv"

	"github.com/tengen-go/tengen/internal/store"
)

func dumpRecreatesEverything(s subject) {
	key, large := s.key("a:log:%3A\x00"), s.key("large")
	s.commit(s.everything(key, 0, "text"))
	c := store.Commit{Key: large}
	var texts []string
	var entries []store.Entry
	for i := range 2500 {
		texts, entries = append(texts, strconv.Itoa(i)), append(entries, entry(strconv.Itoa(i), int64(i-9)))
		c.Own = append(c.Own, store.IndexChange{Index: "a:b", Member: texts[i], Score: entries[i].Score})
	}
	c.Appends = []store.Append{appendTo("a:b", texts...)}
	s.commit(c)

	var dump []store.Commit
	s.must(s.store.Dump(s.Context(), func(c store.Commit) error {
		if c.Key.Kind == s.name || len(c.Shared) == 1 && c.Shared[0].Index == s.name {
			dump = append(dump, c)
		}
		return nil
	}))
	enough := errors.New("enough")
	s.wantError(s.store.Dump(s.Context(), func(store.Commit) error { return enough }), enough)

	s.commit(store.Commit{Key: key, Version: 1, Delete: true, Shared: []store.IndexChange{{Index: s.name, Remove: true}}})
	s.commit(store.Commit{Key: large, Version: 1, Delete: true})
	for _, c := range dump {
		s.commit(c)
	}
	s.wantOnly(key, "text")
	s.wantEntity(large, 1, "")
	s.wantLog(large, "a:b", 0, 9999, texts...)
	s.wantPage(store.Query{Owner: large, Index: "a:b", Limit: 9999}, entries...)
}
