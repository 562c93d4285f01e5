package webtest

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testenv"
	"github.com/tengen-go/tengen/pkg/auth"
)

const secret = "a secret for the web tests alone"

var binaryDir string

var binary = sync.OnceValues(func() (path string, err error) {
	if binaryDir, err = os.MkdirTemp("", "webtest"); err != nil {
		return "", err
	}
	path = filepath.Join(binaryDir, "tengen")
	if output, err := exec.Command("go", "build", "-o", path, "../cmd/tengen").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(binaryDir)
}

// A server is `tengen serve`, which keeps its address and data over a restart.
type server struct {
	*testenv.Process
	url string
}

func startServer(t *testing.T, flags ...string) *server {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	addr := testenv.FreeAddr(t)
	args := append([]string{"serve", "--http", addr, "--grpc", "127.0.0.1:0", "--data", t.TempDir()}, flags...)
	s := &server{testenv.NewProcess(t, "tengen", path, args, []string{"TENGEN_SECRET=" + secret}), "http://" + addr}
	s.start()
	return s
}

func (s *server) start() {
	s.Start()
	s.Await("readiness", func() bool {
		response, err := http.Get(s.url + "/readyz")
		if err != nil {
			return false
		}
		defer response.Body.Close()
		return response.StatusCode == http.StatusOK
	})
}

// expire returns the token as it would be had it been given out an hour ago.
func expire(t *testing.T, token string) string {
	t.Helper()
	authority, err := auth.New(secret)
	must(t, err)
	caller, err := authority.Verify(token, time.Now())
	must(t, err)
	expired, err := authority.AccessToken(caller, time.Now().Add(-time.Hour))
	must(t, err)
	return expired
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
