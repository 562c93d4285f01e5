package games

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wakeup"
	"github.com/tengen-go/tengen/internal/worker"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Job returns the work of applying each match that has changed. announce is told
// of the listed ones. The match service offers a change until it is acknowledged,
// so a crash only makes it come again.
func (g *Games) Job(announce func(ctx context.Context, ids []string) error) worker.Job {
	queue := worker.Queue{Store: g.Roster.Store, Index: wakeup.Unreported}
	return worker.Job{Name: "results", Every: 100 * time.Millisecond, Queue: queue, Step: func(ctx context.Context) (bool, error) {
		leased, err := g.Control.LeaseChanges(ctx, &matchv1.LeaseChangesRequest{Limit: worker.Batch})
		if err != nil {
			return false, err
		}
		var listed []string
		for _, m := range leased.GetMatches() {
			if Listed(m) {
				listed = append(listed, m.GetId())
			}
		}
		if err := announce(ctx, listed); err != nil {
			return false, err
		}
		return len(leased.GetMatches()) == worker.Batch, worker.Each(leased.GetMatches(), 16, func(m *matchv1.Match) error {
			if err := g.Outbox.Add(ctx, m.GetId(), eventsOf(m, time.Now())...); err != nil {
				return err
			}
			if err := g.record(ctx, m); err != nil {
				return err
			}
			_, err := g.Control.AcknowledgeChange(ctx, &matchv1.AcknowledgeChangeRequest{Id: m.GetId(), Version: m.GetVersion()})
			return err
		})
	}}
}

// record brings the players' records up to date with a match. Doing so again, or
// with an older view of the match, changes nothing.
func (g *Games) record(ctx context.Context, m *matchv1.Match) error {
	if Over(m) && Started(m) {
		return g.recordGame(ctx, m)
	}
	for _, id := range slices.Compact([]string{person(m.GetBlack()), m.GetHostId(), person(m.GetWhite())}) {
		err := g.updateAccount(ctx, id, m, func(e *roster.Edit, listed bool) error {
			noteOpener(ctx, e.Account, m)
			switch {
			case Over(m):
				markFinished(e, m.GetId(), listed, 0)
			case !listed:
				e.Unfinished++
				e.Own = append(e.Own, store.IndexChange{Index: unfinishedIndex, Member: m.GetId(), Score: m.GetCreateTime().AsTime().UnixMilli()})
				if m.GetArrangement() != nil {
					inbox.Add(e.Account, &lobbyv1.InboxItem{Id: lastingID(m), Kind: lobbyv1.InboxKind_INBOX_KIND_MATCH_ARRANGED, MatchId: m.GetId()})
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// noteOpener keeps which login opened a match, while it is open, so that its logout
// can cancel it. An account's offer of a correspondence game outlasts a logout.
func noteOpener(ctx context.Context, a *stored.Account, m *matchv1.Match) {
	switch caller := auth.From(ctx); {
	case Started(m) || Over(m):
		delete(a.OpenMatches, m.GetId())
	case caller.ID == a.GetId() && (roster.Guest(a) || m.GetSpeed() != clockv1.Speed_SPEED_CORRESPONDENCE):
		if a.OpenMatches == nil {
			a.OpenMatches = map[string]string{}
		}
		a.OpenMatches[m.GetId()] = caller.Session
	}
}

// updateAccount changes an account on behalf of a match, unless the match has already
// finished for it. change learns whether the match is listed as unfinished.
func (g *Games) updateAccount(ctx context.Context, accountID string, m *matchv1.Match, change func(e *roster.Edit, listed bool) error) error {
	if accountID == "" {
		return nil
	}
	account, err := g.Roster.Update(ctx, accountID, func(e *roster.Edit) error {
		// The commit is made only at the version read, which covers these reads too.
		_, listed, err := g.score(ctx, accountID, unfinishedIndex, m.GetId())
		if err != nil {
			return err
		}
		if !listed {
			if _, done, err := g.finishedAs(ctx, e.Account, m); err != nil || done {
				return err
			}
		}
		return change(e, listed)
	})
	if err != nil {
		return err
	}
	return g.reconcile(ctx, account, m)
}

func (g *Games) score(ctx context.Context, accountID, index, matchID string) (score int64, found bool, err error) {
	scores, err := g.Roster.Store.Scores(ctx, roster.Key(accountID), index, matchID)
	score, found = scores[matchID]
	return score, found, err
}

func markFinished(e *roster.Edit, matchID string, listed bool, number int64) {
	delete(e.OpenMatches, matchID)
	e.Own = append(e.Own, store.IndexChange{Index: finishedIndex, Member: matchID, Score: number})
	if listed {
		e.Unfinished--
		e.Own = append(e.Own, store.IndexChange{Index: unfinishedIndex, Member: matchID, Remove: true})
	}
}

func appendResult(e *roster.Edit, m *matchv1.Match, listed bool, result *stored.Result) error {
	entry, err := store.Marshal(result)
	e.HistoryLength++
	e.Appends = append(e.Appends, store.Append{Log: historyLog, Entries: [][]byte{entry}})
	if err == nil && Listed(m) {
		entry, err = store.Marshal(&stored.Result{Number: e.HistoryLength})
		e.PublicHistoryLength++
		e.Appends = append(e.Appends, store.Append{Log: publicHistoryLog, Entries: [][]byte{entry}})
	}
	markFinished(e, m.GetId(), listed, e.HistoryLength)
	return err
}
