package games

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/worker"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Job returns the work of applying each match that has opened, started or
// finished. announce is told of the listed ones. The match service offers a
// change until it is acknowledged, so a crash only makes it come again.
func (g *Games) Job(announce func(ctx context.Context, ids []string) error) worker.Job {
	return worker.Job{Name: "results", Every: 200 * time.Millisecond, Step: func(ctx context.Context) (bool, error) {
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
		err := g.amend(ctx, id, m.GetId(), func(e *roster.Edit, listed bool) error {
			switch {
			case Over(m):
				markFinished(e, m.GetId(), listed, 0)
			case !listed:
				e.Unfinished++
				e.Own = append(e.Own, store.IndexChange{Index: unfinishedIndex, Member: m.GetId(), Score: m.GetCreateTime().AsTime().UnixMilli()})
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// person returns the id of the account in a seat, if there is one.
func person(p *matchv1.Player) string {
	if p.GetCpu() {
		return ""
	}
	return p.GetId()
}

// amend changes an account on behalf of a match, unless the match has already
// finished for it. change learns whether the match is listed as unfinished.
func (g *Games) amend(ctx context.Context, accountID, matchID string, change func(e *roster.Edit, listed bool) error) error {
	if accountID == "" {
		return nil
	}
	account, err := g.Roster.Update(ctx, accountID, func(e *roster.Edit) error {
		// The commit is made only at the version read, which covers these reads too.
		if _, done, err := g.score(ctx, accountID, finishedIndex, matchID); err != nil || done {
			return err
		}
		_, listed, err := g.score(ctx, accountID, unfinishedIndex, matchID)
		if err != nil {
			return err
		}
		return change(e, listed)
	})
	if err == nil && account.GetDeletion() != nil {
		// The deletion may have gone through the account's lists without this match.
		err = g.forget(ctx, accountID, matchID)
	}
	return err
}

func (g *Games) score(ctx context.Context, accountID, index, matchID string) (score int64, found bool, err error) {
	scores, err := g.Roster.Store.Scores(ctx, roster.Key(accountID), index, matchID)
	score, found = scores[matchID]
	return score, found, err
}

func markFinished(e *roster.Edit, matchID string, listed bool, number int64) {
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
	if Listed(m) {
		e.PublicHistoryLength++
		e.Appends = append(e.Appends, store.Append{Log: publicHistoryLog, Entries: [][]byte{entry}})
	}
	markFinished(e, m.GetId(), listed, e.HistoryLength)
	return err
}
