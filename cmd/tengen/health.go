package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/tengen-go/tengen/internal/rpc"
)

const healthTimeout = 2500 * time.Millisecond

func healthCommand() *cobra.Command {
	cmd := newCommand("health [ADDRESS]", "Check a running process",
		"Exits with 0 if the gateway at a URL is ready, or the process at a gRPC host:port is healthy.\n"+
			"The default is http://"+defaultHTTP+".")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	caFile := cmd.Flags().String("grpc-ca", "", "use TLS, trusting the certificates in this `file`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		address := "http://" + defaultHTTP
		if len(args) > 0 {
			address = args[0]
		}
		return runHealth(cmd.Context(), address, *caFile, cmd.OutOrStdout())
	}
	return cmd
}

func runHealth(ctx context.Context, address, caFile string, stdout io.Writer) error {
	trust, err := trustingTLS(caFile)
	if err != nil {
		return err
	}
	check := checkGRPC
	if strings.Contains(address, "://") {
		check = checkHTTP
	}
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	if err := check(ctx, address, trust); err != nil {
		return fmt.Errorf("%s is not healthy: %w", address, err)
	}
	fmt.Fprintln(stdout, "ok")
	return nil
}

func checkHTTP(ctx context.Context, url string, trust *tls.Config) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSuffix(url, "/")+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := (&http.Transport{TLSClientConfig: trust, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		body, _ := io.ReadAll(io.LimitReader(response.Body, 1024))
		return fmt.Errorf("%s: %s", response.Status, strings.TrimSpace(string(body)))
	}
	return nil
}

func checkGRPC(ctx context.Context, address string, trust *tls.Config) error {
	var options []grpc.DialOption
	if trust != nil {
		options = append(options, grpc.WithTransportCredentials(credentials.NewTLS(trust)))
	}
	conn, err := rpc.Dial(address, options...)
	if err != nil {
		return err
	}
	defer conn.Close()
	return rpc.Check(ctx, conn, "")
}
