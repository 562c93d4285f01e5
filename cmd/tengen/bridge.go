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

	"github.com/tengen-go/tengen/cmd/tengen/internal/bridge"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// bridgeOptions is the command line of "tengen bridge".
type bridgeOptions struct {
	bridge.Config
	server, token string
}

// runBridge lets a GTP engine play for an account until ctx ends.
func runBridge(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parseBridge(args, stdout)
	if err != nil {
		return err
	}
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

func parseBridge(args []string, help io.Writer) (*bridgeOptions, error) {
	o := &bridgeOptions{}
	policy, sizes := &o.Policy, []int{5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19}
	flags := newFlags("bridge [FLAG...] -- ENGINE [ARGUMENT...]\n\n"+
		"The GTP engine accepts the account's challenges and plays them. In its arguments, {rules} is the way of counting,\n"+
		"chinese or japanese, and {ruleset} is chinese, japanese, aga, korean or new_zealand.", help)
	flags.SetInterspersed(false)
	flags.StringVar(&o.server, "server", "http://"+defaultHTTP, "the server's `URL`, or the host:port of its gRPC API")
	flags.StringVar(&o.token, "token", "", "the account's API `token`; as a variable it stays out of the list of processes")
	tokenFile := flags.String("token-file", "", "the `file` with that token")
	engine := flags.String("engine", "", "the engine's `command`, split at spaces, in place of the arguments")
	flags.IntSliceVar(&policy.Sizes, "sizes", sizes, "the board `sizes` to accept, if the engine takes them")
	speeds := flags.StringSlice("speeds", []string{"blitz", "live"}, "the `speeds` to accept, of blitz, live, correspondence and untimed")
	flags.IntVar(&policy.MaxHandicap, "max-handicap", 9, "the most handicap `stones` to accept")
	flags.BoolVar(&policy.Rated, "rated", true, "accept rated games too")
	flags.BoolVar(&policy.Undo, "undo", true, "grant an undo")
	flags.IntVar(&policy.MaxGames, "max-games", 1, "how many `games` to play at once, each with an engine of its own")
	if err := parseFlags(flags, args); err != nil {
		return nil, err
	}

	if o.Engine = flags.Args(); len(o.Engine) == 0 {
		o.Engine = strings.Fields(*engine)
	}
	for _, name := range *speeds {
		speed := clockv1.Speed(clockv1.Speed_value["SPEED_"+strings.ToUpper(strings.TrimSpace(name))])
		if speed == clockv1.Speed_SPEED_UNSPECIFIED {
			return nil, fmt.Errorf("--speeds: %q is not blitz, live, correspondence or untimed", name)
		}
		policy.Speeds = append(policy.Speeds, speed)
	}
	if o.token == "" && *tokenFile != "" {
		token, err := os.ReadFile(*tokenFile)
		if err != nil {
			return nil, fmt.Errorf("--token-file: %w", err)
		}
		o.token = string(token)
	}
	switch o.token = strings.TrimSpace(o.token); {
	case len(o.Engine) == 0:
		return nil, errors.New("name an engine, as in: tengen bridge -- gnugo --mode gtp")
	case o.token == "":
		return nil, errors.New("set TENGEN_TOKEN or --token-file to the account's API token, which POST /v1/me/apiTokens makes")
	case slices.ContainsFunc(policy.Sizes, func(size int) bool { return !slices.Contains(sizes, size) }):
		return nil, fmt.Errorf("--sizes: %v has a size that is not from 5 to 19", policy.Sizes)
	case policy.MaxGames < 1 || policy.MaxHandicap < 0:
		return nil, errors.New("--max-games must be at least 1, and --max-handicap at least 0")
	}
	return o, nil
}
