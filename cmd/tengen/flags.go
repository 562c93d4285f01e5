package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"
)

const fromVariable = "variable"

// typed reports whether a flag was on the command line, rather than in a variable.
func typed(flags *pflag.FlagSet, name string) bool {
	return flags.Changed(name) && flags.Lookup(name).Annotations[fromVariable] == nil
}

func variableOf(flag *pflag.Flag) string {
	return "TENGEN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

// readVariables sets each flag that the command line left out from its TENGEN_* variable.
func readVariables(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := variableOf(flag)
		if value := os.Getenv(variable); err == nil && value != "" && !flag.Changed {
			flag.Annotations = map[string][]string{fromVariable: {variable}}
			if err = flags.Set(flag.Name, value); err != nil {
				err = fmt.Errorf("%s: %w", variable, err)
			}
		}
	})
	return err
}
