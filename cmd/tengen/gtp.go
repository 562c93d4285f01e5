package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime/debug"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot"
)

// runGTP plays the built-in engine over the Go Text Protocol until "quit" or
// the end of stdin.
func runGTP(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	var config bot.GTPConfig
	flags := newFlags("gtp [FLAGS]", stderr)
	flags.StringVar(&config.Level, "level", "medium", "how strongly to play: easy, medium or hard")
	flags.StringVar(&config.Rank, "rank", "", fmt.Sprintf("the rank to play at, from %v to %v, in place of the level", cpurank.Weakest, cpurank.Strongest))
	flags.Uint64Var(&config.Seed, "seed", 0, "the seed of the engine's choices (default: a new one each run)")
	flags.BoolVar(&config.MayResign, "resign", true, "resign a hopeless game")
	// TENGEN_RULES is the address of the rules service.
	counting := flags.String("counting", "chinese", "the rules, until kgs-rules names others: chinese, japanese, aga, korean or new_zealand")
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("gtp takes only flags, not %q", flags.Arg(0))
	}
	if !flags.Changed("seed") {
		config.Seed = rand.Uint64()
	}
	rules, known := ruleset.Named(*counting)
	if !known {
		return fmt.Errorf("the counting %q is not chinese, japanese, aga, korean or new_zealand", *counting)
	}
	engine, err := bot.NewGTPEngine(config)
	if err != nil {
		return err
	}
	server := gtp.Server{Name: "Tengen", Engine: engine, Rules: scoring.RulesOf(rules)}
	if build, ok := debug.ReadBuildInfo(); ok {
		server.Version = build.Main.Version
	}
	return server.Serve(ctx, stdin, stdout)
}
