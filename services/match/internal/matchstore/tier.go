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
	row := map[string]any{
		"create_time": time.UnixMilli(m.GetCreateTime()).UTC(),
		"board_size":  options.GetBoardSize(), "rules": enumColumn(options.GetRules().String(), "RULES_"),
		"komi": options.GetKomi(), "handicap": options.GetHandicap(),
		"rated": options.GetRated(), "private": options.GetPrivate(), "annulled": m.GetAnnulled(),
		"winner": enumColumn(result.GetWinner().String(), "COLOR_"), "result": result.GetText(),
		"reason": enumColumn(result.GetReason().String(), "RESULT_REASON_"), "moves": m.GetPosition().GetMoveCount(),
	}
	// The view has an account's name from a table of its own.
	for side, seat := range map[string]*stored.Seat{"black": m.GetBlack(), "white": m.GetWhite()} {
		if seat.GetCpu() {
			row[side+"_name"] = "CPU"
		} else {
			row[side+"_id"] = seat.GetId()
		}
	}
	return row
}

func enumColumn(name, prefix string) any {
	if name = strings.TrimPrefix(name, prefix); name == "UNSPECIFIED" {
		return nil
	}
	return strings.ToLower(name)
}
