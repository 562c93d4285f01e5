package broadcast

import (
	"context"
	"errors"
	"io"
	"slices"
	"testing"
	"testing/synctest"
)

// relay is a source that passes on a channel's values.
type relay struct {
	values  chan int
	running int
}

func (r *relay) source(ctx context.Context, ready func(), publish func(int)) error {
	r.running++
	defer func() { r.running-- }()
	ready()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case value, open := <-r.values:
			if !open {
				return io.EOF
			}
			publish(value)
		}
	}
}

func TestOneSourceRunsWhileAKeyHasReaders(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var hub Hub[string, int]
		r := &relay{}
		var leave []func()
		for range 3 {
			ctx, cancel := context.WithCancel(t.Context())
			if _, err := hub.Join(ctx, "key", r.source); err != nil {
				t.Fatal(err)
			}
			leave = append(leave, cancel)
		}
		for _, cancel := range leave {
			if synctest.Wait(); r.running != 1 {
				t.Fatalf("%d sources are running", r.running)
			}
			cancel()
		}
		if synctest.Wait(); r.running != 0 || len(hub.topics) != 0 {
			t.Errorf("with no readers there are %d sources and %d topics", r.running, len(hub.topics))
		}
	})
}

func TestASlowReaderGetsTheLastValuesAndThenTheError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var hub Hub[string, int]
		r := &relay{values: make(chan int)}
		reader, err := hub.Join(t.Context(), "key", r.source)
		for value := range 20 {
			r.values <- value
		}
		close(r.values)
		synctest.Wait()
		var got []int
		for err == nil {
			var value int
			if value, err = reader.Next(t.Context()); err == nil {
				got = append(got, value)
			}
		}
		if !slices.Equal(got, []int{12, 13, 14, 15, 16, 17, 18, 19}) || !errors.Is(err, io.EOF) {
			t.Errorf("got %v, and then %v", got, err)
		}
	})
}

func TestASourceThatCannotStartIsTriedAnew(t *testing.T) {
	var hub Hub[string, int]
	for _, want := range []error{io.ErrClosedPipe, io.ErrNoProgress} {
		if _, err := hub.Join(t.Context(), "key", func(context.Context, func(), func(int)) error { return want }); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
