// Tengen is a server for the board game Go. Run it with no arguments for help.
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

	"github.com/tengen-go/tengen/internal/tuning"
)

const usage = `Tengen is a server for the board game Go.

  tengen serve [SERVICE...]   run the server, or some of its services
  tengen admin COMMAND        manage keys, webhooks, accounts, games and reports
  tengen gtp                  play as a GTP engine on standard input and output
  tengen bridge               let a GTP engine play on a server as a bot account
  tengen bench [RECORD...]    load a server with games, and report its delays
  tengen backup FILE          copy every account and game into a file
  tengen restore FILE         load such a file into an empty store
  tengen secret PATH          make a deployment's secret, unless there is one
  tengen health [ADDRESS]     check a running process
  tengen version              say which release this is

"tengen COMMAND --help" lists a command's flags.
`

func main() {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		tuning.Apply()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	err := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "tengen:", explain(err))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	if len(args) == 0 {
		args = []string{"help"}
	}
	switch command, args := args[0], args[1:]; command {
	case "serve":
		return runServe(ctx, args, stdout, stderr)
	case "admin":
		return runAdmin(ctx, args, stdout, stderr)
	case "version", "--version":
		return runVersion(args, stdout)
	case "gtp":
		return runGTP(ctx, args, stdin, stdout, stderr)
	case "bridge":
		return runBridge(ctx, args, stdout, stderr)
	case "bench":
		return runBench(ctx, args, stdout, stderr)
	case "backup":
		return runBackup(ctx, args, stdout, stderr)
	case "restore":
		return runRestore(ctx, args, stdout, stderr)
	case "secret":
		return runSecret(args, stdout)
	case "health":
		return runHealth(ctx, args, stdout)
	case "help", "-h", "--help":
		fmt.Fprint(stdout, usage)
		return nil
	default:
		return fmt.Errorf("there is no command %q\n\n%s", command, usage)
	}
}
