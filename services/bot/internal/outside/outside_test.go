package outside

import (
	"log/slog"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func TestGNUGoPlaysOnFromAKo(t *testing.T) {
	command := []string{testenv.Program(t, "gnugo"), "--mode", "gtp", "--level", "0"}
	e, err := Start(command, time.Minute, slog.New(slog.NewTextHandler(t.Output(), nil)))
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	pos, _ := position.ParseRecord("9 japanese 6.5 - bhahcibiai")
	for range 4 {
		move, err := e.Move(t.Context(), &engine.Turn{Position: pos})
		if err != nil || !pos.Board.Contains(move) || pos.Play(move) != nil {
			t.Fatalf("move %q (error %v)", move, err)
		}
	}
}
