package samesecret

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

func TestWhoMayJoinARunningProcess(t *testing.T) {
	for _, c := range []struct {
		running, joining string
		want             error
	}{
		{"old", "old", nil},
		{"old", "new", ErrOtherSecret},
		// The three steps of a change of secret.
		{"old", "old new", nil},
		{"old new", "new old", nil},
		{"new old", "new", nil},
		// A step is left out.
		{"old", "new old", ErrOtherSecret},
		{"old new", "new", ErrOtherSecret},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := must.Answer(boltstore.Open(filepath.Join(t.TempDir(), "store")))(t)
			defer s.Close()
			first, second := New(s, strings.Fields(c.running)), New(s, strings.Fields(c.joining))
			must.Succeed(t, first.Join(t.Context()))
			alive, kill := context.WithCancel(t.Context())
			go first.Job(func() bool { return true }).Run(alive, slog.Default())
			time.Sleep(3 * lease)
			if err := second.Join(t.Context()); !errors.Is(err, c.want) {
				t.Errorf("with %q running, %q got %v", c.running, c.joining, err)
			}
			kill()
			synctest.Wait()
			must.Succeed(t, second.Join(t.Context()))

			must.Succeed(t, errors.Join(first.Leave(t.Context()), second.Leave(t.Context())))
			if start := time.Now(); New(s, []string{"any"}).Join(t.Context()) != nil || time.Since(start) > 0 {
				t.Error("after both had left, another secret was refused or had to wait")
			}
		})
	}
}
