package referee

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/records"
)

// errBadGuess reports that a guess stored nothing, and proves nothing.
var errBadGuess = errors.New("the command needs a careful attempt")

// guess tries a command without the reads that are nearly always in vain. It
// takes the request to be new, and at first the match to be as this replica left
// it. The commit checks both, so only a change that was stored is believed.
func (r *Referee) guess(ctx context.Context, command Command) (outcome, error) {
	if record, ok := r.latest.Get(command.ID); ok {
		if out, err := r.guessFrom(ctx, command, record); !errors.Is(err, errBadGuess) {
			return out, err
		}
	}
	record, err := r.Records.Store.Get(ctx, records.Key(command.ID))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return outcome{}, err
	}
	return r.guessFrom(ctx, command, record)
}

func (r *Referee) guessFrom(ctx context.Context, command Command, record store.Record) (outcome, error) {
	g, before, err := r.open(ctx, command, record)
	if err != nil {
		return outcome{}, err
	}
	if err := command.Apply(g); err != nil {
		if _, refused := refusal(err); refused {
			err = errBadGuess
		}
		return outcome{}, err
	}
	out := outcome{game: g, chore: g.TakeChore()}
	if out.commit, err = records.Commit(ctx, g, record.Version, before, command.Request); err != nil {
		return outcome{}, err
	}
	out.commit.Was, out.commit.Unless = record.Value, command.Request.Entry()
	if err = r.Records.Store.Commit(ctx, *out.commit); errors.Is(err, store.ErrConflict) {
		err = errBadGuess
	}
	return out, err
}

// remember keeps what a commit stored, for the next guess.
func (r *Referee) remember(out outcome) {
	if out.game.Phase == game.Playing {
		r.latest.Set(out.commit.Key.ID, store.Record{Version: out.commit.Version + 1, Value: out.commit.Value})
	} else {
		r.latest.Delete(out.commit.Key.ID)
	}
}
