package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/store"
)

// Batch is how much work is leased at a time.
const Batch = 50

// Due returns the step that handles the due members of a shared index, width at
// a time. A member comes again after the lease, unless a commit has moved it.
func Due(s store.Store, index string, lease time.Duration, width int, handle func(context.Context, string) error) Step {
	return func(ctx context.Context) (bool, error) {
		now := time.Now()
		due, err := s.Lease(ctx, index, now, now.Add(lease), Batch)
		if err != nil {
			return false, err
		}
		return len(due) == Batch, Each(due, width, func(e store.Entry) error {
			if err := Recover(func() error { return handle(ctx, e.Member) }); err != nil {
				return fmt.Errorf("%s %q: %w", index, e.Member, err)
			}
			return nil
		})
	}
}

// Each handles every item, width at a time. One that fails or panics does not
// stop the others. It returns the first panic as an error, or else the first error.
func Each[T any](items []T, width int, handle func(T) error) error {
	var group errgroup.Group
	group.SetLimit(width)
	errs := make([]error, len(items))
	for i, item := range items {
		group.Go(func() error {
			errs[i] = Recover(func() error { return handle(item) })
			return errs[i]
		})
	}
	first := group.Wait()
	if first == nil {
		return nil
	}
	for _, err := range errs {
		if errors.As(err, new(panicError)) {
			return itemError{err}
		}
	}
	return itemError{first}
}

// itemError is the failure of one item of a batch, as against the whole step's.
type itemError struct{ error }

func (e itemError) Unwrap() error { return e.error }
