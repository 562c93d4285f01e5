package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/tengen-go/tengen/internal/rpc"
)

const healthTimeout = 2500 * time.Millisecond

func runHealth(ctx context.Context, args []string, stdout io.Writer) error {
	flags := newFlags("health [ADDRESS]\n\nExits with 0 if the gateway at a URL is ready, or the process at a gRPC host:port is healthy.\n"+
		"The default is http://"+defaultHTTP+".", stdout)
	caFile := flags.String("grpc-ca", "", "use TLS, trusting the certificates in this `file`")
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	trust, err := trustingTLS(*caFile)
	if err != nil {
		return err
	}
	address, check := "http://"+defaultHTTP, checkGRPC
	if flags.NArg() > 0 {
		address = flags.Arg(0)
	}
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
