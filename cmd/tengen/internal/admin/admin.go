// Package admin holds the commands of "tengen admin". Each is a call of the
// public API, whose answer is shown as a table or as JSON.
package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Session is what a command works with.
type Session struct {
	*client.Client
	// Out gets the answer, and Notes whatever else there is to say.
	Out, Notes io.Writer
	json       bool
}

// Action does a command, given its arguments.
type Action func(ctx context.Context, args []string) error

// Command is one thing that an operator can do.
type Command struct {
	// name has two words. Of the arguments, one in brackets may be left out.
	name, args, help string
	// declare adds the command's own flags, and returns the action that reads them.
	declare func(*pflag.FlagSet, *Session) Action
}

func commands() []Command {
	return slices.Concat(keyCommands, accountCommands, matchCommands, reportCommands, webhookCommands)
}

// Find returns the command that the arguments begin with, and the rest of them.
func Find(args []string) (command Command, rest []string, found bool) {
	for _, c := range commands() {
		if len(args) >= 2 && c.name == args[0]+" "+args[1] {
			return c, args[2:], true
		}
	}
	return Command{}, args, false
}

// Usage lists the commands.
func Usage() string {
	var text strings.Builder
	text.WriteString("Usage: tengen admin COMMAND [FLAG...]\n\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-42s %s\n", c.name+" "+c.args, c.help)
	}
	text.WriteString(`
ACCOUNT is an id or a name. A command proves itself with the key in TENGEN_KEY, or else with the
deployment's secret: TENGEN_SECRET, TENGEN_SECRET_FILE, or the one under --data.
"tengen admin COMMAND --help" lists a command's flags.
`)
	return text.String()
}

// Synopsis returns the start of the command's help.
func (c Command) Synopsis() string {
	return fmt.Sprintf("admin %s [FLAG...]\n\n%s%s.", strings.TrimSpace(c.name+" "+c.args), strings.ToUpper(c.help[:1]), c.help[1:])
}

// Declare adds the command's flags, and returns its action.
func (c Command) Declare(flags *pflag.FlagSet, s *Session) Action {
	act := c.declare(flags, s)
	flags.BoolVar(&s.json, "json", false, "print the API's answer as JSON")
	return act
}

// Check refuses too few or too many arguments.
func (c Command) Check(args []string) error {
	if most := len(strings.Fields(c.args)); len(args) > most || len(args) < most-strings.Count(c.args, "[") {
		return fmt.Errorf("the command is: tengen admin %s %s", c.name, c.args)
	}
	return nil
}

// Explain makes an action's error fit to print. A server's message may quote users.
func Explain(err error) error {
	if err == nil {
		return nil
	}
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return errors.New(printable(err.Error()))
	}
	text := fmt.Sprintf("%s (%s)", printable(refusal.Message), refusal.Reason)
	if refusal.Reason == apiv1.Reason_UNAUTHENTICATED {
		text += "\nThe key or the secret is not one that this server accepts."
	}
	return errors.New(text)
}
