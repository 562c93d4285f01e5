package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/corpus"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// runBench loads a deployment, and fails if any move or event did.
func runBench(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	var config bench.Config
	flags := newFlags("bench [FLAG...] [RECORD...]\n\n"+
		"Plays the games of SGF files, or of .txt.gz collections, on a server started with --rate-limit=false.\n"+
		"With none named it plays random games. The guests and matches that it makes stay on the server.", stdout)
	flags.StringVar(&config.Server.Address, "server", "http://"+defaultHTTP, "the server's `URL`, or the host:port of its gRPC API")
	rate := flags.Float64("rate", 200, "`moves` a second, over all matches")
	duration := flags.Duration("duration", 30*time.Second, "how long to play")
	flags.IntVar(&config.Matches, "matches", 100, "how many matches are under way at once")
	flags.IntVar(&config.Watchers, "watchers", 2, "how many streams follow each match; the first two are its players'")
	asJSON := flags.Bool("json", false, "print the report as JSON")
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if !(*rate*duration.Seconds() >= 1) || *rate <= 0 || config.Matches < 1 || config.Watchers < 0 {
		return errors.New("--rate and --duration must come to at least one move, --matches must be at least 1, and --watchers at least 0")
	}
	if config.Games, err = benchGames(flags.Args()); err != nil {
		return err
	}

	fmt.Fprintf(stderr, "Starting %d matches, from %d games\n", config.Matches, len(config.Games))
	load, err := bench.Start(ctx, config)
	if fault.ReasonOf(err) == apiv1.Reason_RATE_LIMITED {
		return fmt.Errorf("%w Start the server with --rate-limit=false", err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", config.Server.Address, err)
	}
	report := load.Run(ctx, *rate, *duration, stderr)
	if *asJSON {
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
