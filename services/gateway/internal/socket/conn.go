package socket

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

const (
	// maxMessage leaves room for the largest body, and for what goes with it.
	maxMessage = api.MaxFile + 16<<10
	// A dead peer is noticed within the sum of these.
	pingEvery, pongTimeout = 3 * time.Second, 6 * time.Second
	// A draining socket waits so long for its calls, and then for the peer's goodbye.
	drainTimeout, closeTimeout = 5 * time.Second, time.Second
	// Messages beyond this rate are left unread for a while. It is above the rate of
	// calls that an address is allowed, and bounds the messages that are not calls.
	messageRate, messageBurst = 2000, 5000
)

// conn is one socket. It has no queue of messages: whoever has one to send waits
// until it is written, so a slow reader holds up only its own streams, and one
// that reads nothing fails the next ping.
type conn struct {
	server *Server
	ws     *websocket.Conn
	client netip.Addr
	// language is the handshake's, for the messages that name none.
	language words.Language
	// login belongs to the goroutine that reads.
	login *login

	// ctx ends with the socket, and streams also when the server drains.
	ctx, streams context.Context

	mu sync.Mutex
	// running has what cancels each call and stream, by its id.
	running map[int64]func()
	load    load
	work    sync.WaitGroup
}

func (c *conn) serve(ctx context.Context) {
	// Ending the context of a read closes the connection.
	ctx, hangUp := context.WithCancel(ctx)
	streams, endStreams := context.WithCancel(ctx)
	defer endStreams()
	c.ctx, c.streams = ctx, streams
	var keeper sync.WaitGroup
	keeper.Go(func() {
		defer hangUp()
		if c.pingUntilDraining() {
			endStreams()
			c.drain(hangUp)
		}
	})
	c.read()
	hangUp()
	_ = c.ws.CloseNow()
	keeper.Wait()
	c.work.Wait()
}

func (c *conn) read() {
	c.ws.SetReadLimit(maxMessage)
	for pace := rate.NewLimiter(messageRate, messageBurst); pace.Wait(c.ctx) == nil; {
		kind, data, err := c.ws.Read(c.ctx)
		if err != nil {
			return
		}
		if m, err := parse(kind, data); err != nil {
			c.finish(m, err)
		} else {
			c.handle(m)
		}
	}
}

// pingUntilDraining returns false if the socket ends first, or the peer is dead.
func (c *conn) pingUntilDraining() bool {
	for {
		select {
		case <-c.server.Draining.Done():
			return true
		case <-c.ctx.Done():
			return false
		case <-time.After(pingEvery):
		}
		ctx, cancel := context.WithTimeout(c.server.Draining, pongTimeout)
		err := c.ws.Ping(ctx)
		cancel()
		if err != nil && c.server.Draining.Err() == nil {
			return false
		}
	}
}

// drain lets the calls under way be answered, and says goodbye.
func (c *conn) drain(hangUp func()) {
	impatience := time.AfterFunc(drainTimeout, hangUp)
	defer impatience.Stop()
	// Whoever takes the lock after this finds the server draining, and starts no work.
	c.mu.Lock()
	c.mu.Unlock() //nolint:staticcheck // see above
	c.work.Wait()
	impatience.Reset(closeTimeout)
	_ = c.ws.Close(websocket.StatusGoingAway, "The server is shutting down.")
}

// send gives no error: a write fails only if the socket is closed, which the reader sees.
func (c *conn) send(message []byte) {
	// A context that cannot end costs a write nothing, and closing the socket ends it.
	_ = c.ws.Write(context.Background(), websocket.MessageText, message)
}

// sendEvent sends a large event in parts, so that streams which share it do not each
// hold a copy.
func (c *conn) sendEvent(id int64, event []byte) {
	if len(event) <= stream.LargeEvent {
		c.send(frame(id, `"event":`, event))
		return
	}
	message, err := c.ws.Writer(context.Background(), websocket.MessageText)
	if err != nil {
		return
	}
	defer message.Close()
	empty := frame(id, `"event":`, nil)
	for _, part := range [][]byte{empty[:len(empty)-1], event, empty[len(empty)-1:]} {
		_, _ = message.Write(part)
	}
}
