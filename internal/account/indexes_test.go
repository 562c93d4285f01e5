package account

import (
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func TestAnOlderAccountGetsThePairEntriesOfANewOne(t *testing.T) {
	byIndex := func(a, b store.IndexChange) int { return strings.Compare(a.Index, b.Index) }
	for name, pairs := range map[string]int{"김철수": 2, "山田・太郎": 2, "Ann": 0, "": 0} {
		a := &stored.Account{Name: name, Kind: lobbyv1.AccountKind_ACCOUNT_KIND_PASSWORD}
		want := slices.DeleteFunc(IndexChanges(nil, a), func(c store.IndexChange) bool { return !strings.HasPrefix(c.Index, "name-pairs ") })
		slices.SortFunc(want, byIndex)
		if got := slices.SortedFunc(slices.Values(PairIndexChanges(a)), byIndex); len(got) != pairs || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want the %d of %v", name, got, pairs, want)
		}
	}
}
