// Command arena plays two GTP engines against each other, has a third score
// the games, and reports wins and CPU time. See docs/engine.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"
)

// pairing is what all the games of a run have in common.
type pairing struct {
	A    string  `json:"a"`
	B    string  `json:"b"`
	Size int     `json:"size"`
	Komi float64 `json:"komi"`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var p pairing
	flags := pflag.NewFlagSet("arena", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&p.A, "a", "", `the command of the engine under test, in which {seed} becomes the game's number; or "random"`)
	flags.StringVar(&p.B, "b", "", "the command of its opponent, likewise")
	flags.IntVar(&p.Size, "size", 9, "the side of the board, from 7 to 19")
	flags.Float64Var(&p.Komi, "komi", 7.5, "the komi")
	refereeCommand := flags.String("referee", "", "the command of the engine whose final_score decides a game")
	games := flags.Int("games", 100, "how many games to reach")
	logPath := flags.String("log", "", "a file that keeps the games, so that a run can be stopped and resumed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if p.Size < 7 || p.Size > 19 || flags.NArg() > 0 {
		return errors.New("want only flags, and a --size from 7 to 19; see --help")
	}
	played, err := readLog(*logPath, p)
	if err != nil {
		return err
	}
	if len(played) < *games {
		referee, err := startEngine(ctx, *refereeCommand, 0)
		if err != nil {
			return fmt.Errorf("--referee: %w", err)
		}
		defer referee.Close()
		for len(played) < *games {
			g, err := play(ctx, p, len(played), referee.Client)
			if err == nil {
				err = appendLog(*logPath, g)
			}
			if err != nil {
				return fmt.Errorf("game %d: %w", len(played)+1, err)
			}
			played = append(played, g)
			fmt.Fprintf(stderr, "game %d of %d, A as %v: %s. %s\n", len(played), *games, colorAt(g.Number), g.Result, winRate(played))
		}
	}
	_, err = fmt.Fprint(stdout, summary(played))
	return err
}
