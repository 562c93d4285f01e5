package webtest

import (
	"net"
	"strings"
	"sync"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// A link stands between a browser and a server, as a network that can fail.
type link struct {
	url string

	mu       sync.Mutex
	changed  *sync.Cond
	conns    []net.Conn
	silenced int // The first this many of conns carry nothing.
	paused   bool
	down     bool
}

func (s *server) link() *link {
	s.t.Helper()
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	must.Succeed(s.t, err)
	l := &link{url: "http://" + listener.Addr().String()}
	l.changed = sync.NewCond(&l.mu)
	var running sync.WaitGroup
	running.Go(func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			running.Go(func() { l.carry(near, s) })
		}
	})
	s.t.Cleanup(func() {
		_ = listener.Close()
		l.cut()
		running.Wait()
	})
	return l
}

func (l *link) carry(near net.Conn, s *server) {
	defer near.Close()
	far, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
	if err != nil {
		return
	}
	defer far.Close()
	l.mu.Lock()
	index, down := len(l.conns), l.down
	l.conns = append(l.conns, near, far)
	l.mu.Unlock()
	if down {
		return
	}
	done := make(chan struct{}, 2)
	for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
		go func() {
			l.copy(ends[0], ends[1], index)
			done <- struct{}{}
		}()
	}
	<-done
}

func (l *link) copy(to, from net.Conn, index int) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		l.mu.Lock()
		for !l.down && (l.paused || index < l.silenced) {
			l.changed.Wait()
		}
		l.mu.Unlock()
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
	}
}

func (l *link) change(edit func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	edit()
	l.changed.Broadcast()
}

// silence makes every open connection carry nothing, and tells neither end. New ones work.
func (l *link) silence() { l.change(func() { l.silenced = len(l.conns) }) }

// pause holds everything back until restore.
func (l *link) pause() { l.change(func() { l.paused = true }) }

// cut closes every connection, and each new one until restore.
func (l *link) cut() {
	l.change(func() {
		l.down = true
		for _, conn := range l.conns {
			_ = conn.Close()
		}
	})
}

func (l *link) restore() { l.change(func() { l.paused, l.down = false, false }) }
