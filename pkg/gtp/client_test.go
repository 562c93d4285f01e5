package gtp_test

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

func start(t *testing.T, program string, args ...string) *gtp.Client {
	t.Helper()
	client, err := gtp.Start(exec.Command(testenv.Program(t, program), args...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

func TestTheClientDrivesGNUGo(t *testing.T) {
	gnugo, ctx := start(t, "gnugo", "--mode", "gtp", "--level", "0"), t.Context()
	move := goban.Move{Color: goban.Black, Point: goban.Pt(4, 4)}
	if err := errors.Join(gnugo.NewGame(ctx, 9, 7.5), gnugo.Play(ctx, move)); err != nil {
		t.Fatal(err)
	}
	if refusal, ok := errors.AsType[*gtp.RefusalError](gnugo.Play(ctx, move)); !ok || refusal.Message != "illegal move" {
		t.Errorf("a second stone on the point gave %v", refusal)
	}
	reply, err := gnugo.GenMove(ctx, goban.White)
	stones, listErr := gnugo.Points(ctx, "list_stones white")
	if err != nil || listErr != nil || len(stones) != 1 || stones[0] != reply {
		t.Errorf("it chose %v (%v) and has %v (%v)", reply, err, stones, listErr)
	}
	for name, want := range map[string]bool{"undo": true, "dance": false} {
		if known, err := gnugo.Knows(ctx, name); err != nil || known != want {
			t.Errorf("%s is known: %v, %v", name, known, err)
		}
	}
	gnugo.Close()
	if _, err := gnugo.Send(ctx, "name"); !errors.Is(err, gtp.ErrStopped) {
		t.Errorf("after Close: %v", err)
	}
}

func TestABannerAndWindowsLineEndsAreSkipped(t *testing.T) {
	engine := start(t, "sh", "-c", `printf 'Welcome\r\n\r\n'; read a; printf '= one\r\ntwo\r\n\r\n'; read a; printf '= Resign\n\n'`)
	if answer, err := engine.Send(t.Context(), "name"); answer != "one\ntwo" {
		t.Errorf("got %q: %v", answer, err)
	}
	if _, err := engine.GenMove(t.Context(), goban.Black); !errors.Is(err, gtp.ErrResign) {
		t.Errorf("got %v", err)
	}
}

func TestADeadEngineIsQuoted(t *testing.T) {
	_, err := start(t, "sh", "-c", "read a; echo no model file >&2; exit 3").Send(t.Context(), "name")
	if !errors.Is(err, gtp.ErrStopped) || !strings.Contains(fmt.Sprint(err), `exit status 3; it wrote "no model file"`) {
		t.Errorf("got %v", err)
	}
}

func TestAnEngineThatOutlastsItsContextIsKilled(t *testing.T) {
	engine := start(t, "sh", "-c", "while read a; do :; done")
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := engine.Send(ctx, "genmove b"); !errors.Is(err, gtp.ErrStopped) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAnEndlessResponseIsCutOff(t *testing.T) {
	_, err := start(t, "yes", strings.Repeat("=", 1000)).Send(t.Context(), "name")
	if !errors.Is(err, gtp.ErrStopped) || !strings.Contains(fmt.Sprint(err), "longer than 4 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestTextCannotSmuggleInASecondCommand(t *testing.T) {
	engine := start(t, "sh", "-c", `while read a; do printf '= %s\n\n' "$a"; done`)
	for _, command := range []string{"name\nquit", "", "# nothing"} {
		if _, err := engine.Send(t.Context(), command); err == nil {
			t.Errorf("%q was sent", command)
		}
	}
	if answer, err := engine.Send(t.Context(), "version"); answer != "version" {
		t.Errorf("got %q: %v", answer, err)
	}
}
