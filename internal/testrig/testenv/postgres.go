package testenv

import (
	"context"
	"crypto/rand"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// PostgresServer is a PostgreSQL on loopback. It writes without syncing, which is
// safe through a crash of its own and faster.
type PostgresServer struct {
	// URL is that of an empty database.
	URL string

	*Process
	addr string
}

// StartPostgres starts a server that lasts as long as the test.
func StartPostgres(tb testing.TB) *PostgresServer {
	tb.Helper()
	// Debian keeps the server's programs out of PATH.
	initdb := "initdb"
	if installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(installed) > 0 {
		initdb = installed[len(installed)-1]
	}
	initdb = Program(tb, initdb)
	dir, err := os.MkdirTemp("", "tengen-postgres") //nolint:usetesting // another user may have to reach it
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	asOwner := ownerOf(tb, dir)
	command := append(asOwner, initdb, "-D", dir, "-U", "tengen", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
	setup := exec.CommandContext(tb.Context(), command[0], command[1:]...)
	setup.Dir = dir
	if output, err := setup.CombinedOutput(); err != nil {
		tb.Fatalf("initdb: %v\n%s", err, output)
	}
	p := &PostgresServer{addr: FreeAddr(tb)}
	host, port, _ := net.SplitHostPort(p.addr)
	command = append(asOwner, filepath.Join(filepath.Dir(initdb), "postgres"), "-D", dir, "-h", host, "-p", port, "-k", "", "-F",
		"-c", "shared_buffers=32MB", "-c", "dynamic_shared_memory_type=mmap")
	p.URL, p.Process = p.urlOf("postgres"), NewProcess(tb, "postgres", command[0], command[1:], nil)
	p.dir = dir
	tb.Cleanup(p.Kill)
	p.Start()
	return p
}

// ownerOf returns the command through which PostgreSQL runs, if it needs one. It
// refuses to run as root, so root gives it and its directory to nobody.
func ownerOf(tb testing.TB, dir string) []string {
	if os.Geteuid() != 0 {
		return nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		Missing(tb, "a user called nobody")
	}
	uid, _ := strconv.Atoi(nobody.Uid)
	if err := os.Chown(dir, uid, -1); err != nil {
		tb.Fatal(err)
	}
	return []string{Program(tb, "setpriv"), "--reuid", nobody.Uid, "--regid", nobody.Gid, "--clear-groups"}
}

func (p *PostgresServer) urlOf(database string) string {
	return "postgres://tengen@" + p.addr + "/" + database + "?sslmode=disable"
}

// Start starts a server that was killed, on the same address and files, and waits
// until it answers.
func (p *PostgresServer) Start() {
	p.tb.Helper()
	p.Process.Start()
	p.Await("a connection", func() bool {
		conn, err := pgx.Connect(p.tb.Context(), p.URL)
		return err == nil && conn.Close(p.tb.Context()) == nil
	})
}

// Kill ends all of the server's processes with no checkpoint, as a crash would.
func (p *PostgresServer) Kill() {
	if p.cmd != nil {
		_ = p.cmd.Process.Signal(syscall.SIGQUIT)
		<-p.exited
	}
}

// NewDatabase returns the URL of another empty database.
func (p *PostgresServer) NewDatabase(tb testing.TB) string {
	tb.Helper()
	name := "t" + strings.ToLower(rand.Text())
	SQL(tb, p.URL, "CREATE DATABASE "+name+" STRATEGY FILE_COPY")
	return p.urlOf(name)
}

// CopyDatabase makes one database a copy of another, and ends every connection to both.
func (p *PostgresServer) CopyDatabase(tb testing.TB, fromURL, toURL string) {
	tb.Helper()
	from, to := must.Get(pgx.ParseConfig(fromURL)).Database, must.Get(pgx.ParseConfig(toURL)).Database
	SQL(tb, p.URL, "ALTER DATABASE "+from+" ALLOW_CONNECTIONS false")
	SQL(tb, p.URL, "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '"+from+"'")
	SQL(tb, p.URL, "DROP DATABASE "+to+" WITH (FORCE)")
	SQL(tb, p.URL, "CREATE DATABASE "+to+" TEMPLATE "+from+" STRATEGY FILE_COPY")
	SQL(tb, p.URL, "ALTER DATABASE "+from+" ALLOW_CONNECTIONS true")
}

// BehindPgBouncer starts a PgBouncer in transaction mode, and returns a database's URL by
// way of it. It wipes a connection after each transaction, so nothing can work by luck.
func (p *PostgresServer) BehindPgBouncer(tb testing.TB, url string) string {
	tb.Helper()
	program, addr, config := Program(tb, "pgbouncer"), FreeAddr(tb), filepath.Join(p.dir, rand.Text()+".ini")
	host, port, _ := net.SplitHostPort(p.addr)
	_, ownPort, _ := net.SplitHostPort(addr)
	must.Succeed(tb, os.WriteFile(config, []byte(strings.Join([]string{
		"[databases]", "* = user=tengen host=" + host + " port=" + port,
		"[pgbouncer]", "listen_addr = " + host, "listen_port = " + ownPort, "unix_socket_dir =", "auth_type = any",
		"pool_mode = transaction", "server_reset_query_always = 1", "",
	}, "\n")), 0o644))
	command := append(ownerOf(tb, p.dir), program, config)
	bouncer := NewProcess(tb, "pgbouncer", command[0], command[1:], nil)
	bouncer.dir = p.dir
	bouncer.Start()
	bouncer.Await("a start", func() bool { return strings.Contains(bouncer.Output(), "process up") })
	return strings.Replace(url, p.addr, addr, 1)
}

// SQL runs a statement that must succeed, and returns its rows as text, with "|"
// between the columns.
func SQL(tb testing.TB, url, statement string) (rows []string) {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), Patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = conn.Close(ctx) }()
	results, err := conn.PgConn().Exec(ctx, statement).ReadAll()
	if err != nil {
		tb.Fatalf("%s: %v", statement, err)
	}
	for _, row := range results[len(results)-1].Rows {
		columns := make([]string, len(row))
		for i, column := range row {
			columns[i] = string(column)
		}
		rows = append(rows, strings.Join(columns, "|"))
	}
	return rows
}
