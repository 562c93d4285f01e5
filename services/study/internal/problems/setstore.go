package problems

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/study/internal/problems/problem"
	"github.com/tengen-go/tengen/services/study/internal/problems/starter"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const questionLog, solutionLog = "questions", "solutions"

// deletedIndex has the sets that are gone, and whose solvers' progress is still to go.
const deletedIndex = "problemsets-deleted"

// sweepDelay outlasts any try that had read a set before it was deleted.
const sweepDelay = time.Minute

func setKey(id string) store.Key { return store.Key{Kind: "problemset", ID: id} }

// setIndex has an account's sets, by when it made them.
func setIndex(accountID string) string { return "problemsets-of " + accountID }

// readSet returns a set's value, or [errNoSet]. That of the starter set is not stored.
func (r *Room) readSet(ctx context.Context, id string) (*stored.ProblemSet, error) {
	set := &stored.ProblemSet{Id: id}
	if id == starter.ID {
		for _, p := range starter.Problems() {
			set.Numbers = append(set.Numbers, p.Question.GetNumber())
		}
		return set, nil
	}
	found, err := r.load(ctx, setKey(id), set)
	if err == nil && !found {
		err = errNoSet
	}
	return set, err
}

// readProblems returns a run of a set's problems, from a place in its logs. It reads
// their solutions only if asked.
func (r *Room) readProblems(ctx context.Context, id string, from, count int, withSolutions bool) ([]problem.Problem, error) {
	if id == starter.ID {
		return starter.Problems()[from : from+count], nil
	}
	problems := make([]problem.Problem, count)
	read := func(log string, part func(*problem.Problem) proto.Message) error {
		entries, err := r.Store.ReadLog(ctx, setKey(id), log, from, count)
		if err == nil && len(entries) < count {
			return errNoSet // It was deleted a moment ago.
		}
		for i := 0; i < count && err == nil; i++ {
			err = store.Unmarshal(entries[i], part(&problems[i]))
		}
		return err
	}
	err := read(questionLog, func(p *problem.Problem) proto.Message { p.Question = &stored.Question{}; return p.Question })
	if err == nil && withSolutions {
		err = read(solutionLog, func(p *problem.Problem) proto.Message { p.Solution = &stored.Step{}; return p.Solution })
	}
	return problems, err
}

// storeSet stores a new set, unless its id is taken.
func (r *Room) storeSet(ctx context.Context, set *stored.ProblemSet, problems []problem.Problem) error {
	var failure error
	encode := func(m proto.Message) []byte {
		data, err := store.Marshal(m)
		failure = cmp.Or(failure, err)
		return data
	}
	questions, solutions := store.Append{Log: questionLog}, store.Append{Log: solutionLog}
	for _, p := range problems {
		set.Numbers = append(set.Numbers, p.Question.GetNumber())
		questions.Entries, solutions.Entries = append(questions.Entries, encode(p.Question)), append(solutions.Entries, encode(p.Solution))
	}
	commit := store.Commit{
		Key: setKey(set.GetId()), Value: encode(set), Appends: []store.Append{questions, solutions},
		Shared: []store.IndexChange{{Index: setIndex(set.GetOwnerId()), Score: set.GetCreateMs()}},
	}
	if failure != nil {
		return failure
	}
	if err := r.Store.Commit(ctx, commit); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil
}

// deleteSet deletes an owner's set if it is still there, and leaves the rest to [Room.Sweeper].
func (r *Room) deleteSet(ctx context.Context, id, ownerID string) error {
	_, err := store.Update(ctx, r.Store, setKey(id), func(store.Entity) (*store.Commit, any, error) {
		return &store.Commit{Delete: true, Shared: []store.IndexChange{
			{Index: setIndex(ownerID), Remove: true}, {Index: deletedIndex, Score: time.Now().Add(sweepDelay).UnixMilli()},
		}}, nil, nil
	})
	return err
}

// Sweeper returns the work of deleting the progress in sets that are gone.
func (r *Room) Sweeper() worker.Job {
	return worker.Job{
		Name: "problem-sets", Every: 10 * time.Second,
		Step: worker.Due(r.Store, deletedIndex, sweepDelay, 1, func(ctx context.Context, id string) error {
			if err := r.drain(ctx, solverIndex(id), r.deleteProgress); err != nil {
				return err
			}
			// A retry of the upload may have made the set again.
			_, err := store.Update(ctx, r.Store, setKey(id), func(e store.Entity) (*store.Commit, any, error) {
				return &store.Commit{Value: e.Value, Delete: e.Version == 0, Shared: []store.IndexChange{{Index: deletedIndex, Remove: true}}}, nil, nil
			})
			return err
		}),
	}
}
