package redisstore

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// hosts starts servers that each have a certificate for just one name.
type hosts struct {
	*testing.T
	// caFile holds all the certificates.
	caFile string
	// configs holds each name's settings.
	configs map[string]string
}

func newHosts(t *testing.T) hosts {
	h := hosts{t, filepath.Join(t.TempDir(), "ca.pem"), map[string]string{}}
	var all []byte
	for _, name := range []string{"localhost", "127.0.0.1"} {
		public, private, err := ed25519.GenerateKey(rand.Reader)
		must.Succeed(t, err)
		template := &x509.Certificate{Subject: pkix.Name{CommonName: name}, NotAfter: time.Now().Add(time.Hour), DNSNames: []string{name}}
		if ip := net.ParseIP(name); ip != nil {
			template.DNSNames, template.IPAddresses = nil, []net.IP{ip}
		}
		certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
		must.Succeed(t, err)
		secret, err := x509.MarshalPKCS8PrivateKey(private)
		must.Succeed(t, err)
		path, text := filepath.Join(t.TempDir(), "host.pem"), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
		all = append(all, text...)
		must.Succeed(t, os.WriteFile(path, append(text, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret})...), 0o600))
		h.configs[name] = fmt.Sprintf("tls-auth-clients no\ntls-cert-file %q\ntls-key-file %[1]q\ntls-ca-cert-file %q\n", path, h.caFile)
	}
	must.Succeed(t, os.WriteFile(h.caFile, all, 0o600))
	return h
}

// start returns a server and its port for TLS.
func (h hosts) start(name, config string, args ...string) (*testenv.RedisServer, string) {
	_, port, _ := net.SplitHostPort(testenv.FreeAddr(h.T))
	return testenv.StartRedis(h.T, h.configs[name]+"tls-port "+port+"\n"+config, args...), port
}

func TestSentinelWithACertificateForEachHost(t *testing.T) {
	t.Parallel()
	h := newHosts(t)
	_, master := h.start("127.0.0.1", "")
	_, sentinel := h.start("localhost", "tls-replication yes\nsentinel monitor main 127.0.0.1 "+master+" 1", "--sentinel")
	must.Succeed(t, open(t, "rediss+sentinel://localhost:"+sentinel+"?master_name=main&ca_file="+h.caFile).Commit(t.Context(), move(key, 0)))
	wantUnavailable(t, open(t, "rediss://localhost:"+master+"?ca_file="+h.caFile).Ping(t.Context()), "certificate")
}

func TestClusterWithACertificateForEachHost(t *testing.T) {
	t.Parallel()
	h := newHosts(t)
	var ports, buses [2]string
	var nodes [2]*testenv.RedisServer
	for i, name := range []string{"localhost", "127.0.0.1"} {
		_, buses[i], _ = net.SplitHostPort(testenv.FreeAddr(t))
		nodes[i], ports[i] = h.start(name, fmt.Sprintf("cluster-enabled yes\ncluster-port %s\ntls-cluster yes", buses[i]))
	}
	nodes[1].Do("CLUSTER", "ADDSLOTSRANGE", 0, testenv.Slots-1)
	nodes[1].Do("CLUSTER", "MEET", "127.0.0.1", ports[0], buses[0])
	for _, node := range nodes {
		node.Await("a whole cluster", func() bool { return node.Says("cluster_state:ok", "CLUSTER", "INFO") })
	}
	// The first node is asked for the slots by its name, and the second is reached by its address.
	must.Succeed(t, open(t, "rediss+cluster://localhost:"+ports[0]+"?ca_file="+h.caFile).Commit(t.Context(), move(key, 0)))
}
