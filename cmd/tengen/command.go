package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// newCommand returns a command that takes the arguments which its synopsis names:
// [NAME] may be left out, and NAME... may be repeated. The details may be empty.
func newCommand(synopsis, summary, details string) *cobra.Command {
	cmd := &cobra.Command{Use: synopsis, Short: summary, Long: strings.TrimSpace(summary + ".\n\n" + details), Args: checkArgs}
	cmd.Flags().SortFlags = false
	return cmd
}

func checkArgs(cmd *cobra.Command, args []string) error {
	named := len(strings.Fields(cmd.Use)) - 1
	switch {
	case len(args) < named-strings.Count(cmd.Use, "["):
		return fmt.Errorf("an argument is missing; the command is: %s", cmd.UseLine())
	case len(args) > named && !strings.Contains(cmd.Use, "..."):
		return fmt.Errorf("unexpected argument %q; the command is: %s", args[named], cmd.UseLine())
	default:
		return nil
	}
}

// newGroup returns a command that only holds others. It is made runnable because
// cobra would otherwise answer a mistyped subcommand with help and status 0.
func newGroup(name, summary, details string) *cobra.Command {
	cmd := newCommand(name, summary, details)
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	return cmd
}

// completeFlag has the shell offer these values for a flag.
func completeFlag(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}
