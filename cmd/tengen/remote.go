package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"

	"github.com/spf13/pflag"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/tengen-go/tengen/pkg/client"
)

// remoteOptions says how an operator's command reaches a running server.
type remoteOptions struct{ server, secretFile, caFile string }

// declare adds all the flags but --server, whose default differs by command.
func (o *remoteOptions) declare(flags *pflag.FlagSet) {
	flags.StringVar(&o.secretFile, "secret-file", "", "the `file` with the deployment's secret, in place of TENGEN_SECRET")
	flags.StringVar(&o.caFile, "ca", "", "trust the certificates in this `file`, in place of the system's")
}

// credential returns the bearer token by which the command proves itself: the key
// in TENGEN_KEY, or else one made from the deployment's secret. With no other
// source of the secret, it reads the one that a server keeps in its data directory.
func (o *remoteOptions) credential(data string) (string, error) {
	if key := os.Getenv("TENGEN_KEY"); key != "" {
		return key, nil
	}
	file := o.secretFile
	if file == "" && os.Getenv("TENGEN_SECRET") == "" {
		file = ownSecret(data)
		if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("there is no secret in %s: name the server's directory with --data, or set TENGEN_SECRET, TENGEN_SECRET_FILE or TENGEN_KEY", data)
		}
	}
	authority, err := readSecret(file)
	if err != nil {
		return "", err
	}
	return authority.ServiceToken(), nil
}

// clientConfig returns the settings of a client that calls with the credential.
func (o *remoteOptions) clientConfig(data string) (config client.Config, err error) {
	config.Address = o.server
	if config.Key, err = o.credential(data); err != nil {
		return config, err
	}
	var trust *tls.Config
	if trust, err = trustingTLS(o.caFile); trust != nil {
		config.HTTPClient = &http.Client{Transport: &http.Transport{TLSClientConfig: trust, Proxy: http.ProxyFromEnvironment}}
		config.DialOptions = []grpc.DialOption{grpc.WithTransportCredentials(credentials.NewTLS(trust))}
	}
	return config, err
}

// explain rewords gRPC's complaint that it has reached a web server. An address with no
// scheme is taken for gRPC's, and gRPC gives no error value to tell this case by.
func explain(err error) error {
	if strings.Contains(err.Error(), "unexpected HTTP status code received from server") {
		return errors.New("that address serves HTTP and not gRPC; write it with http:// or https:// in front")
	}
	return err
}
