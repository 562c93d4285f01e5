package bot

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

// timer passes, and notes the time that the built-in engine would have had.
type timer struct {
	gtp.Engine
	limit time.Duration
}

func (e *timer) GenMove(_ context.Context, game *gtp.Game, color goban.Color) (goban.Point, error) {
	e.limit = timeForMove(game, color)
	return goban.Pass, nil
}

func TestThinkingTimeFollowsTheClock(t *testing.T) {
	for commands, want := range map[string]time.Duration{
		"":                                       0,
		"time_left b 5 1":                        4 * time.Second,
		"time_left b 10 20":                      400 * time.Millisecond,
		"time_left b 5 0":                        100 * time.Millisecond,
		"time_left b 0 0":                        1,
		"time_left w 5 0":                        0,
		"time_settings 0 1 2; clear_board":       400 * time.Millisecond,
		"time_settings 60 30 1; time_left b 5 0": 24 * time.Second,
		"time_settings 0 1 0; time_left b 0 0":   0,
	} {
		engine, script := &timer{}, "boardsize 9\n"+strings.ReplaceAll(commands, ";", "\n")+"\ngenmove b\n"
		if err := (gtp.Server{Engine: engine}).Serve(t.Context(), strings.NewReader(script), io.Discard); err != nil || engine.limit != want {
			t.Errorf("%q gives %v (%v), want %v", commands, engine.limit, err, want)
		}
	}
}
