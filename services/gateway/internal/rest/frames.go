package rest

import (
	"net/http"
	"time"
)

// keepAliveEvery is well inside the idle timeouts of common proxies.
const keepAliveEvery = 10 * time.Second

// frames writes a stream's messages, with keep-alives in the gaps between them.
type frames struct {
	// writing holds a token during a write. Unlike a mutex, it lets the fake time of
	// testing/synctest pass while a client is not reading.
	writing chan struct{}
	w       http.ResponseWriter
	control *http.ResponseController
	sse     bool
	quiet   *time.Timer
	closed  bool
	// drop ends the stream of a client that has gone or does not read.
	drop func()
}

// startFrames sends the headers at once: a proxy gives up on a silent server.
func startFrames(w http.ResponseWriter, sse bool, drop func()) *frames {
	header := w.Header()
	header.Set("Content-Type", "application/x-ndjson")
	if sse {
		header.Set("Content-Type", "text/event-stream")
	}
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	f := &frames{writing: make(chan struct{}, 1), w: w, control: http.NewResponseController(w), sse: sse, drop: drop}
	f.lock()
	f.quiet = time.AfterFunc(keepAliveEvery, f.keepAlive)
	f.unlock()
	f.write()
	return f
}

func (f *frames) lock()   { f.writing <- struct{}{} }
func (f *frames) unlock() { <-f.writing }

// send writes one message, which must hold no line break.
func (f *frames) send(id string, data []byte) {
	switch {
	case !f.sse:
		f.write(data, []byte("\n"))
	case id == "":
		f.write([]byte("data: "), data, []byte("\n\n"))
	default:
		f.write([]byte("id: "+id+"\ndata: "), data, []byte("\n\n"))
	}
}

func (f *frames) keepAlive() {
	// A write that is under way will do instead.
	select {
	case f.writing <- struct{}{}:
	default:
		return
	}
	defer f.unlock()
	if f.sse {
		f.writeLocked([]byte(": keep-alive\n\n"))
	} else {
		f.writeLocked([]byte("\n"))
	}
}

// write takes a frame in parts, so that an event which streams share is not copied.
func (f *frames) write(parts ...[]byte) {
	f.lock()
	defer f.unlock()
	f.writeLocked(parts...)
}

func (f *frames) writeLocked(parts ...[]byte) {
	if f.closed {
		return
	}
	// The deadline also has to cover the wait for the next write, since under
	// HTTP/2 one that passes ends the stream.
	_ = f.control.SetWriteDeadline(time.Now().Add(keepAliveEvery + stallTimeout))
	var err error
	for i := 0; i < len(parts) && err == nil; i++ {
		_, err = f.w.Write(parts[i])
	}
	if err != nil || f.control.Flush() != nil {
		f.closed = true
		f.drop()
	}
	f.quiet.Reset(keepAliveEvery)
}

func (f *frames) close() {
	f.lock()
	defer f.unlock()
	f.closed = true
	f.quiet.Stop()
}
