package redisstore

import (
	"bytes"
	"net"
	"sync/atomic"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// proxy stands between a store and its server, and loses what it is told to.
type proxy struct {
	url string
	// onScriptReply, when set, is called once, in place of passing on the reply to
	// a script. That connection is then cut.
	onScriptReply atomic.Pointer[func()]
	// era rises to make every connection so far go silent, without closing it.
	era atomic.Int32
}

func startProxy(t *testing.T, target string) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	p := &proxy{url: "redis://" + listener.Addr().String()}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client, target)
		}
	}()
	return p
}

func (p *proxy) serve(client net.Conn, target string) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	era := p.era.Load()
	var sentScript atomic.Bool
	go relay(client, server, func(request []byte) bool {
		sentScript.Store(bytes.Contains(request, []byte("evalsha")))
		return true
	})
	relay(server, client, func([]byte) bool {
		if sentScript.Load() {
			if do := p.onScriptReply.Swap(nil); do != nil {
				(*do)()
				_ = client.Close()
			}
		}
		return p.era.Load() == era
	})
}

func relay(from, to net.Conn, pass func([]byte) bool) {
	defer to.Close()
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if pass(buffer[:n]) {
			_, _ = to.Write(buffer[:n])
		}
	}
}

// loseReply runs call, loses the reply to its script, and runs meanwhile before
// the store can send it again.
func (p *proxy) loseReply(t *testing.T, meanwhile, call func()) {
	t.Helper()
	p.onScriptReply.Store(&meanwhile)
	call()
	if p.onScriptReply.Load() != nil {
		t.Fatal("no reply was lost")
	}
}
