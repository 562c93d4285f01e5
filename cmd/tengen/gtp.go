package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/version"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot"
)

func gtpCommand() *cobra.Command {
	var config bot.GTPConfig
	cmd := newCommand("gtp", "Play as a GTP engine on standard input and output", "")
	flags := cmd.Flags()
	flags.StringVar(&config.Level, "level", "medium", "how strongly to play: easy, medium or hard")
	flags.StringVar(&config.Rank, "rank", "", fmt.Sprintf("the rank to play at, from %v to %v, in place of the level", cpurank.Weakest, cpurank.Strongest))
	flags.Uint64Var(&config.Seed, "seed", 0, "the seed of the engine's choices (default: a new one each run)")
	flags.BoolVar(&config.MayResign, "resign", true, "resign a hopeless game")
	// TENGEN_RULES is the address of the rules service.
	counting := flags.String("counting", "chinese", "the rules, until kgs-rules names others: chinese, japanese, aga, korean or new_zealand")
	completeFlag(cmd, "level", "easy", "medium", "hard")
	completeFlag(cmd, "counting", "chinese", "japanese", "aga", "korean", "new_zealand")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !flags.Changed("seed") {
			config.Seed = rand.Uint64()
		}
		return runGTP(cmd.Context(), config, *counting, cmd.InOrStdin(), cmd.OutOrStdout())
	}
	return cmd
}

// leelaVersion is the release of Leela Zero whose analysis commands the engine has. Lizzie
// takes the first word of any engine's version for such a release: its reader stops on one
// that has no number after a dot, and it complains of one below 15.
const leelaVersion = "0.17"

// runGTP plays the built-in engine over the Go Text Protocol until "quit" or
// the end of stdin.
func runGTP(ctx context.Context, config bot.GTPConfig, counting string, stdin io.Reader, stdout io.Writer) error {
	rules, known := ruleset.Named(counting)
	if !known {
		return fmt.Errorf("the counting %q is not chinese, japanese, aga, korean or new_zealand", counting)
	}
	engine, err := bot.NewGTPEngine(config)
	if err != nil {
		return err
	}
	server := gtp.Server{Name: "Tengen", Version: fmt.Sprintf("%s (tengen %s)", leelaVersion, version.Number), Engine: engine, Rules: scoring.RulesOf(rules)}
	return server.Serve(ctx, stdin, stdout)
}
