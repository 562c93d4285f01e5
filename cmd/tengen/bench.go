package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/corpus"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// benchOptions is the command line of "tengen bench".
type benchOptions struct {
	bench.Config
	rate     float64
	duration time.Duration
	json     bool
}

func benchCommand() *cobra.Command {
	var o benchOptions
	cmd := newCommand("bench [RECORD...]", "Load a server with games, and report its delays",
		"Plays the games of SGF files, or of .txt.gz collections, on a server started with --rate-limit=false.\n"+
			"With none named it plays random games. The guests and matches that it makes stay on the server.")
	flags := cmd.Flags()
	flags.StringVar(&o.Server.Address, "server", "http://"+defaultHTTP, "the server's `URL`, or the host:port of its gRPC API")
	flags.Float64Var(&o.rate, "rate", 200, "`moves` a second, over all matches")
	flags.DurationVar(&o.duration, "duration", 30*time.Second, "how long to play")
	flags.IntVar(&o.Matches, "matches", 100, "how many matches are under way at once")
	flags.IntVar(&o.Watchers, "watchers", 2, "how many streams follow each match; the first two are its players'")
	flags.BoolVar(&o.json, "json", false, "print the report as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return runBench(cmd.Context(), o, args, cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	return cmd
}

// runBench loads a deployment, and fails if any move or event did.
func runBench(ctx context.Context, o benchOptions, records []string, stdout, stderr io.Writer) (err error) {
	if !(o.rate*o.duration.Seconds() >= 1) || o.rate <= 0 || o.Matches < 1 || o.Watchers < 0 {
		return errors.New("--rate and --duration must come to at least one move, --matches must be at least 1, and --watchers at least 0")
	}
	if o.Games, err = benchGames(records); err != nil {
		return err
	}

	fmt.Fprintf(stderr, "Starting %d matches, from %d games\n", o.Matches, len(o.Games))
	load, err := bench.Start(ctx, o.Config)
	if fault.ReasonOf(err) == apiv1.Reason_RATE_LIMITED {
		return fmt.Errorf("%w Start the server with --rate-limit=false", err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", o.Server.Address, err)
	}
	report := load.Run(ctx, o.rate, o.duration, stderr)
	if o.json {
		err = json.NewEncoder(stdout).Encode(report)
	} else {
		_, err = fmt.Fprint(stdout, report)
	}
	if len(report.Failures) > 0 || report.MissedEvents > 0 {
		err = errors.Join(err, errors.New("some calls failed or some events never came"))
	}
	return errors.Join(err, load.Close(ctx))
}

func benchGames(paths []string) ([]corpus.Game, error) {
	if len(paths) > 0 {
		return bench.ReadGames(paths)
	}
	rng, games := rand.New(rand.NewPCG(1, 1)), make([]corpus.Game, 100)
	for i := range games {
		games[i] = corpus.Random(19, 150+rng.IntN(150), rng)
	}
	return games, nil
}
