package main

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/oauth2-proxy/mockoidc"
	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/services/lobby"
)

func parseOIDC(args ...string) (o lobby.OIDC, err error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	declareOIDC(flags, &o)
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	return o, checkOIDC(o)
}

func TestOIDCListsMayBeRepeatedOrHaveCommas(t *testing.T) {
	got, err := parseOIDC("--oidc-issuer=http://[::1]:9000", "--oidc-client-id=web,ios", "--oidc-client-id=android",
		"--oidc-require-claim=hd=example.com,hd=example.org", `--oidc-require-claim="groups=cn=go,ou=clubs"`)
	want := lobby.OIDC{
		Issuer: "http://[::1]:9000", ClientIDs: []string{"web", "ios", "android"},
		RequiredClaims: map[string][]string{"hd": {"example.com", "example.org"}, "groups": {"cn=go,ou=clubs"}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakenOIDCFlagsAreRefusedWithTheirCause(t *testing.T) {
	for line, want := range map[string]string{
		"--oidc-require-claim=hd=example.com":                                            "go together",
		"--oidc-require-claim=hd":                                                        "claim=value",
		"--oidc-client-id=a --oidc-issuer=login.example.com":                             "not a URL",
		"--oidc-client-id=a --oidc-issuer=http://login.example.com":                      "loopback only",
		"--oidc-client-id=a, --oidc-issuer=https://example.com":                          "is empty",
		"--oidc-client-id=a --oidc-issuer=https://example.com --oidc-login-lifetime=-1h": "negative",
	} {
		if _, err := parseOIDC(strings.Fields(line)...); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestAnIssuerThatTheProviderSpellsOtherwiseStopsTheStart(t *testing.T) {
	provider := must.Answer(mockoidc.Run())(t)
	t.Cleanup(func() { _ = provider.Shutdown() })
	args := []string{"serve", "--http=127.0.0.1:0", "--data", t.TempDir(), "--oidc-client-id=a", "--oidc-issuer", provider.Issuer() + "/"}
	if err := run(t.Context(), args, nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), "last slash") {
		t.Errorf("got %v", err)
	}
}
