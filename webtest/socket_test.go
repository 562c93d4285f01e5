package webtest

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// A tap is a proxy that counts what passes, and can make its open connections go
// dead without a word.
type tap struct {
	url string
	// sockets are those that are open. requests are the moves and streams over HTTP.
	sockets, requests atomic.Int32
	mu                sync.Mutex
	conns             []*muteConn
}

func startTap(t *testing.T, s *server) *tap {
	t.Helper()
	target, err := url.Parse(s.url)
	must.Succeed(t, err)
	p, proxy := &tap{}, httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path := r.URL.Path; {
		case path == "/":
			fmt.Fprint(w, emptyPage)
			return
		case path == "/many-matches.js":
			http.ServeFile(w, r, "testdata/page/many-matches.js")
			return
		case path == "/v1/socket":
			p.sockets.Add(1)
			defer p.sockets.Add(-1)
		case strings.HasSuffix(path, "/events"), strings.HasSuffix(path, "/moves"):
			p.requests.Add(1)
		}
		proxy.ServeHTTP(w, r)
	}))
	front.Listener = tapListener{front.Listener, p}
	front.Start()
	t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	p.url = front.URL
	return p
}

const emptyPage = "<!doctype html><title>Many matches</title>"

// muteSockets drops all that the open sockets carry from now on, in both directions.
func (p *tap) muteSockets() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.conns {
		c.muted.Store(c.upgraded.Load())
	}
}

type tapListener struct {
	net.Listener
	tap *tap
}

func (l tapListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.tap.mu.Lock()
	defer l.tap.mu.Unlock()
	c := &muteConn{Conn: conn}
	l.tap.conns = append(l.tap.conns, c)
	return c, nil
}

type muteConn struct {
	net.Conn
	upgraded, muted atomic.Bool
}

func (c *muteConn) Read(data []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(data); err != nil || !c.muted.Load() {
			return n, err
		}
	}
}

func (c *muteConn) Write(data []byte) (int, error) {
	if strings.HasPrefix(string(data), "HTTP/1.1 101") {
		c.upgraded.Store(true)
	}
	if c.muted.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

// Close tells the browser nothing once the connection is mute.
func (c *muteConn) Close() error {
	if c.muted.Load() {
		return nil
	}
	return c.Conn.Close()
}

func followMany(p *page, site, baseURL string, count int) {
	p.t.Helper()
	p.open(site + "/")
	p.eval(fmt.Sprintf("import('/many-matches.js').then(async ({followMany}) => window.many = await followMany(%q, %d))", baseURL, count))
	p.until("many.allAt(0)")
}

func finishMany(p *page, transport string) {
	p.t.Helper()
	p.eval("many.resign()")
	p.until("many.allEnded()")
	if got := p.eval("[many.black.transport, ...many.faults]"); got != transport {
		p.t.Errorf("the transport and the faults are %s, want only %s", got, transport)
	}
}

func TestOnePageFollowsFiftyMatchesOverOneConnection(t *testing.T) {
	testenv.LongOnly(t)
	p := startBrowser(t).desktop("fifty")
	s := startServer(t)
	front := startTap(t, s)
	followMany(p, front.url, front.url, 50)
	p.eval("many.play('black', 'C3')")
	p.until("many.allAt(1)")

	// White, who follows nothing, moves over HTTP.
	s.Signal(syscall.SIGTERM)
	if code := s.Wait(); code != 0 {
		t.Errorf("the server ended with status %d", code)
	}
	p.until("many.states.at(-1) === false")
	s.start()
	p.eval("many.play('white', 'G7')")
	p.until("many.allAt(2)")
	overHTTP := front.requests.Load()

	// These moves are sent into a dead connection.
	front.muteSockets()
	p.eval("(many.states.length = 0, many.play('black', 'C7'))")
	p.until("many.allAt(3)")
	if states := p.eval("many.states"); !strings.HasPrefix(states, "false,true") {
		t.Errorf("the page was told of the connection: %s", states)
	}
	testenv.Eventually(t, "one open socket", func() bool { return front.sockets.Load() == 1 })
	finishMany(p, "socket")
	if n := front.requests.Load(); overHTTP != 50 || n != 50 {
		t.Errorf("%d and then %d moves and streams had gone over HTTP, want only White's 50 moves", overHTTP, n)
	}
}

// startNginx serves the guide's own configuration under /go/, and under /plain/
// the same with no word of WebSockets.
func startNginx(t *testing.T, s *server) (site string) {
	t.Helper()
	program, dir, addr := testenv.Program(t, "nginx"), t.TempDir(), testenv.FreeAddr(t)
	location := strings.ReplaceAll(codeBlocks(t, "../docs/frontend.md", "nginx"), guideAddress, s.url)
	var plain strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(location, "/go/", "/plain/")) {
		if !strings.Contains(line, "Upgrade") {
			plain.WriteString(line)
		}
	}
	pages, err := filepath.Abs("testdata/page")
	must.Succeed(t, err)
	config := fmt.Sprintf(`daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off; types { text/javascript js; }
			client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
			server {
				listen %s; root %q;
				location = / { default_type text/html; return 200 %q; }
				%s %s
			}
		}`, addr, pages, emptyPage, location, &plain)
	must.Succeed(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600))
	nginx := testenv.NewProcess(t, "nginx", program, []string{"-p", dir, "-c", "nginx.conf", "-e", "stderr"}, nil)
	nginx.Start()
	nginx.Await("readiness", func() bool {
		status, _ := testenv.Get("http://" + addr + "/go/readyz")
		return status == http.StatusOK
	})
	return "http://" + addr
}

func TestTheClientWorksBehindNginxUnderAPathPrefix(t *testing.T) {
	b, s := startBrowser(t), startServer(t, "--rate-limit=false")
	site := startNginx(t, s)
	// More streams than HTTP/1.1 would allow, and fewer.
	socket, fallback := b.desktop("socket"), b.desktop("fallback")
	followMany(socket, site, site+"/go", 8)
	followMany(fallback, site, site+"/plain", 2)
	s.Kill()
	socket.until("many.states.at(-1) === false")
	s.start()
	for transport, p := range map[string]*page{"socket": socket, "http": fallback} {
		p.eval("many.play('black', 'C3')")
		p.until("many.allAt(1)")
		finishMany(p, transport)
	}
}
