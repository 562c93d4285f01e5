// Package paging turns a place in a sorted index into a page token, and back.
package paging

import (
	"context"
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	usualSize   = 20
	largestSize = 100
)

// Request asks for a page.
type Request interface {
	GetPageSize() int32
	GetPageToken() string
}

// Size returns how many entries the request gets at most.
func Size(r Request) int {
	if r.GetPageSize() <= 0 {
		return usualSize
	}
	return min(int(r.GetPageSize()), largestSize)
}

// Token returns the token of the page that follows an entry of the named list.
func Token(list string, last store.Entry) string {
	return base64.RawURLEncoding.EncodeToString([]byte(list + " " + strconv.FormatInt(last.Score, 10) + " " + last.Member))
}

// After is the inverse of [Token]. It returns nil for the first page.
func After(list, token string) (*store.Entry, error) {
	if token == "" {
		return nil, nil
	}
	text, _ := base64.RawURLEncoding.DecodeString(token)
	digits, member, _ := strings.Cut(strings.TrimPrefix(string(text), list+" "), " ")
	score, _ := strconv.ParseInt(digits, 10, 64)
	last := store.Entry{Member: member, Score: min(max(score, -store.MaxScore), store.MaxScore)}
	// Whatever went wrong above, the entry does not spell the token again.
	if Token(list, last) != token {
		return nil, fault.BadField("pageToken", "request.pageToken", "must be the nextPageToken of an earlier page of this list")
	}
	return &last, nil
}

// Descend returns the page of an index that the request asks for, highest score
// first, and the token of the next page if there is one.
func Descend(ctx context.Context, s store.Store, owner store.Key, index string, r Request) ([]store.Entry, string, error) {
	return Page(ctx, s, store.Query{Owner: owner, Index: index, Descending: true}, r)
}

// Page is [Descend] for any query. It sets the query's After and Limit.
func Page(ctx context.Context, s store.Store, q store.Query, r Request) (_ []store.Entry, next string, err error) {
	if q.After, err = After(q.Index, r.GetPageToken()); err != nil {
		return nil, "", err
	}
	size := Size(r)
	q.Limit = size + 1
	entries, err := s.Page(ctx, q)
	if err != nil || len(entries) <= size {
		return entries, "", err
	}
	return entries[:size], Token(q.Index, entries[size-1]), nil
}

// Members returns the entries' members, in order.
func Members(entries []store.Entry) []string {
	members := make([]string, len(entries))
	for i, e := range entries {
		members[i] = e.Member
	}
	return members
}
