package directory

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Search returns a page of the accounts whose name [account.Matches] prefix, and the
// token of the next page.
func (d Directory) Search(ctx context.Context, prefix string, page paging.Request) ([]*stored.Account, string, error) {
	folded := account.Fold(prefix)
	if folded == "" {
		return nil, "", fault.BadField("prefix", "search.blank", "must hold more than spaces")
	}
	index, lowest, highest := account.SearchRange(folded)
	after, err := paging.After(index, page.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	size, next := paging.Size(page), ""
	entries, err := d.Store.Page(ctx, store.Query{Index: index, After: cmp.Or(after, &store.Entry{Score: lowest}), Limit: size + 1})
	if err != nil {
		return nil, "", err
	}
	if entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return e.Score > highest }); len(entries) > size {
		entries, next = entries[:size], paging.Token(index, entries[size-1])
	}
	accounts, err := d.ReadLive(ctx, paging.Members(entries))
	accounts = slices.DeleteFunc(accounts, func(a *stored.Account) bool { return !account.Matches(a.GetName(), folded) })
	slices.SortFunc(accounts, func(a, b *stored.Account) int {
		return strings.Compare(account.Fold(a.GetName()), account.Fold(b.GetName()))
	})
	return accounts, next, err
}
