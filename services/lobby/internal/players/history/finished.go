package history

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// An account's index "finished" keeps only its latest games, since Redis stores a
// short index in a quarter of the room. The rest are found in the history, which is
// seldom needed: for an annulment, or a retry that comes a hundred games late.
const (
	mostIndexed = 120
	trimBy      = 20
	// scanPage is how many entries of a history are read at a time.
	scanPage = 500
)

// trim takes the oldest games out of the index, if it has grown too long.
func (k *Keeper) trim(ctx context.Context, e *accountstore.Edit) error {
	if e.HistoryLength-e.Trimmed < mostIndexed {
		return nil
	}
	oldest, err := k.results(ctx, e.GetId(), historyLog, e.Trimmed, e.Trimmed+trimBy)
	if err != nil {
		return err
	}
	numbers, err := k.Accounts.Store.Scores(ctx, account.Key(e.GetId()), finishedIndex, matchIDs(oldest)...)
	for id, number := range numbers {
		// A higher number is that of a later game with the same id.
		if number <= e.Trimmed+int64(len(oldest)) {
			e.Own = append(e.Own, store.IndexChange{Index: finishedIndex, Member: id, Remove: true})
		}
	}
	e.Trimmed, e.TrimmedMs = e.Trimmed+int64(len(oldest)), time.Now().UnixMilli()
	return err
}

// finishedAs reports whether a match has finished for an account, and gives its
// number in the history: zero if it never started.
func (k *Keeper) finishedAs(ctx context.Context, a *stored.Account, m *matchv1.Match) (number int64, done bool, err error) {
	number, done, err = k.score(ctx, a.GetId(), finishedIndex, m.GetId())
	if err == nil && number > 0 {
		// The id may be that of an earlier game, if its request was sent again after it was deleted.
		var results []*stored.Result
		if results, err = k.results(ctx, a.GetId(), historyLog, number-1, number); len(results) > 0 && !isOf(results[0], m) {
			return 0, false, err
		}
	}
	if err != nil || done || m.GetCreateTime().AsTime().UnixMilli() > a.GetTrimmedMs() {
		return number, done, err
	}
	for last := a.GetTrimmed(); last > 0; last -= scanPage {
		after := max(last-scanPage, 0)
		results, err := k.results(ctx, a.GetId(), historyLog, after, last)
		if i := slices.IndexFunc(results, func(r *stored.Result) bool { return isOf(r, m) }); err != nil || i >= 0 {
			return after + int64(i) + 1, err == nil, err
		}
	}
	return 0, false, nil
}

// isOf reports whether an entry of a history is that of a match, and not of an
// earlier one that had its id and is no longer kept.
func isOf(r *stored.Result, m *matchv1.Match) bool {
	return m != nil && r.GetMatchId() == m.GetId() && r.GetFinishTime() >= m.GetCreateTime().GetSeconds()
}

// lastingID tells a match from those that had its id, or will, for what outlives it.
func lastingID(m *matchv1.Match) string {
	return m.GetId() + "-" + strconv.FormatInt(m.GetCreateTime().GetSeconds(), 36)
}

// resultOf returns a game's entry in a player's history, or nil if it has none.
func (k *Keeper) resultOf(ctx context.Context, a *stored.Account, m *matchv1.Match) (*stored.Result, error) {
	number, _, err := k.finishedAs(ctx, a, m)
	if err != nil || number == 0 {
		return nil, err
	}
	results, err := k.results(ctx, a.GetId(), historyLog, number-1, number)
	if err != nil || len(results) == 0 {
		return nil, err
	}
	return results[0], nil
}

// finishedAfter returns the next of an account's finished matches, as the index
// would if it had never been trimmed.
func (k *Keeper) finishedAfter(ctx context.Context, accountID string, after store.Entry) ([]store.Entry, error) {
	page, err := k.Accounts.Store.Page(ctx, store.Query{Owner: account.Key(accountID), Index: finishedIndex, After: &after, Limit: worker.Batch})
	if err != nil || len(page) > 0 && page[0].Score == 0 {
		return slices.DeleteFunc(page, func(e store.Entry) bool { return e.Score != 0 }), err
	}
	// Read after the page, so that it knows of all that the page lacks.
	player, err := k.Accounts.Read(ctx, accountID)
	if err != nil || after.Score >= player.GetTrimmed() {
		return page, err
	}
	results, err := k.results(ctx, accountID, historyLog, after.Score, min(after.Score+worker.Batch, player.GetTrimmed()))
	page = nil
	for i, result := range results {
		page = append(page, store.Entry{Member: result.GetMatchId(), Score: after.Score + int64(i) + 1})
	}
	return page, err
}
