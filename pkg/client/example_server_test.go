package client_test

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store/boltstore"
)

// startServer runs a server on a loopback port for an example, which has no
// testing.T to give to servertest.
func startServer() (grpcAddress string, stop func()) {
	dir, err := os.MkdirTemp("", "tengen-example")
	check(err)
	store, err := boltstore.Open(filepath.Join(dir, "tengen.db"))
	check(err)
	authority, err := auth.New(rand.Text() + rand.Text())
	check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	running, err := servertest.StartOutsideTest(servertest.Config{
		Services: []servertest.Name{servertest.Lobby, servertest.Match, servertest.Rules, servertest.Bot, servertest.Clock},
		Store:    store, Auth: authority, Logger: slog.New(slog.DiscardHandler), GRPC: listener,
	})
	check(err)
	return listener.Addr().String(), func() {
		running.Close()
		check(errors.Join(store.Close(), os.RemoveAll(dir)))
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
