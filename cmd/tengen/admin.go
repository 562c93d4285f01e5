package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/cmd/tengen/internal/admin"
	"github.com/tengen-go/tengen/pkg/client"
)

// adminPatience is long enough for the lobby to restart, and short enough for a person to wait.
const adminPatience = 10 * time.Second

const adminHelp = `ACCOUNT is an id or a name. A command authenticates with the key in TENGEN_KEY, or else with the
deployment's secret: TENGEN_SECRET, TENGEN_SECRET_FILE, or the one under --data.`

// adminOptions are the flags that all admin commands share.
type adminOptions struct {
	remoteOptions
	data string
}

func adminCommand() *cobra.Command {
	var o adminOptions
	cmd := newGroup("admin", "Manage keys, webhooks, accounts, games and reports", adminHelp)
	flags := cmd.PersistentFlags()
	flags.StringVar(&o.server, "server", "http://"+defaultHTTP, "the `URL` of a gateway")
	flags.StringVar(&o.data, "data", "tengen-data", "the `directory` in which the server made its own secret")
	o.declare(flags)
	for _, group := range admin.Groups() {
		parent := newGroup(group.Name, group.Summary, adminHelp)
		for _, command := range group.Commands {
			parent.AddCommand(o.subcommand(command))
		}
		cmd.AddCommand(parent)
	}
	return cmd
}

func (o *adminOptions) subcommand(command admin.Command) *cobra.Command {
	cmd := newCommand(command.Synopsis, command.Summary, "")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	session := &admin.Session{}
	act := command.Declare(cmd.Flags(), session)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := o.clientConfig(o.data)
		if err != nil {
			return err
		}
		config.Patience = adminPatience
		if session.Client, err = client.New(config); err != nil {
			return err
		}
		defer session.Close()
		session.Out, session.Notes = cmd.OutOrStdout(), cmd.ErrOrStderr()
		return admin.Explain(act(cmd.Context(), args))
	}
	return cmd
}
