package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/services/lobby"
)

func declareOIDC(flags *pflag.FlagSet, o *lobby.OIDC) {
	flags.StringVar(&o.Issuer, "oidc-issuer", "", "the `URL` of an OpenID Connect provider whose users may sign in")
	flags.StringSliceVar(&o.ClientIDs, "oidc-client-id", nil, "the `ids` by which that provider knows Tengen's clients; the first is the web client's")
	flags.StringVar(&o.ClientSecret, "oidc-client-secret", "", "the first client's `secret`, if the provider needs one; better set as a variable")
	flags.StringSliceVar(&o.Scopes, "oidc-scope", nil, "the `scopes` that the web client asks for besides openid and profile")
	flags.Func("oidc-require-claim", "let in only those whose ID token has this `claim=value`, such as hd=example.com", func(text string) error {
		return requireClaims(o, text)
	})
	flags.Var(period{value: &o.LoginLifetime}, "oidc-login-lifetime", "how long a login through the provider lasts, however much it is used (default 24h)")
}

// requireClaims adds a list of claim=value. It is read as CSV, like the other lists.
func requireClaims(o *lobby.OIDC, text string) error {
	pairs, err := csv.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		return fmt.Errorf("want a list of claim=value: %w", err)
	}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(strings.TrimSpace(pair), "=")
		if name == "" || value == "" {
			return fmt.Errorf("%q is not claim=value, such as hd=example.com", pair)
		}
		if o.RequiredClaims == nil {
			o.RequiredClaims = map[string][]string{}
		}
		o.RequiredClaims[name] = append(o.RequiredClaims[name], value)
	}
	return nil
}

// checkOIDC refuses what is wrong whatever the provider says.
func checkOIDC(o lobby.OIDC) error {
	given := o.Issuer != "" || o.ClientSecret != "" || o.LoginLifetime != 0 || len(o.ClientIDs)+len(o.Scopes)+len(o.RequiredClaims) > 0
	switch issuer, err := url.Parse(o.Issuer); {
	case !given:
		return nil
	case o.Issuer == "" || len(o.ClientIDs) == 0:
		return errors.New("--oidc-issuer and --oidc-client-id go together, and the other --oidc flags need both")
	case slices.ContainsFunc(o.ClientIDs, func(id string) bool { return id == "" || id != strings.TrimSpace(id) }):
		return fmt.Errorf("--oidc-client-id: one of %q is empty, or has a space at an end", o.ClientIDs)
	case o.LoginLifetime < 0:
		return errors.New("--oidc-login-lifetime cannot be negative")
	case err != nil || issuer.Scheme != "https" && issuer.Scheme != "http" || issuer.Host == "":
		return fmt.Errorf("--oidc-issuer: %q is not a URL that begins with https://", o.Issuer)
	case issuer.Scheme == "http" && !isLoopbackIssuer(issuer):
		return fmt.Errorf("--oidc-issuer: %q must begin with https://, or anyone on the network could sign in as any user; http:// is for loopback only", o.Issuer)
	default:
		return nil
	}
}

func isLoopbackIssuer(issuer *url.URL) bool {
	address, _ := netip.ParseAddr(issuer.Hostname())
	return address.IsLoopback() || strings.EqualFold(issuer.Hostname(), "localhost")
}

// probeOIDC asks the provider about the flags, in a process that will use them.
func (o *serveOptions) probeOIDC(ctx context.Context) error {
	if !o.Runs(server.Lobby) {
		return nil
	}
	return o.OIDC.Probe(ctx, o.Logger)
}
