// Package admin holds the commands of "tengen admin". Each is a call of the
// public API, whose answer is shown as a table or as JSON.
package admin

import (
	"context"
	"errors"
	"fmt"
	"io"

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
	// Synopsis is the name and the arguments, of which one in brackets may be left out.
	Synopsis, Summary string
	// declare adds the command's own flags, and returns the action that reads them.
	declare func(*pflag.FlagSet, *Session) Action
}

// Group is the commands about one subject.
type Group struct {
	Name, Summary string
	Commands      []Command
}

// Groups returns every command.
func Groups() []Group {
	return []Group{
		{"keys", "Create, list and revoke the keys of other services", keyCommands},
		{"accounts", "Find accounts, give roles, suspend, silence, rename and correct", accountCommands},
		{"matches", "List, show, annul or end matches, read their logs, or erase a line of chat", matchCommands},
		{"reports", "List and resolve players' reports", reportCommands},
		{"audit", "Read the audit log", auditCommands},
		{"webhooks", "Register, test, pause and replay webhooks", webhookCommands},
	}
}

// Declare adds the command's flags, and returns its action.
func (c Command) Declare(flags *pflag.FlagSet, s *Session) Action {
	act := c.declare(flags, s)
	flags.BoolVar(&s.json, "json", false, "print the API's answer as JSON")
	return act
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
