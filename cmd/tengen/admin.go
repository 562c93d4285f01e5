package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/internal/admin"
	"github.com/tengen-go/tengen/pkg/client"
)

// adminPatience outlasts a restart of the lobby, and not a person's patience.
const adminPatience = 10 * time.Second

func runAdmin(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	command, args, found := admin.Find(args)
	if !found {
		if len(args) == 0 || slices.ContainsFunc(args, func(arg string) bool { return arg == "help" || arg == "-h" || arg == "--help" }) {
			fmt.Fprint(stdout, admin.Usage())
			return nil
		}
		return fmt.Errorf("there is no command %q\n\n%s", args[:min(len(args), 2)], admin.Usage())
	}
	flags := newFlags(command.Synopsis(), stdout)
	session := &admin.Session{Out: stdout, Notes: stderr}
	act := command.Declare(flags, session)
	var remote remoteOptions
	flags.StringVar(&remote.server, "server", "http://"+defaultHTTP, "the `URL` of a gateway")
	data := flags.String("data", "tengen-data", "the `directory` in which the server made its own secret")
	remote.declare(flags)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if err := command.Check(flags.Args()); err != nil {
		return err
	}
	config, err := remote.clientConfig(*data)
	if err != nil {
		return err
	}
	config.Patience = adminPatience
	if session.Client, err = client.New(config); err != nil {
		return err
	}
	defer session.Close()
	return admin.Explain(act(ctx, flags.Args()))
}
