package testenv

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

// Redis starts a redis-server that lasts as long as the test, and returns its URL.
func Redis(tb testing.TB) string {
	tb.Helper()
	return StartRedis(tb, "").URL
}

// RedisServer is a redis-server on loopback.
type RedisServer struct {
	*Process
	// Addr is host:port, and URL the same after redis://.
	Addr, URL string
	// Dir is where it keeps its data.
	Dir string

	config string
	client *redis.Client
}

// StockRedis is the configuration that undoes what [StartRedis] does to keep data.
const StockRedis = "appendonly no\nappendfsync everysec\n"

// StartRedis starts a server that keeps each write, with a configuration file's text,
// which cannot change its address or directory. Other arguments go to redis-server.
func StartRedis(tb testing.TB, config string, args ...string) *RedisServer {
	tb.Helper()
	program, dir, addr := Program(tb, "redis-server"), tb.TempDir(), FreeAddr(tb)
	host, port, _ := net.SplitHostPort(addr)
	r := &RedisServer{Addr: addr, URL: "redis://" + addr, Dir: dir, config: filepath.Join(dir, "redis.conf")}
	text := strings.Join([]string{`save ""`, "appendonly yes", "appendfsync always", config, "bind " + host, "port " + port, `dir "` + dir + `"`, ""}, "\n")
	if err := os.WriteFile(r.config, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	r.Process = NewProcess(tb, "redis-server", program, append([]string{r.config}, args...), nil)
	r.Start()
	return r
}

// Start starts a server that was killed, on the same address and files, and
// waits until it answers.
func (r *RedisServer) Start() {
	r.tb.Helper()
	r.Process.Start()
	r.Await("an answer to PING", r.answers)
}

func (r *RedisServer) answers() bool {
	conn, err := net.Dial("tcp", r.Addr)
	if err != nil {
		return false
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = io.WriteString(conn, "PING\r\n")
	reply, err := bufio.NewReader(conn).ReadString('\n')
	return err == nil && !strings.HasPrefix(reply, "-LOADING")
}

// Client returns a client that goes straight to the server, until the test ends.
func (r *RedisServer) Client() *redis.Client {
	if r.client == nil {
		r.client = redis.NewClient(&redis.Options{Addr: r.Addr, Protocol: 2})
		r.tb.Cleanup(func() { _ = r.client.Close() })
	}
	return r.client
}

// Do runs a command that must succeed.
func (r *RedisServer) Do(args ...any) *redis.Cmd {
	r.tb.Helper()
	reply := r.Client().Do(r.tb.Context(), args...)
	if reply.Err() != nil {
		r.tb.Fatalf("%v: %v", args, reply.Err())
	}
	return reply
}

// Says reports whether the answer to a command holds a text.
func (r *RedisServer) Says(text string, args ...any) bool {
	return strings.Contains(fmt.Sprint(r.Client().Do(r.tb.Context(), args...).Val()), text)
}
