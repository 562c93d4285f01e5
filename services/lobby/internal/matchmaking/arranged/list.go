package arranged

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// abandonedAfter is how old an arrangement with no match must be to be removed: the
// match is no longer kept, or its call failed and was never sent again.
const abandonedAfter = 24 * time.Hour

// index orders an owner's arrangements by age: all of them, or those with a label in
// the form name=value.
func index(owner, label string) string {
	name := "arranged"
	if label != "" {
		digest := sha256.Sum256([]byte(label))
		name = "label " + hex.EncodeToString(digest[:16])
	}
	if owner == noOwner {
		return name
	}
	return name + " by " + owner
}

func listings(a *stored.Arrangement, remove bool) (changes []store.IndexChange) {
	owners := []string{a.GetOwner()}
	if a.GetOwner() != noOwner {
		owners = append(owners, anyOwner)
	}
	for _, owner := range owners {
		changes = append(changes, ownerListings(a, owner, remove)...)
	}
	return changes
}

func ownerListings(a *stored.Arrangement, owner string, remove bool) []store.IndexChange {
	changes := []store.IndexChange{{Index: index(owner, ""), Score: a.GetCreateMs(), Remove: remove}}
	for name, value := range a.GetLabels() {
		changes = append(changes, store.IndexChange{Index: index(owner, name+"="+value), Score: a.GetCreateMs(), Remove: remove})
	}
	return changes
}

// List returns a page of the arranged matches that the caller may manage.
func (s *Arranger) List(ctx context.Context, r *lobbyv1.ListArrangedMatchesRequest) (*lobbyv1.ListMatchesResponse, error) {
	if label := r.GetLabel(); label != "" && !strings.Contains(label, "=") {
		return nil, fault.BadField("label", "arranged.badLabel", "must have the form name=value")
	}
	entries, next, err := s.page(ctx, r)
	if err != nil {
		return nil, err
	}
	matches, err := s.Matches.ReadAny(ctx, paging.Members(entries)...)
	page := &lobbyv1.ListMatchesResponse{NextPageToken: next}
	for _, e := range entries {
		if m := matches[e.Member]; m != nil {
			page.Matches = append(page.Matches, m)
		} else if err == nil && time.Since(time.UnixMilli(e.Score)) > abandonedAfter {
			err = s.remove(ctx, e.Member)
		}
	}
	return page, err
}

// page merges the caller's own arrangements with those that have no owner.
func (s *Arranger) page(ctx context.Context, r *lobbyv1.ListArrangedMatchesRequest) (entries []store.Entry, next string, err error) {
	own := ownerOf(auth.From(ctx))
	if auth.From(ctx).Has(apiv1.Scope_SCOPE_ADMIN) {
		own = anyOwner
	}
	list, size := index(noOwner, r.GetLabel()), paging.Size(r)
	after, err := paging.After(list, r.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	for _, owner := range []string{own, noOwner} {
		found, err := s.Accounts.Store.Page(ctx, store.Query{Index: index(owner, r.GetLabel()), After: after, Descending: true, Limit: size + 1})
		if err != nil {
			return nil, "", err
		}
		entries = append(entries, found...)
	}
	slices.SortFunc(entries, func(a, b store.Entry) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), strings.Compare(b.Member, a.Member))
	})
	if len(entries) <= size {
		return entries, "", nil
	}
	return entries[:size], paging.Token(list, entries[size-1]), nil
}

func (s *Arranger) remove(ctx context.Context, id string) error {
	_, err := store.Update(ctx, s.Accounts.Store, key(id), func(entity store.Entity) (*store.Commit, bool, error) {
		if entity.Version == 0 {
			return nil, false, nil
		}
		var kept stored.Arrangement
		err := store.Unmarshal(entity.Value, &kept)
		return &store.Commit{Delete: true, Shared: listings(&kept, true)}, true, err
	})
	return err
}
