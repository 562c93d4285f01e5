package quickmatch

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/rankrange"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/pairing"
)

const (
	// searchEvery is the lease on an unclosed ticket, and so how often it is tried.
	searchEvery = time.Second
	// neighbours is how many tickets are looked at on each side of a rating, which
	// keeps a search's cost the same in a pool of any size.
	neighbours = 4
)

// Job returns the work of pairing and expiring tickets. A replica takes them one
// at a time, since two tickets that make offers at once refuse each other.
func (s *Service) Job() worker.Job {
	return worker.Job{
		Name: "tickets", Every: 200 * time.Millisecond, Queue: worker.Queue{Store: s.Accounts.Store, Index: account.DueTickets},
		Step: worker.Due(s.Accounts.Store, account.DueTickets, searchEvery, 1, s.processTicket),
	}
}

func (s *Service) processTicket(ctx context.Context, accountID string) error {
	now := time.Now()
	player, err := s.Accounts.Update(ctx, accountID, func(e *accountstore.Edit) error {
		expire(e.Account, now)
		return nil
	})
	switch ticket := player.LastTicket(); {
	case beingPaired(ticket):
		_, err = s.conclude(ctx, ticket)
	case Unclosed(ticket):
		err = s.search(ctx, player, ticket, now)
	}
	return err
}

func (s *Service) search(ctx context.Context, player *stored.Account, ticket *stored.Ticket, now time.Time) error {
	me := seeker(player.GetId(), ticket)
	near, err := s.near(ctx, player, me, now)
	if err != nil {
		return err
	}
	var others []pairing.Seeker
	accounts := map[string]*stored.Account{}
	for _, id := range near {
		if accounts[id], err = s.Accounts.Read(ctx, id); err != nil {
			return err
		}
		if theirs := waiting(accounts[id], now); theirs.GetPool() == ticket.GetPool() && accepts(ticket, accounts[id]) && accepts(theirs, player) {
			others = append(others, seeker(id, theirs))
		}
	}
	for _, opponent := range pairing.Opponents(me, others, now) {
		if blocked, err := s.eitherBlocks(ctx, player, accounts[opponent.ID]); err != nil {
			return err
		} else if blocked {
			continue
		}
		if err := s.displaceIfPlaying(ctx, player, accounts[opponent.ID]); err != nil {
			return err
		}
		if done, err := s.offer(ctx, me.ID, ticket.GetId(), accounts[opponent.ID]); err != nil || done {
			return err
		}
	}
	return nil
}

func (s *Service) eitherBlocks(ctx context.Context, a, b *stored.Account) (bool, error) {
	if blocked, err := s.Accounts.Blocks(ctx, a, b.GetId()); err != nil || blocked {
		return blocked, err
	}
	return s.Accounts.Blocks(ctx, b, a.GetId())
}

// accepts reports whether an account's present rank is within a ticket's limits.
func accepts(t *stored.Ticket, a *stored.Account) bool {
	return rankrange.Of(t).Admits(accountstore.Rank(a))
}

// near returns the accounts that are within the seeker's range, and next to the best
// rating that the seeker's limits allow. A ticket with limits is in no list that one
// without looks at, so it finds those, and they need not find it.
func (s *Service) near(ctx context.Context, player *stored.Account, me pairing.Seeker, now time.Time) ([]string, error) {
	ticket := player.LastTicket()
	lists, place := []string{ticket.GetPool()}, store.Entry{Member: me.ID, Score: int64(me.Rating)}
	if limits := rankrange.Of(ticket); limits.Limited() {
		place.Score = int64(limits.Nearest(float64(me.Rating)))
		if !player.Guest() {
			lists = append(lists, account.TicketsAccepting(ticket.GetPool(), stored.ReadRating(player.GetRating()).Rank()))
		}
	}
	var ids []string
	for _, list := range lists {
		// Most pools are small, and Redis reads one from its start for far less.
		entries, err := s.Accounts.Store.Page(ctx, store.Query{Index: list, Limit: 2*neighbours + 1})
		if err == nil && len(entries) > 2*neighbours {
			entries, err = s.around(ctx, list, &place)
		}
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if gap := int(e.Score) - me.Rating; e.Member != me.ID && max(gap, -gap) <= me.Range(now) {
				ids = append(ids, e.Member)
			}
		}
	}
	return ids, nil
}

func (s *Service) around(ctx context.Context, pool string, place *store.Entry) ([]store.Entry, error) {
	above, err := s.Accounts.Store.Page(ctx, store.Query{Index: pool, After: place, Limit: neighbours})
	if err != nil {
		return nil, err
	}
	below, err := s.Accounts.Store.Page(ctx, store.Query{Index: pool, After: place, Descending: true, Limit: neighbours})
	return append(above, below...), err
}
