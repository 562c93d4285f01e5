// Tengen is a server for the board game Go. Run it with no arguments for help.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/internal/tuning"
)

func main() {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		tuning.Apply()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	if err := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "tengen:", explain(err))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	root := &cobra.Command{
		Use:               "tengen",
		Short:             "Tengen is a server for the board game Go.",
		Version:           versionLine(),
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return readVariables(cmd.Flags()) },
		SilenceErrors:     true,
		SilenceUsage:      true,
	}
	root.AddCommand(serveCommand(), checkCommand(), adminCommand(), gtpCommand(), bridgeCommand(), benchCommand(),
		backupCommand(), restoreCommand(), secretCommand(), healthCommand(), versionCommand())
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages", ".FlagUsagesWrapped 110") +
		"{{if not .HasSubCommands}}\nEach flag is also a variable: --some-flag is TENGEN_SOME_FLAG.\n{{end}}")
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// A mistyped shell must fail, or its help would be saved as the script.
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = func(_ *cobra.Command, args []string) error {
			topic, rest, _ := root.Find(args)
			return cobra.NoArgs(topic, rest)
		}
	}
	return root.ExecuteContext(ctx)
}
