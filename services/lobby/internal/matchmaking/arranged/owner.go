package arranged

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// An owner is the id of a key or an account, or one of these.
const (
	// noOwner is that of a match from before matches had owners. Any key may manage it.
	noOwner = ""
	// services is the deployment's own services, and whoever holds its secret.
	services = "services"
	// anyOwner stands for all but noOwner in the name of an index.
	anyOwner = "*"
)

const (
	handOverPage   = 100
	handOverAtOnce = 16
)

func ownerOf(caller auth.Caller) string { return cmp.Or(caller.Key, caller.ID, services) }

// checkOwner refuses another's match like one that does not exist. An admin may manage any.
func (s *Arranger) checkOwner(ctx context.Context, id string) error {
	entity, err := s.Accounts.Store.Get(ctx, key(id))
	if errors.Is(err, store.ErrNotFound) {
		return matchclient.ErrNoMatch
	} else if err != nil {
		return err
	}
	var kept stored.Arrangement
	if err := store.Unmarshal(entity.Value, &kept); err != nil {
		return err
	}
	if caller := auth.From(ctx); kept.GetOwner() != noOwner && kept.GetOwner() != ownerOf(caller) && !caller.Has(apiv1.Scope_SCOPE_ADMIN) {
		return matchclient.ErrNoMatch
	}
	return nil
}

// HandOver gives the matches that one key had arranged by a time to another. Each leaves
// the first key's list last, so a repeat goes on where an interrupted call stopped.
func HandOver(ctx context.Context, s store.Store, matches *matchclient.Client, from, to string, at time.Time) error {
	for after := (&store.Entry{Score: at.UnixMilli() + 1}); ; {
		entries, err := s.Page(ctx, store.Query{Index: index(from, ""), After: after, Descending: true, Limit: handOverPage})
		if err != nil || len(entries) == 0 {
			return err
		}
		err = worker.Each(paging.Members(entries), handOverAtOnce, func(id string) error {
			if _, err := matches.SetArranger(ctx, &matchv1.SetArrangerRequest{Id: id, Arranger: to}); err != nil {
				return err
			}
			return setOwner(ctx, s, id, from, to)
		})
		if err != nil {
			return err
		}
		after = &entries[len(entries)-1]
	}
}

func setOwner(ctx context.Context, s store.Store, id, from, to string) error {
	_, err := store.Update(ctx, s, key(id), func(entity store.Entity) (*store.Commit, bool, error) {
		if entity.Version == 0 {
			return nil, false, nil
		}
		kept := &stored.Arrangement{}
		if err := store.Unmarshal(entity.Value, kept); err != nil || kept.GetOwner() != from {
			return nil, false, err
		}
		kept.Owner = to
		value, err := store.Marshal(kept)
		return &store.Commit{Value: value, Shared: append(ownerListings(kept, from, true), ownerListings(kept, to, false)...)}, true, err
	})
	return err
}
