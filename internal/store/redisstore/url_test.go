package redisstore

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestBadURLNamesTheCauseButNotThePassword(t *testing.T) {
	for url, cause := range map[string]string{
		"":                                                 "scheme",
		"localhost:6379":                                   "should look like",
		"http://:hunter2@localhost":                        "scheme",
		"redis://:hunter2@localhost:port":                  "should look like",
		"redis://ann:hunter2%@localhost":                   "percent-encoded",
		"redis://ann:1/hunter2@localhost":                  "percent-encoded",
		"redis://ann:1?hunter2@localhost":                  "percent-encoded",
		"redis://ann:1#hunter2@localhost":                  "percent-encoded",
		"redis://:hunter2@localhost/first":                 "database number",
		"redis://:hunter2@localhost?pool=1":                "unexpected option: pool",
		"redis://:hunter2@localhost?wait_replicas=all":     "wait_replicas",
		"redis://:hunter2@localhost?durability=some":       "can only be none",
		"redis://:hunter2@localhost?commit_window=1h":      "commit_window",
		"redis://:hunter2@localhost?ca_file=ca.pem":        "needs TLS",
		"rediss://:hunter2@localhost?ca_file=missing.pem":  "missing.pem",
		"rediss://:hunter2@localhost?ca_file=url.go":       "no PEM certificate",
		"redis+sentinel://:hunter2@localhost":              "master_name",
		"redis+cluster://:hunter2@localhost/1":             "no numbered databases",
		"redis+cluster://:hunter2@localhost?read_only=yes": "latest move",
	} {
		_, err := Open(t.Context(), url)
		if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got the error %v, want one that says %q", url, err, cause)
		}
	}
}

// rights are those that docs/operating.md gives.
const rights = "~tengen:* &tengen:* +@read +@write +@scripting +@pubsub +@connection -@dangerous +cluster|slots +info +config|get"

func TestACLUser(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "user default off\nuser ann on >p@ss/word "+rights+"\nuser mute on >secret ~* +@all")
	conform(t, "redis://ann:p%40ss%2Fword@"+server.Addr)

	wantUnavailable(t, open(t, server.URL).Ping(t.Context()), "NOAUTH")
	wantUnavailable(t, open(t, "redis://ann:wrong@"+server.Addr).Ping(t.Context()), "WRONGPASS")

	mute := open(t, "redis://mute:secret@"+server.Addr)
	wantUnavailable(t, mute.Commit(t.Context(), move(key, 0)), "&tengen:*")
	_, err := mute.Watch(t.Context(), key)
	wantUnavailable(t, err, "NOPERM")
	if _, err := mute.Get(t.Context(), key); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("after a refused commit, Get gave %v", err)
	}
}

func TestTLSWithAPassword(t *testing.T) {
	// The system's roots are loaded once, which on a busy machine outlasts a call's deadline.
	must.Get(x509.SystemCertPool())
	t.Parallel()
	// httptest has a self-signed certificate for 127.0.0.1.
	source := httptest.NewTLSServer(nil)
	source.Close()
	private, err := x509.MarshalPKCS8PrivateKey(source.TLS.Certificates[0].PrivateKey)
	must.Succeed(t, err)
	write := func(kind string, der []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		must.Succeed(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return path
	}
	certificate, addr := write("CERTIFICATE", source.Certificate().Raw), testenv.FreeAddr(t)
	_, port, _ := net.SplitHostPort(addr)
	testenv.StartRedis(t, fmt.Sprintf("requirepass secret\ntls-auth-clients no\ntls-port %s\ntls-cert-file %q\ntls-key-file %q",
		port, certificate, write("PRIVATE KEY", private)))

	wantUnavailable(t, open(t, "rediss://:secret@"+addr).Ping(t.Context()), "certificate")
	s := open(t, "rediss://:secret@"+addr+"?ca_file="+certificate)
	changes := watchKey(t, s, key)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	awaitNotice(t, changes, "1")
}
