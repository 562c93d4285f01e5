// Command ladder calibrates the CPU's ranks. It plays each of its arguments
// against the next, in one process, and prints a line for each pair. A player is
// a rank such as 12k, a level to try such as slack=2.5 or visits=40, or the
// command of a GTP engine. See docs/dev/engine.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/internal/winrate"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "ladder:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	t := table{pool: engine.NewPool(1)}
	flags := pflag.NewFlagSet("ladder", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.IntVar(&t.size, "size", 19, "the side of the board")
	flags.IntVar(&t.stones, "stones", 0, "how many ranks of handicap the first of each pair gets, up to 8 (default: even games, changing colours)")
	flags.Float64Var(&t.decisive, "decisive", 0, "end a game that is well on once the net sees a lead of this many points (default: play to the end)")
	games := flags.Uint64("games", 40, "how many games each pair plays")
	seed := flags.Uint64("seed", 0, "the seed of the first game; the others count up from it")
	verbose := flags.Bool("verbose", false, "print each game's result and last board")
	if err := flags.Parse(args); err != nil {
		return err
	}
	players := flags.Args()
	if len(players) < 2 || *games == 0 {
		return errors.New("want two players or more, the weakest first, and at least one game; see --help")
	}
	for i := range players[1:] {
		var leads []float64
		for n := range *games {
			lead, end, err := t.play(ctx, players[i], players[i+1], *seed+n)
			if err != nil {
				return fmt.Errorf("%s against %s, seed %d: %w", players[i], players[i+1], *seed+n, err)
			}
			if leads = append(leads, lead); *verbose {
				fmt.Fprintf(stderr, "%v\nseed %d: %+.1f after %d moves, so far %s\n", &end.Board, *seed+n, lead, end.Moves, summary(leads))
			}
		}
		fmt.Fprintf(stdout, "%s against %s: %s\n", players[i+1], players[i], summary(leads))
	}
	return nil
}

// summary gives the wins with their 95% Wilson interval, and the mean lead with
// its standard error. The lead tells more than the wins do from few games.
func summary(leads []float64) string {
	var wins int
	var sum, squares float64
	for _, lead := range leads {
		if sum, squares = sum+lead, squares+lead*lead; lead > 0 {
			wins++
		}
	}
	n := float64(len(leads))
	low, high := winrate.Interval(wins, len(leads))
	standardError := math.Sqrt((squares - sum*sum/n) / n / max(1, n-1))
	return fmt.Sprintf("won %d of %d (%.0f to %.0f%%), lead %+.1f ± %.1f", wins, len(leads), low, high, sum/n, standardError)
}
