// Command arena plays two GTP engines against each other, has a third score
// the games, and reports wins and CPU time. See docs/dev/engine.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	var m match
	flags := pflag.NewFlagSet("arena", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&m.A, "a", "", `the command of the engine under test, in which {seed} becomes the game's number; or "random"`)
	flags.StringVar(&m.B, "b", "", "the command of its opponent, likewise")
	flags.IntVar(&m.Size, "size", 9, "the side of the board, from 7 to 19")
	flags.Float64Var(&m.Komi, "komi", 7.5, "the komi")
	flags.DurationVar(&m.MoveTime, "move-time", 0, "the time that A is given for each move, in whole milliseconds (default: no clock)")
	flags.StringVar(&m.referee, "referee", "", "the command of the engine whose final_score decides a game")
	flags.IntVar(&m.games, "games", 100, "how many games to reach")
	flags.IntVar(&m.parallel, "parallel", 1, "how many games to play at once")
	flags.StringVar(&m.logPath, "log", "", "a file that keeps the games, so that a run can be stopped and resumed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if m.Size < 7 || m.Size > 19 || flags.NArg() > 0 {
		return errors.New("want only flags, and a --size from 7 to 19; see --help")
	}
	if m.parallel < 1 {
		return errors.New("--parallel must be 1 or more")
	}
	if m.MoveTime < 0 || m.MoveTime%time.Millisecond != 0 {
		return errors.New("--move-time must be whole milliseconds, and not negative")
	}
	if m.played, err = readLog(m.logPath, m.pairing); err != nil {
		return err
	}
	if err := m.complete(ctx, stderr); err != nil {
		return err
	}
	_, err = fmt.Fprint(stdout, summary(m.played))
	return err
}
