package rules_test

import (
	"context"
	"log/slog"
	"net"
	"strings"
	"testing"

	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/rules"
)

const (
	black = gamev1.Color_COLOR_BLACK
	white = gamev1.Color_COLOR_WHITE
)

// start serves the rules behind the real interceptors.
func start(tb testing.TB) rulesv1.RulesServiceClient {
	tb.Helper()
	authority, err := auth.New(strings.Repeat("a secret ", 5))
	if err != nil {
		tb.Fatal(err)
	}
	server := rpc.NewServer(rpc.ServerConfig{Auth: authority, Logger: slog.New(slog.DiscardHandler)})
	rules.New().Register(server)
	listener := bufconn.Listen(1 << 20)
	go func() { _ = server.Serve(listener) }()
	tb.Cleanup(server.Stop)
	conn, err := rpc.DialInProcess(func(ctx context.Context) (net.Conn, error) { return listener.DialContext(ctx) })
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = conn.Close() })
	return rulesv1.NewRulesServiceClient(conn)
}

func position(tb testing.TB, toMove gamev1.Color, diagram string) *gamev1.Position {
	tb.Helper()
	board, err := goban.ParseDiagram(diagram)
	if err != nil {
		tb.Fatal(err)
	}
	return &gamev1.Position{Board: wire.Board(&board), ToMove: toMove}
}

func wantFault(t *testing.T, err error, reason apiv1.Reason, words string) {
	t.Helper()
	if fault.ReasonOf(err) != reason || !strings.Contains(fault.From(err).Message, words) {
		t.Errorf("got %v (%v), want %v with %q", fault.ReasonOf(err), err, reason, words)
	}
}
