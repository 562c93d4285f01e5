package webtest

import (
	"net/http"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestMain(m *testing.M) {
	defer stopChromium()
	testenv.Main(m)
}

// A server is `tengen serve`, which keeps its address and data over a restart.
type server struct {
	*testenv.Process
	t   testing.TB
	url string
}

func startServer(t *testing.T, flags ...string) *server {
	t.Helper()
	return startBinary(t, testenv.Binary(t), flags...)
}

func startBinary(tb testing.TB, binary string, flags ...string) *server {
	tb.Helper()
	addr := testenv.FreeAddr(tb)
	args := append([]string{"serve", "--http", addr, "--grpc", "127.0.0.1:0", "--data", tb.TempDir()}, flags...)
	s := &server{testenv.NewProcess(tb, "tengen", binary, args, []string{"TENGEN_SECRET=" + testenv.Secret}), tb, "http://" + addr}
	s.start()
	return s
}

// setUp begins a test that runs beside the others, in the browser that they
// share, on a server of its own with no rate limits.
func setUp(t *testing.T, flags ...string) (browser, *server) {
	t.Helper()
	t.Parallel()
	return startBrowser(t), startServer(t, append(flags, "--rate-limit=false")...)
}

func (s *server) start() {
	s.Start()
	s.Await("readiness", func() bool {
		status, _ := testenv.Get(s.url + "/readyz")
		return status == http.StatusOK
	})
}

// expire returns the token as it would be had it been given out an hour ago.
func expire(tb testing.TB, token string) string {
	tb.Helper()
	authority, err := auth.New(testenv.Secret)
	must.Succeed(tb, err)
	caller, err := authority.Verify(token, time.Now())
	must.Succeed(tb, err)
	expired, err := authority.AccessToken(caller, time.Now().Add(-time.Hour))
	must.Succeed(tb, err)
	return expired
}
