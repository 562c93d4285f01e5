package roster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// A shared index orders its members by a number, which has room for six bytes of a
// name. So a folded name is cut into pieces of six, and is in one index for each:
// named after the pieces before, and scored by the piece itself.
const (
	pieceSize  = 6
	mostPieces = 4
)

// piece returns the index and the score of a folded name's piece number n, with
// any bytes that it lacks taken as fill.
func piece(folded string, n int, fill byte) (index string, score int64) {
	before := sha256.Sum256([]byte(folded[:n*pieceSize]))
	for i := n * pieceSize; i < (n+1)*pieceSize; i++ {
		if score <<= 8; i < len(folded) {
			score |= int64(folded[i])
		} else {
			score |= int64(fill)
		}
	}
	return "names " + hex.EncodeToString(before[:8]), score
}

func pieces(folded string) int { return min((len(folded)+pieceSize-1)/pieceSize, mostPieces) }

// Search returns a page of the accounts whose name starts with prefix, and the
// token of the next page.
func (r Roster) Search(ctx context.Context, prefix string, page paging.Request) ([]*stored.Account, string, error) {
	folded := fold(prefix)
	if folded == "" {
		return nil, "", fault.Invalid("prefix", "must hold more than spaces")
	}
	index, lowest := piece(folded, pieces(folded)-1, 0)
	_, highest := piece(folded, pieces(folded)-1, 0xff)
	after, err := paging.After(index, page.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	size, next := paging.Size(page), ""
	entries, err := r.Store.Page(ctx, store.Query{Index: index, After: cmp.Or(after, &store.Entry{Score: lowest}), Limit: size + 1})
	if err != nil {
		return nil, "", err
	}
	if entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return e.Score > highest }); len(entries) > size {
		entries, next = entries[:size], paging.Token(index, entries[size-1])
	}
	accounts, err := r.ReadLive(ctx, paging.Members(entries))
	accounts = slices.DeleteFunc(accounts, func(a *stored.Account) bool { return !strings.HasPrefix(fold(a.GetName()), folded) })
	slices.SortFunc(accounts, func(a, b *stored.Account) int { return strings.Compare(fold(a.GetName()), fold(b.GetName())) })
	return accounts, next, err
}
