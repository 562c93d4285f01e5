package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/internal/auth"
)

func secretCommand() *cobra.Command {
	cmd := newCommand("secret PATH", "Write a new random secret for a deployment, unless the file exists", "")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return makeSecret(args[0]) }
	return cmd
}

// makeSecret writes a secret to path unless there is one.
func makeSecret(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	err := createFile(path, func(file io.Writer) error {
		_, err := fmt.Fprintln(file, rand.Text()+rand.Text())
		return err
	})
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

// authority reads the deployment's secret. A process that is a whole deployment
// makes its own, and keeps it with its data.
func (o *serveOptions) authority() (*auth.Authority, error) {
	if o.isGivenSecret() {
		return readSecret(o.secretFile)
	}
	if !o.RunsAll(server.Core()...) {
		return nil, errors.New(`the processes of a deployment share a secret: set TENGEN_SECRET, or make a file with "tengen secret PATH" and set TENGEN_SECRET_FILE`)
	}
	if err := makeSecret(ownSecret(o.data)); err != nil {
		return nil, fmt.Errorf("make a secret: %w", err)
	}
	return readSecret(ownSecret(o.data))
}

func (o *serveOptions) isGivenSecret() bool {
	return os.Getenv("TENGEN_SECRET") != "" || o.secretFile != ""
}

// ownSecret returns where a process that makes its own secret keeps it.
func ownSecret(data string) string { return filepath.Join(data, "secret") }

// readSecret reads the secret from a file, or from TENGEN_SECRET if none is named.
func readSecret(file string) (*auth.Authority, error) {
	secret, source := os.Getenv("TENGEN_SECRET"), "TENGEN_SECRET"
	if secret != "" && file != "" {
		return nil, errors.New("both TENGEN_SECRET and a secret file are set; choose one")
	}
	if file != "" {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, fmt.Errorf("read the secret: %w", err)
		}
		secret, source = string(data), file
	}
	// The first line signs. Any others are accepted, during a change of secret.
	secrets := strings.Split(strings.TrimSpace(strings.TrimPrefix(secret, "\uFEFF")), "\n")
	for i := range secrets {
		secrets[i] = strings.TrimSpace(secrets[i])
	}
	authority, err := auth.New(secrets[0], secrets[1:]...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return authority, nil
}
