package matchstore

import (
	"context"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// ArchivePolicy says which matches may move to PostgreSQL.
func ArchivePolicy() archive.Policy {
	return archive.Policy{
		Kind: Key("").Kind, Queue: finishedIndex, Describe: describe,
		Delete: func(ctx context.Context, s store.Store, id string) error {
			return (&Matches{Store: s}).Delete(ctx, id)
		},
	}
}

// describe keeps a match where it is while any background work is still to come
// for it, so that such work never waits on PostgreSQL.
func describe(entity store.Entity) (description *archive.Description, _ error) {
	m, err := Decode(entity)
	if err != nil {
		return nil, err
	}
	if state := IndexStateOf(game.Resume(m, time.Now(), time.Now())); state.finished && !state.wakes && state.unreported == 0 {
		description = &archive.Description{FinishTime: time.UnixMilli(m.GetCreateTime() + m.GetFinishTime()), Result: resultRow(m)}
	}
	return description, nil
}

// resultRow returns the columns of the SQL view "results". A match that never
// began has no row there.
func resultRow(m *stored.Match) map[string]any {
	if m.GetBlack() == nil || m.GetWhite() == nil {
		return nil
	}
	options, result := m.GetOptions(), m.GetResult()
	return map[string]any{
		"create_time": time.UnixMilli(m.GetCreateTime()).UTC(),
		"black_id":    accountColumn(m.GetBlack()), "black_name": textColumn(m.GetBlack().GetName()),
		"white_id": accountColumn(m.GetWhite()), "white_name": textColumn(m.GetWhite().GetName()),
		"board_size": options.GetBoardSize(), "rules": enumColumn(options.GetRules().String(), "RULES_"),
		"komi": options.GetKomi(), "handicap": options.GetHandicap(),
		"rated": options.GetRated(), "private": options.GetPrivate(), "annulled": m.GetAnnulled(),
		"winner": enumColumn(result.GetWinner().String(), "COLOR_"), "result": result.GetText(),
		"reason": enumColumn(result.GetReason().String(), "RESULT_REASON_"), "moves": m.GetPosition().GetMoveCount(),
	}
}

// accountColumn is null for the CPU and for a deleted account.
func accountColumn(seat *stored.Seat) any {
	if seat.GetCpu() || seat.GetName() == game.DeletedName {
		return nil
	}
	return seat.GetId()
}

// textColumn drops the one character that PostgreSQL's text cannot hold.
func textColumn(text string) string { return strings.ReplaceAll(text, "\x00", "") }

func enumColumn(name, prefix string) any {
	if name = strings.TrimPrefix(name, prefix); name == "UNSPECIFIED" {
		return nil
	}
	return strings.ToLower(name)
}
