package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/cmd/tengen/internal/bridge"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// bridgeOptions is the command line of "tengen bridge".
type bridgeOptions struct {
	bridge.Config
	server, token, tokenFile, engineLine string
	speeds                               []string
}

func bridgeCommand() *cobra.Command {
	o := &bridgeOptions{}
	cmd := newCommand("bridge [flags] -- ENGINE [ARGUMENT...]", "Let a GTP engine play on a server as a bot account",
		"The engine accepts the account's challenges and plays them. In its arguments, {rules} is the way of counting,\n"+
			"chinese or japanese, and {ruleset} is chinese, japanese, aga, korean or new_zealand.")
	// The engine may be in --engine instead.
	cmd.Args = cobra.ArbitraryArgs
	o.declare(cmd.Flags())
	completeFlag(cmd, "speeds", "blitz", "live", "correspondence", "untimed")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := o.resolve(args); err != nil {
			return err
		}
		return runBridge(cmd.Context(), o, cmd.ErrOrStderr())
	}
	return cmd
}

// runBridge lets a GTP engine play for an account until ctx ends.
func runBridge(ctx context.Context, o *bridgeOptions, stderr io.Writer) (err error) {
	o.Logger = slog.New(slog.NewTextHandler(stderr, nil))
	if o.Client, err = client.New(client.Config{Address: o.server, Logger: o.Logger}); err != nil {
		return fmt.Errorf("--server: %w", err)
	}
	defer o.Client.Close()
	if _, err = o.Client.LogInWithAPIToken(ctx, o.token); err != nil {
		err = fmt.Errorf("log in at %s: %w", o.server, err)
	} else {
		err = bridge.Run(ctx, o.Config)
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

var bridgeSizes = []int{5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19}

func (o *bridgeOptions) declare(flags *pflag.FlagSet) {
	policy := &o.Policy
	flags.SetInterspersed(false)
	flags.StringVar(&o.server, "server", "http://"+defaultHTTP, "the server's `URL`, or the host:port of its gRPC API")
	flags.StringVar(&o.token, "token", "", "the account's API `token`; as a variable it stays out of the list of processes")
	flags.StringVar(&o.tokenFile, "token-file", "", "the `file` with that token")
	flags.StringVar(&o.engineLine, "engine", "", "the engine's `command`, split at spaces, in place of the arguments")
	flags.IntSliceVar(&policy.Sizes, "sizes", bridgeSizes, "the board `sizes` to accept, if the engine takes them")
	flags.StringSliceVar(&o.speeds, "speeds", []string{"blitz", "live"}, "the `speeds` to accept, of blitz, live, correspondence and untimed")
	flags.IntVar(&policy.MaxHandicap, "max-handicap", 9, "the most handicap `stones` to accept")
	flags.BoolVar(&policy.Rated, "rated", true, "accept rated games too")
	flags.BoolVar(&policy.Undo, "undo", true, "grant an undo")
	flags.IntVar(&policy.MaxGames, "max-games", 1, "how many `games` to play at once, each with an engine of its own")
}

// resolve checks the parsed flags, and fills in what follows from them and the arguments.
func (o *bridgeOptions) resolve(args []string) error {
	policy := &o.Policy
	if o.Engine = args; len(o.Engine) == 0 {
		o.Engine = strings.Fields(o.engineLine)
	}
	for _, name := range o.speeds {
		speed := clockv1.Speed(clockv1.Speed_value["SPEED_"+strings.ToUpper(strings.TrimSpace(name))])
		if speed == clockv1.Speed_SPEED_UNSPECIFIED {
			return fmt.Errorf("--speeds: %q is not blitz, live, correspondence or untimed", name)
		}
		policy.Speeds = append(policy.Speeds, speed)
	}
	if o.token == "" && o.tokenFile != "" {
		token, err := os.ReadFile(o.tokenFile)
		if err != nil {
			return fmt.Errorf("--token-file: %w", err)
		}
		o.token = string(token)
	}
	switch o.token = strings.TrimSpace(o.token); {
	case len(o.Engine) == 0:
		return errors.New("name an engine, as in: tengen bridge -- gnugo --mode gtp")
	case o.token == "":
		return errors.New("set TENGEN_TOKEN or --token-file to the account's API token, which POST /v1/me/apiTokens makes")
	case slices.ContainsFunc(policy.Sizes, func(size int) bool { return !slices.Contains(bridgeSizes, size) }):
		return fmt.Errorf("--sizes: %v has a size that is not from 5 to 19", policy.Sizes)
	case policy.MaxGames < 1 || policy.MaxHandicap < 0:
		return errors.New("--max-games must be at least 1, and --max-handicap at least 0")
	}
	return nil
}
