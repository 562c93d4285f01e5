package compare

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"sync"
	"testing"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/redis/go-redis/v9"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/tuning"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
)

// The baselines are processes of their own: this program, told which to be.
// Their runtime is tuned as Tengen's is.
const baselineVariable = "TENGEN_BASELINE"

func TestMain(m *testing.M) {
	name := os.Getenv(baselineVariable)
	if name == "" {
		testenv.Main(m)
		return
	}
	tuning.Apply()
	listener, peers := must.Get(net.Listen("tcp", os.Args[1])), os.Args[2:]
	fmt.Println("listening")
	switch name {
	case "gateway":
		must.Do(http.Serve(listener, emptyGateway(dialPlain(peers[0]))))
	case "match":
		db := redis.NewClient(&redis.Options{Addr: peers[1]})
		must.Do(emptyServer(dialPlain(peers[0]), func(ctx context.Context, key, value string) error {
			return db.Set(ctx, key, value, 0).Err()
		}).Serve(listener))
	case "rules":
		must.Do(emptyServer(nil, nil).Serve(listener))
	case "socket":
		must.Do(http.Serve(listener, &bareSocket{store: must.Get(boltstore.Open("bare.db"))}))
	case "streams":
		must.Do(http.Serve(listener, &bareStreams{}))
	}
}

func emptyGateway(match *grpc.ClientConn) http.Handler {
	mux := runtime.NewServeMux()
	must.Do(matchv1.RegisterMatchServiceHandler(context.Background(), mux, match))
	return mux
}

// The floor has the same tuning of gRPC as Tengen.
const streamWindow, connWindow, streamWorkers = 64 << 10, 4 << 20, 32

func emptyServer(rules *grpc.ClientConn, write func(ctx context.Context, key, value string) error) *grpc.Server {
	server := grpc.NewServer(grpc.StaticStreamWindowSize(streamWindow), grpc.StaticConnWindowSize(connWindow), grpc.NumStreamWorkers(streamWorkers))
	matchv1.RegisterMatchServiceServer(server, emptyMatch{rules: rulesv1.NewRulesServiceClient(rules), write: write})
	rulesv1.RegisterRulesServiceServer(server, emptyRules{})
	return server
}

func startBaseline(b *testing.B, name string, peers ...string) (p *testenv.Process, address string) {
	address = testenv.FreeAddr(b)
	p = testenv.NewProcess(b, name, must.Get(os.Executable()), append([]string{address}, peers...), []string{baselineVariable + "=" + name})
	p.Start()
	p.Await("a listener", func() bool { return p.Output() != "" })
	return p, address
}

func dialPlain(address string, options ...grpc.DialOption) *grpc.ClientConn {
	return must.Get(grpc.NewClient(address, append(options, grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithStaticStreamWindowSize(streamWindow), grpc.WithStaticConnWindowSize(connWindow))...))
}

type emptyMatch struct {
	matchv1.UnimplementedMatchServiceServer
	rules rulesv1.RulesServiceClient
	write func(ctx context.Context, key, value string) error
}

func (m emptyMatch) PlayMove(ctx context.Context, r *matchv1.PlayMoveRequest) (*matchv1.MatchResponse, error) {
	if _, err := m.rules.Play(ctx, &rulesv1.PlayRequest{}); err != nil {
		return nil, err
	}
	return &matchv1.MatchResponse{}, m.write(ctx, r.GetId(), r.GetPoint())
}

type emptyRules struct {
	rulesv1.UnimplementedRulesServiceServer
}

func (emptyRules) Play(context.Context, *rulesv1.PlayRequest) (*rulesv1.PlayResponse, error) {
	return &rulesv1.PlayResponse{}, nil
}

// bareStreams holds each GET open, and writes the body of each POST to all of them.
type bareStreams struct {
	mu      sync.Mutex
	streams []chan []byte
}

func (s *bareStreams) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	if r.Method == http.MethodPost {
		defer s.mu.Unlock()
		line := must.Get(io.ReadAll(r.Body))
		for _, stream := range s.streams {
			stream <- line
		}
		return
	}
	stream := make(chan []byte, 1)
	s.streams = append(s.streams, stream)
	s.mu.Unlock()
	for line := []byte("{}\n"); ; line = <-stream {
		must.Get(w.Write(line))
		must.Do(http.NewResponseController(w).Flush())
	}
}
