package history

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/wakeup"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
)

// Job returns the work of applying each match that has changed. announce is told
// of the listed ones. The match service offers a change until it is acknowledged,
// so a crash only makes it come again.
func (k *Keeper) Job(announce func(ctx context.Context, ids []string) error) worker.Job {
	queue := worker.Queue{Store: k.Accounts.Store, Index: wakeup.Unreported}
	return worker.Job{Name: "results", Every: 100 * time.Millisecond, Queue: queue, Step: func(ctx context.Context) (bool, error) {
		leased, err := k.Matches.LeaseChanges(ctx, &matchv1.LeaseChangesRequest{Limit: worker.Batch})
		if err != nil {
			return false, err
		}
		var listed []string
		for _, m := range leased.GetMatches() {
			if matchclient.Listed(m) {
				listed = append(listed, m.GetId())
			}
		}
		if err := announce(ctx, listed); err != nil {
			return false, err
		}
		return len(leased.GetMatches()) == worker.Batch, worker.Each(leased.GetMatches(), 16, func(m *matchv1.Match) error {
			if err := k.Events.Add(ctx, m.GetId(), eventsOf(m, time.Now())...); err != nil {
				return err
			}
			// This comes first, or the match would be told that its player is on no vacation.
			if err := k.startAutoVacations(ctx, m, leased.GetAutoVacations()); err != nil {
				return err
			}
			if err := k.SyncPlayerLists(ctx, m); err != nil {
				return err
			}
			_, err := k.Matches.AcknowledgeChange(ctx, &matchv1.AcknowledgeChangeRequest{Id: m.GetId(), Version: m.GetVersion()})
			return err
		})
	}}
}

// SyncPlayerLists brings its players' accounts up to date with a match. Doing so
// again, or with an older view of the match or a nil one, changes nothing.
func (k *Keeper) SyncPlayerLists(ctx context.Context, m *matchv1.Match) error {
	if matchclient.Over(m) && matchclient.BothSeated(m) {
		return k.recordGame(ctx, m)
	}
	for _, id := range slices.Compact([]string{matchclient.AccountID(m.GetBlack()), m.GetHostId(), matchclient.AccountID(m.GetWhite())}) {
		err := k.updateAccount(ctx, id, m, func(e *accountstore.Edit, listed bool) error {
			noteOpener(ctx, e.Account, m)
			k.noteLive(e.Account, m)
			switch {
			case matchclient.Over(m):
				markFinished(e, m.GetId(), listed, 0)
			case !listed:
				e.Unfinished++
				e.Own = append(e.Own, store.IndexChange{Index: unfinishedIndex, Member: m.GetId(), Score: m.GetCreateTime().AsTime().UnixMilli()})
				if m.GetArrangement() != nil {
					inbox.AddArranged(e.Account, arrangedItem(m, id), tournamentinfo.PlaceOf(m.GetArrangement().GetLabels()))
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

// updateAccount changes an account on behalf of a match, unless the match has already
// finished for it. change learns whether the match is listed as unfinished.
func (k *Keeper) updateAccount(ctx context.Context, accountID string, m *matchv1.Match, change func(e *accountstore.Edit, listed bool) error) error {
	if accountID == "" {
		return nil
	}
	player, err := k.Accounts.Update(ctx, accountID, func(e *accountstore.Edit) error {
		// The commit is made only at the version read, which covers these reads too.
		_, listed, err := k.score(ctx, accountID, unfinishedIndex, m.GetId())
		if err != nil {
			return err
		}
		if !listed {
			if _, done, err := k.finishedAs(ctx, e.Account, m); err != nil || done {
				return err
			}
		}
		return change(e, listed)
	})
	if err != nil {
		return err
	}
	return k.reconcile(ctx, player, m)
}

func (k *Keeper) score(ctx context.Context, accountID, index, matchID string) (score int64, found bool, err error) {
	scores, err := k.Accounts.Store.Scores(ctx, account.Key(accountID), index, matchID)
	score, found = scores[matchID]
	return score, found, err
}

func markFinished(e *accountstore.Edit, matchID string, listed bool, number int64) {
	delete(e.OpenMatches, matchID)
	delete(e.LiveMatches, matchID)
	e.Own = append(e.Own, store.IndexChange{Index: finishedIndex, Member: matchID, Score: number})
	if listed {
		e.Unfinished--
		e.Own = append(e.Own, store.IndexChange{Index: unfinishedIndex, Member: matchID, Remove: true})
	}
}

func appendResult(e *accountstore.Edit, m *matchv1.Match, listed bool, result *stored.Result) error {
	entry, err := store.Marshal(result)
	e.HistoryLength++
	e.Appends = append(e.Appends, store.Append{Log: historyLog, Entries: [][]byte{entry}})
	if err == nil && matchclient.Listed(m) {
		entry, err = store.Marshal(&stored.Result{Number: e.HistoryLength})
		e.PublicHistoryLength++
		e.Appends = append(e.Appends, store.Append{Log: publicHistoryLog, Entries: [][]byte{entry}})
	}
	markFinished(e, m.GetId(), listed, e.HistoryLength)
	return err
}

// arrangedItem tells one of its players of an arranged match.
func arrangedItem(m *matchv1.Match, accountID string) *lobbyv1.InboxItem {
	return &lobbyv1.InboxItem{Id: lastingID(m), Kind: lobbyv1.InboxKind_INBOX_KIND_MATCH_ARRANGED, MatchId: m.GetId(), Other: party(opponentOf(m, accountID))}
}

func opponentOf(m *matchv1.Match, accountID string) *matchv1.Player {
	if m.GetBlack().GetId() == accountID {
		return m.GetWhite()
	}
	return m.GetBlack()
}

func party(p *matchv1.Player) *lobbyv1.Party {
	return &lobbyv1.Party{Id: p.GetId(), Rank: p.GetRank(), Guest: p.GetGuest()}
}
