package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/resolver/dns"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/internal/telemetry"
)

func init() {
	// The trace exporter uses gRPC's own resolver. A collector that restarts may get a new
	// address, and gRPC would otherwise go on with the old one for half a minute.
	dns.SetMinResolutionInterval(time.Second)
}

func serveCommand() *cobra.Command {
	o := &serveOptions{}
	cmd := newCommand("serve [SERVICE...]", "Run the server, or some of its services",
		"The services are gateway, lobby, match, rules, bot, clock, feed, tournament and study. None named means all.")
	o.declare(cmd.Flags())
	var services []string
	for _, name := range server.Names() {
		services = append(services, string(name))
	}
	cmd.ValidArgsFunction = cobra.FixedCompletions(services, cobra.ShellCompDirectiveNoFileComp)
	completeFlag(cmd, "log-format", "text", "json")
	completeFlag(cmd, "log-level", "debug", "info", "warn", "error")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := o.resolve(args); err != nil {
			return err
		}
		return runServe(cmd.Context(), o, cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	return cmd
}

func runServe(ctx context.Context, o *serveOptions, stdout, stderr io.Writer) (err error) {
	if o.Logger, err = telemetry.NewLogger(stderr, o.logFormat, o.logLevel); err != nil {
		return err
	}
	reportVersion(ctx, o.Logger)
	if err := o.load(&o.Config); err != nil {
		return err
	}
	if err := o.probeOIDC(ctx); err != nil {
		return err
	}
	stopTracing, err := telemetry.StartTracing(ctx, o.processName(), o.Logger)
	if err != nil {
		return err
	}
	defer stopTracing()
	// A secret with no data file beside it is a sign of loss, so the file is made first.
	if err := o.openOwnStore(ctx); err != nil {
		return err
	}
	if o.Store != nil {
		defer func() { err = errors.Join(err, o.Store.Close()) }()
	}
	if o.Auth, err = o.authority(); err != nil {
		return err
	}
	if err := o.listen(ctx); err != nil {
		return err
	}
	running, err := server.Start(o.Config)
	if err != nil {
		return err
	}
	defer running.Close()
	o.printAddresses(stdout)
	select {
	case <-ctx.Done():
		o.Logger.InfoContext(ctx, "shutting down")
		return nil
	case err := <-running.Failed():
		return err
	}
}

func (o *serveOptions) processName() string {
	var name strings.Builder
	name.WriteString("tengen")
	if !o.RunsAll(server.Core()...) {
		for _, service := range o.Services {
			name.WriteString("-" + string(service))
		}
	}
	return name.String()
}

func (o *serveOptions) listen(ctx context.Context) (err error) {
	open := func(flag, address string) (listener net.Listener) {
		if err == nil {
			if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", address); err != nil {
				err = fmt.Errorf("%w; choose another address with --%s", err, flag)
			}
		}
		return listener
	}
	if o.Runs(server.Gateway) {
		o.HTTP = open("http", o.httpAddress)
	}
	if o.grpcAddress != "" {
		o.GRPC = open("grpc", o.grpcAddress)
	}
	if o.adminAddress != "" {
		o.Admin = open("admin", o.adminAddress)
	}
	return err
}

// printAddresses says where the process listens, and what to try next.
func (o *serveOptions) printAddresses(w io.Writer) {
	fmt.Fprintf(w, "Tengen is serving %v\n", o.Services)
	if o.Store != nil && o.redis == "" {
		fmt.Fprintf(w, "Data  %s\n", o.data)
	} else if o.Store != nil {
		fmt.Fprintln(w, "Data  in Redis")
	}
	if o.GRPC != nil {
		fmt.Fprintf(w, "gRPC  %s\n", reachable(o.GRPC))
	}
	if o.Admin != nil {
		fmt.Fprintf(w, "Admin http://%s/metrics\n", reachable(o.Admin))
	}
	if o.HTTP == nil {
		return
	}
	url := "http://" + reachable(o.HTTP)
	if o.HTTPTLS != nil {
		url = "https://" + reachable(o.HTTP)
	}
	fmt.Fprintf(w, "HTTP  %s\n\n", url)
	if o.WebClient {
		fmt.Fprintf(w, "Play in a browser    %s/\n", url)
	}
	fmt.Fprintf(w, "Read the API         %s/docs\nLog in as a guest    curl -X POST %[1]s/v1/sessions:guest\n", url)
}

// reachable returns an address at which this machine can call a listener.
func reachable(listener net.Listener) string {
	if address, ok := listener.Addr().(*net.TCPAddr); ok && address.IP.IsUnspecified() {
		return fmt.Sprintf("127.0.0.1:%d", address.Port)
	}
	return listener.Addr().String()
}
