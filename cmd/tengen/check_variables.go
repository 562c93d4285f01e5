package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
)

// checkVariables refuses each TENGEN_* variable with a value that nothing would read.
func checkVariables(root *cobra.Command, compose bool) (errs error) {
	known := []string{"TENGEN_SECRET", "TENGEN_KEY"}
	for _, cmd := range root.Commands() {
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { known = append(known, variableOf(flag)) })
	}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		if !strings.HasPrefix(strings.ToUpper(name), "TENGEN_") || value == "" {
			continue
		}
		var problem string
		if !slices.Contains(known, name) {
			problem = "is not a setting of Tengen: correct it, or take it out"
		}
		if composeProblem, ours := checkForCompose(strings.TrimPrefix(name, "TENGEN_"), value); compose && ours {
			problem = composeProblem
		}
		if problem != "" {
			errs = errors.Join(errs, fmt.Errorf("%s %s", name, problem))
		}
	}
	return errs
}

// siteNames is narrower than what Caddy takes: after a scheme or a slash it would start, and serve wrongly.
var siteNames = regexp.MustCompile(`^[\pL\d][\pL\d.-]*(,? +[\pL\d][\pL\d.-]*)*$`)

// checkForCompose judges a variable that docker-compose.yml reads or sets, by its name
// after TENGEN_. It reports whether this is one.
func checkForCompose(name, value string) (problem string, ours bool) {
	service, replicas := strings.CutSuffix(name, "_REPLICAS")
	isPeer := slices.Contains(server.Names()[1:], server.Name(strings.ToLower(service)))
	switch {
	case isPeer && replicas:
		if count, err := strconv.Atoi(value); err != nil || count < 1 {
			problem = fmt.Sprintf("is %q, and must be 1 or more", value)
		}
	case isPeer || slices.Contains([]string{"REDIS", "SECRET_FILE", "HTTP", "GRPC", "ADMIN", "SERVER", "DAILY_AT", "KEEP"}, name):
		problem = "has no effect in .env, since docker-compose.yml sets it: take it out, or set it in an override file"
	case name == "DOMAIN":
		if !siteNames.MatchString(value) {
			problem = fmt.Sprintf("is %q, and must be a bare name such as go.example.org, or several with spaces between them", value)
		}
	default:
		return "", slices.Contains([]string{"BACKUP_AT", "BACKUP_KEEP", "BACKUP_REPLICAS", "NO_NEW_PRIVILEGES", "PUBLISH"}, name)
	}
	return problem, true
}
