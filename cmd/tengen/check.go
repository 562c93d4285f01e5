package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"time"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/telemetry"
)

func checkCommand() *cobra.Command {
	o := &serveOptions{}
	cmd := newCommand("check [SERVICE...]", "Check the settings of a server without starting it",
		`It takes the flags and variables of "tengen serve", and a backup's --daily-at and --keep.`+"\n"+
			"It listens on no port and touches no store, so it may run beside a server. It does call an OpenID Connect provider.")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	o.declare(cmd.Flags())
	new(scheduleOptions).declare(cmd.Flags())
	compose := cmd.Flags().Bool("compose", false, "take the variables for those of the .env beside docker-compose.yml")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkVariables(cmd.Root(), *compose); err != nil {
			return err
		}
		if err := o.resolve(args); err != nil {
			return err
		}
		if err := o.check(cmd.Context(), cmd.ErrOrStderr()); err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), "The settings are valid.")
		return nil
	}
	return cmd
}

// check finds what would stop [runServe] or lose data, as far as the settings alone can tell.
func (o *serveOptions) check(ctx context.Context, stderr io.Writer) (err error) {
	if o.Logger, err = telemetry.NewLogger(stderr, o.logFormat, o.logLevel); err != nil {
		return err
	}
	stopTracing, err := telemetry.StartTracing(ctx, o.processName(), o.Logger)
	if err == nil {
		stopTracing()
	}
	return errors.Join(err, o.load(&o.Config), o.checkAddresses(), o.checkRetention(), o.checkSecret(), o.checkStoreURLs(ctx), o.checkBot(), o.probeOIDC(ctx))
}

// checkRetention catches "6m" that was meant as months. Only a trial keeps games so briefly.
func (o *serveOptions) checkRetention() error {
	if o.GameRetention > 0 && o.GameRetention < time.Hour {
		return fmt.Errorf("--game-retention would delete each game after %v: m is minutes, and 30 days are 720h", o.GameRetention)
	}
	return nil
}

func (o *serveOptions) checkAddresses() (errs error) {
	for flag, address := range map[string]string{"http": o.httpAddress, "grpc": o.grpcAddress, "admin": o.adminAddress} {
		if _, err := net.ResolveTCPAddr("tcp", address); err != nil {
			errs = errors.Join(errs, fmt.Errorf("--%s: %w", flag, err))
		}
	}
	for name, address := range o.Peers {
		if address == "" {
			continue
		}
		// This connects to nothing until a call is made.
		conn, err := rpc.Dial(address)
		if err == nil {
			err = conn.Close()
		}
		if err != nil {
			errs = errors.Join(errs, fmt.Errorf("--%s: %w", name, err))
		}
	}
	return errs
}

func (o *serveOptions) checkSecret() error {
	// Such a process would make its own.
	if !o.isGivenSecret() && o.RunsAll(server.Core()...) {
		return nil
	}
	_, err := o.authority()
	return err
}

func (o *serveOptions) checkStoreURLs(ctx context.Context) error {
	if o.redis != "" {
		s, err := redisstore.Open(ctx, o.redis)
		if err == nil {
			err = s.Close()
		}
		if err != nil {
			return err
		}
	}
	if o.archive != "" {
		if err := archive.CheckURL(o.archive); err != nil {
			return err
		}
	}
	return o.checkArchiveAfter()
}

func (o *serveOptions) checkBot() error {
	if !o.Runs(server.Bot) {
		return nil
	}
	errs := o.Bot.Check()
	for flag, command := range map[string][]string{"easy": o.Bot.EasyEngine, "medium": o.Bot.MediumEngine, "hard": o.Bot.HardEngine, "review": o.Bot.ReviewEngine} {
		if len(command) == 0 {
			continue
		}
		if _, err := exec.LookPath(command[0]); err != nil {
			errs = errors.Join(errs, fmt.Errorf("--%s-engine: %w", flag, err))
		}
	}
	return errs
}
