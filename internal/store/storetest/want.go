package storetest

import (
	"errors"
	"slices"

	"github.com/tengen-go/tengen/internal/store"
)

func (s subject) wantError(got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Fatalf("got the error %v, want %v", got, want)
	}
}

func (s subject) wantEntity(key store.Key, version int64, value string) {
	s.Helper()
	got, err := s.store.Get(s.Context(), key)
	s.must(err)
	if got.Version != version || string(got.Value) != value {
		s.Fatalf("%q is %.50q at version %d, want %.50q at %d", key, got.Value, got.Version, value, version)
	}
}

func (s subject) wantNoEntity(key store.Key) {
	s.Helper()
	_, err := s.store.Get(s.Context(), key)
	s.wantError(err, store.ErrNotFound)
}

func (s subject) wantLog(key store.Key, log string, after, limit int, want ...string) {
	s.Helper()
	got, err := s.store.ReadLog(s.Context(), key, log, after, limit)
	s.must(err)
	if !slices.EqualFunc(got, want, func(a []byte, b string) bool { return string(a) == b }) {
		s.Fatalf("log %q after %d, limit %d, is %q, want %q", log, after, limit, got, want)
	}
}

func (s subject) wantPage(q store.Query, want ...store.Entry) {
	s.Helper()
	got, err := s.store.Page(s.Context(), q)
	s.must(err)
	if !slices.Equal(got, want) {
		s.Fatalf("the page after %#v (descending %t, limit %d) is\n%#v, want\n%#v", q.After, q.Descending, q.Limit, got, want)
	}
}

func entry(member string, score int64) store.Entry { return store.Entry{Member: member, Score: score} }

func appendTo(log string, entries ...string) store.Append {
	a := store.Append{Log: log}
	for _, e := range entries {
		a.Entries = append(a.Entries, []byte(e))
	}
	return a
}

// everything is a commit that writes text to every part of an entity.
func (s subject) everything(key store.Key, version int64, text string) store.Commit {
	return store.Commit{
		Key: key, Version: version, Value: []byte(text), Notice: []byte(text),
		Appends: []store.Append{appendTo("log", text)},
		Own:     []store.IndexChange{{Index: "own", Member: text, Score: 1}},
		Shared:  []store.IndexChange{{Index: s.name, Score: int64(len(text))}},
	}
}

// wantOnly checks that an entity holds one commit of everything, and no more.
func (s subject) wantOnly(key store.Key, text string) {
	s.Helper()
	s.wantEntity(key, 1, text)
	s.wantLog(key, "log", 0, 10, text)
	s.wantPage(store.Query{Owner: key, Index: "own", Limit: 10}, entry(text, 1))
	s.wantPage(store.Query{Index: s.name, Limit: 10}, entry(key.ID, int64(len(text))))
	if n, err := s.store.Count(s.Context(), s.name); n != 1 || err != nil {
		s.Fatalf("the shared index counts %d entries (%v), want 1", n, err)
	}
}
