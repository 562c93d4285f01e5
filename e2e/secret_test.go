package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	api "github.com/tengen-go/tengen/pkg/client"
)

func TestARotationOfTheSecretLogsNoOneOut(t *testing.T) {
	t.Parallel()
	const older, newer = "the older secret, long enough", "the newer secret, long enough"
	file := filepath.Join(t.TempDir(), "secret")
	must.Succeed(t, os.WriteFile(file, []byte(older), 0o600))
	d := startWithRedis(t, testenv.Plan{Replicas: map[string]int{"all": 2}, Env: []string{"TENGEN_SECRET=", "TENGEN_SECRET_FILE=" + file}})
	var session lobbyv1.Session
	d.stranger().call(t, "/v1/sessions:guest", body{}, &session)
	first := client{d, session.GetAccount().GetId(), session.GetAccessToken()}
	for _, step := range []struct {
		secrets string
		want    int
	}{{older + "\n" + newer, http.StatusOK}, {newer + "\n" + older, http.StatusOK}, {newer, http.StatusUnauthorized}} {
		must.Succeed(t, os.WriteFile(file, []byte(step.secrets), 0o600))
		for name, p := range d.Processes {
			terminate(t, name, p)
			p.Start()
			d.AwaitReady(t)
		}
		if status, _, answer := first.try(t, "/v1/me", nil); status != step.want {
			t.Errorf("under %q the first access token got %d %s", step.secrets, status, answer)
		}
	}
	// A player who was away all that time still has a login.
	if back := d.logIn(t, "/v1/sessions:refresh", body{"refreshToken": session.GetRefreshToken()}); back.id != first.id {
		t.Errorf("the refresh token is now %s's", back.id)
	}
}

func TestAProcessWithAnotherSecretDoesNotServe(t *testing.T) {
	t.Parallel()
	d := startOnRedis(t)
	wantRefusal(t, "different secret", "serve", "--http", "127.0.0.1:0", "--redis", d.redis.URL)

	address := testenv.FreeAddr(t)
	gateway := testenv.NewProcess(t, "gateway", testenv.Binary(t),
		[]string{"serve", "gateway", "--http", address, "--lobby", d.GRPC["all"], "--match", d.GRPC["all"]}, []string{"TENGEN_SECRET=another secret, long enough"})
	gateway.Start()
	gateway.Await("an error in the log", func() bool { return strings.Contains(gateway.Output(), "has another secret") })
	if status, answer := testenv.Get("http://" + address + "/readyz"); status != http.StatusServiceUnavailable || !strings.Contains(answer, "different secrets") {
		t.Errorf("its /readyz answers %d %s", status, answer)
	}

	terminate(t, "all", d.Processes["all"])
	serveOnce(t, []string{}, "--redis", d.redis.URL)
}

func TestNoSecretReachesALog(t *testing.T) {
	t.Parallel()
	const redisPassword = "the-password-of-redis"
	redis := testenv.StartRedis(t, "requirepass "+redisPassword)
	d := &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Redis: "redis://:" + redisPassword + "@" + redis.Addr, Apart: true, Env: []string{"TENGEN_LOG_LEVEL=debug"}})}
	var session lobbyv1.Session
	d.stranger().call(t, "/v1/accounts", body{"name": "ann", "password": password}, &session)
	ann := client{d, session.GetAccount().GetId(), session.GetAccessToken()}
	m := ann.create(t, body{"private": true})

	// It is failures that get logged.
	redis.Kill()
	ann.try(t, "/v1/sessions", body{"name": "ann", "password": password})
	ann.try(t, "/v1/sessions:refresh", body{"refreshToken": session.GetRefreshToken()})
	ann.try(t, "/v1/matches/"+m.GetId()+"/events?inviteCode="+m.GetYou().GetInviteCode(), nil)
	var said strings.Builder
	for name, p := range d.Processes {
		_, metrics := testenv.Get("http://" + d.Admin[name] + "/metrics")
		_, command := testenv.Get("http://" + d.Admin[name] + "/debug/pprof/cmdline")
		terminate(t, name, p)
		said.WriteString(p.Output() + metrics + command)
	}
	for text, want := range map[string]bool{
		"RefreshSession": true, redis.Addr: true,
		redisPassword: false, testenv.Secret: false, password: false, ann.token: false, session.GetRefreshToken(): false, m.GetYou().GetInviteCode(): false, "service.": false,
	} {
		if strings.Contains(said.String(), text) != want {
			t.Errorf("the logs and metrics hold %q: %t", text, !want)
		}
	}
}

// certificate writes one for 127.0.0.1 and its key, and returns a client that trusts it.
func certificate(t *testing.T) (certFile, keyFile string, trusting *http.Client) {
	server := httptest.NewTLSServer(nil)
	server.Close()
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	must.Succeed(t, err)
	certFile, keyFile = filepath.Join(t.TempDir(), "cert"), filepath.Join(t.TempDir(), "key")
	must.Succeed(t, os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	must.Succeed(t, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return certFile, keyFile, server.Client()
}

func TestHTTPAndGRPCOverTLS(t *testing.T) {
	t.Parallel()
	cert, key, trusting := certificate(t)
	web, rest := testenv.FreeAddr(t), testenv.FreeAddr(t)
	for _, args := range [][]string{
		{"serve", "lobby", "match", "rules", "bot", "clock", "--grpc", rest, "--grpc-cert", cert, "--grpc-key", key},
		{"serve", "gateway", "--http", web, "--http-cert", cert, "--http-key", key, "--grpc-ca", cert, "--lobby", rest, "--match", rest},
	} {
		testenv.NewProcess(t, args[1], testenv.Binary(t), args, []string{"TENGEN_SECRET=" + testenv.Secret}).Start()
	}
	testenv.Eventually(t, "health over TLS", func() bool { return healthy(t, "health", "--grpc-ca", cert, "https://"+web) })
	if healthy(t, "health", rest) || healthy(t, "health", "http://"+web) || healthy(t, "health", "https://"+web) {
		t.Error("a check passes without TLS, or without trusting the certificate")
	}
	c, err := api.New(api.Config{Address: "https://" + web, HTTPClient: trusting})
	must.Succeed(t, err)
	defer c.Close()
	_, err = c.LogInAsGuest(t.Context())
	must.Succeed(t, err)
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for proxy, want := range map[string]int{"127.0.0.1": http.StatusOK, "127.0.0.2": http.StatusTooManyRequests, "": http.StatusTooManyRequests} {
		d := &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Env: []string{"TENGEN_RATE_LIMIT=true", "TENGEN_TRUSTED_PROXY=" + proxy}})}
		signUp := func(forwarded string) int {
			request := d.stranger().request(t, "/v1/sessions:guest", body{})
			request.Header.Set("X-Forwarded-For", forwarded)
			response, err := httpClient.Do(request)
			must.Succeed(t, err)
			must.Succeed(t, response.Body.Close())
			return response.StatusCode
		}
		// Only the last address is the proxy's word. The client chose the first, and its own port.
		for n := 0; signUp(fmt.Sprintf("192.0.2.%d, 198.51.100.1:%d", n%256, 1024+n)) == http.StatusOK; n++ {
			if n == 500 {
				t.Fatal("one client had 500 sign-ups")
			}
		}
		// One sign-up may have come due meanwhile.
		if got := max(signUp("198.51.100.1"), signUp("198.51.100.1")); got != http.StatusTooManyRequests {
			t.Errorf("trusting %s, the same client with no port got %d", proxy, got)
		}
		if got := max(signUp("198.51.100.2"), signUp("198.51.100.3:4711"), signUp("[2001:db8::1]:4711"), signUp("2001:db8:1::1")); got != want {
			t.Errorf("trusting %s, other forwarded addresses got %d, want %d", proxy, got, want)
		}
		if warned := strings.Count(d.Processes["all"].Output(), "--trusted-proxy"); warned > 1 || (warned == 1) != (proxy != "127.0.0.1") {
			t.Errorf("trusting %q, the log names the flag %d times", proxy, warned)
		}
	}
}
