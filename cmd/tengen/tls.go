package main

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
)

// tlsOptions names the PEM files of a process.
type tlsOptions struct{ httpCert, httpKey, grpcCert, grpcKey, grpcCA string }

func (o *tlsOptions) declare(flags *pflag.FlagSet) {
	flags.StringVar(&o.httpCert, "http-cert", "", "serve HTTPS with the certificate in this `file`")
	flags.StringVar(&o.httpKey, "http-key", "", "the `file` with that certificate's key")
	flags.StringVar(&o.grpcCert, "grpc-cert", "", "serve gRPC over TLS with the certificate in this `file`")
	flags.StringVar(&o.grpcKey, "grpc-key", "", "the `file` with that certificate's key")
	flags.StringVar(&o.grpcCA, "grpc-ca", "", "call other services over TLS, trusting the certificates in this `file`")
}

func (o *tlsOptions) load(config *server.Config) error {
	var errs [3]error
	config.HTTPTLS, errs[0] = servingTLS("http", o.httpCert, o.httpKey)
	config.GRPCTLS, errs[1] = servingTLS("grpc", o.grpcCert, o.grpcKey)
	config.PeerTLS, errs[2] = trustingTLS(o.grpcCA)
	return errors.Join(errs[:]...)
}

func servingTLS(protocol, certFile, keyFile string) (config *tls.Config, err error) {
	if certFile == "" && keyFile == "" {
		return config, nil
	}
	if certFile == "" || keyFile == "" {
		return nil, fmt.Errorf("--%s-cert and --%[1]s-key go together", protocol)
	}
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("--%s-cert: %w", protocol, err)
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}, nil
}

func trustingTLS(caFile string) (config *tls.Config, err error) {
	if caFile == "" {
		return config, nil
	}
	pem, err := os.ReadFile(caFile)
	if err != nil {
		return nil, fmt.Errorf("read the certificates to trust: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no PEM certificate", caFile)
	}
	return &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}, nil
}
