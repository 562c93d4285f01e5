package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"
)

// newFlags returns the flags of a command, whose help starts with the synopsis.
func newFlags(synopsis string, help io.Writer) *pflag.FlagSet {
	flags := pflag.NewFlagSet("tengen", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.Usage = func() {
		fmt.Fprintf(help, "Usage: tengen %s\n", synopsis)
		if flags.HasFlags() {
			fmt.Fprintf(help, "\n%s\nEach flag is also a variable: --some-flag is TENGEN_SOME_FLAG.\n", flags.FlagUsagesWrapped(110))
		}
	}
	return flags
}

const fromVariable = "variable"

// typed reports whether a flag was on the command line, rather than in a variable.
func typed(flags *pflag.FlagSet, name string) bool {
	return flags.Changed(name) && flags.Lookup(name).Annotations[fromVariable] == nil
}

// parseFlags reads the arguments, and then the TENGEN_* variable of each flag
// that they left out.
func parseFlags(flags *pflag.FlagSet, args []string) error {
	err := flags.Parse(args)
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := "TENGEN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(variable); err == nil && value != "" && !flag.Changed {
			flag.Annotations = map[string][]string{fromVariable: {variable}}
			if err = flags.Set(flag.Name, value); err != nil {
				err = fmt.Errorf("%s: %w", variable, err)
			}
		}
	})
	return err
}
