package main

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/services/gateway"
)

const (
	defaultHTTP = "127.0.0.1:8080"
	defaultGRPC = "127.0.0.1:9090"
)

// serveOptions is the command line of "tengen serve".
type serveOptions struct {
	server.Config
	storeOptions
	tlsOptions
	httpAddress, grpcAddress, adminAddress string
	secretFile                             string
	logFormat, logLevel                    string
	// These flags reach the Config through resolve.
	peers              map[server.Name]*string
	proxies            []string
	signUp, guests     bool
	easy, medium, hard string
	reviewEngine       string
	// publicReads is nil unless the flag was given.
	publicReads *bool
}

func (o *serveOptions) declare(flags *pflag.FlagSet) {
	flags.StringVar(&o.httpAddress, "http", defaultHTTP, "the `address` of the REST API and the web pages")
	flags.StringVar(&o.grpcAddress, "grpc", "", "the `address` of the gRPC API (default none beside the gateway, else "+defaultGRPC+")")
	flags.StringVar(&o.adminAddress, "admin", "", "the `address` of /metrics and /debug/pprof, which take no login (default none)")
	o.storeOptions.declare(flags)
	flags.StringVar(&o.secretFile, "secret-file", "", "the `file` with the deployment's secret, in place of TENGEN_SECRET")
	o.peers = map[server.Name]*string{}
	for _, name := range server.Names()[1:] {
		o.peers[name] = flags.String(string(name), "", fmt.Sprintf("the `addresses` of the %s service, if it is not in this process", name))
	}
	flags.BoolVar(&o.RateLimit, "rate-limit", true, "hold callers to the limits on calls, streams and open matches")
	flags.BoolVar(&o.WebClient, "web", true, "serve the web client at /")
	flags.StringSliceVar(&o.Origins, "cors-origin", []string{gateway.Loopback}, "the `origins` whose pages may call the API, besides the server's own; * is any")
	flags.BoolFunc("public-reads", "let visitors with no login read public games and profiles (default true unless --sign-up and --guests are both false)", o.setPublicReads)
	flags.StringSliceVar(&o.proxies, "trusted-proxy", nil, "the `networks` of proxies whose X-Forwarded-For is believed")
	o.tlsOptions.declare(flags)
	flags.BoolVar(&o.signUp, "sign-up", true, "let anyone make an account with a password")
	flags.BoolVar(&o.guests, "guests", true, "let anyone play as a guest")
	declareOIDC(flags, &o.OIDC)
	flags.Var(period{value: &o.SessionLifetime}, "session-lifetime", "how long a login, and a guest, is kept after its last use (default 720h)")
	flags.Var(period{value: &o.GameRetention}, "game-retention", "how long a finished game or tournament is kept (default for ever)")
	flags.Var(period{value: &o.FeedRetention}, "feed-retention", "how long the feed keeps an event (default 168h)")
	flags.IntVar(&o.Bot.Workers, "bot-workers", 0, "the most cores that the CPU opponent uses (default all but one)")
	flags.StringVar(&o.easy, "easy-engine", "", "the `command` of a GTP engine to play the easy level")
	flags.StringVar(&o.medium, "medium-engine", "", "the `command` of a GTP engine to play the medium level")
	flags.StringVar(&o.hard, "hard-engine", "", "the `command` of a GTP engine to play the hard level")
	flags.DurationVar(&o.Bot.EngineTimeout, "engine-timeout", 0, "how long such an engine has for a move (default 5s)")
	flags.StringVar(&o.reviewEngine, "review-engine", "", "the `command` of KataGo's analysis engine, to make reviews and analyse positions")
	flags.IntVar(&o.Bot.ReviewVisits, "review-visits", 0, "the visits that it gives to a position that matters (default 40)")
	flags.StringVar(&o.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&o.logLevel, "log-level", "info", "debug, info, warn or error")
}

func (o *serveOptions) setPublicReads(text string) error {
	public, err := strconv.ParseBool(text)
	if err != nil {
		return errors.New("must be true or false")
	}
	o.publicReads = &public
	return nil
}

// resolve checks the parsed flags, and fills in what follows from them and the arguments.
func (o *serveOptions) resolve(args []string) error {
	if o.SessionLifetime < 0 || o.GameRetention < 0 || o.FeedRetention < 0 {
		return errors.New("--session-lifetime, --game-retention and --feed-retention cannot be negative")
	}
	if err := checkOIDC(o.OIDC); err != nil {
		return err
	}
	o.NoSignUp, o.NoGuests = !o.signUp, !o.guests
	o.NoPublicReads = o.NoSignUp && o.NoGuests
	if o.publicReads != nil {
		o.NoPublicReads = !*o.publicReads
	}
	o.Bot.EasyEngine, o.Bot.MediumEngine, o.Bot.HardEngine = strings.Fields(o.easy), strings.Fields(o.medium), strings.Fields(o.hard)
	o.Bot.ReviewEngine = strings.Fields(o.reviewEngine)
	o.Peers = map[server.Name]string{}
	for name, address := range o.peers {
		o.Peers[name] = *address
	}
	var err error
	if o.TrustedProxies, err = parseNetworks(o.proxies); err != nil {
		return err
	}
	if o.Origins, err = parseOrigins(o.Origins); err != nil {
		return err
	}
	if o.Services, err = parseServices(args); err != nil {
		return err
	}
	if o.grpcAddress == "" && !o.Runs(server.Gateway) {
		o.grpcAddress = defaultGRPC
	}
	return nil
}

func parseServices(args []string) ([]server.Name, error) {
	for _, arg := range args {
		if !slices.Contains(server.Names(), server.Name(arg)) {
			return nil, fmt.Errorf("there is no service %q; they are gateway, lobby, match, rules, bot, clock, feed, tournament and study", arg)
		}
	}
	return slices.DeleteFunc(server.Names(), func(name server.Name) bool {
		return len(args) > 0 && !slices.Contains(args, string(name))
	}), nil
}

func parseNetworks(texts []string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for _, text := range texts {
		network, err := netip.ParsePrefix(text)
		if address, bare := netip.ParseAddr(text); bare == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy: %q is not an address, or a network such as 10.0.0.0/8", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// originPattern matches what a browser may send as a page's origin, with * for any part.
var originPattern = regexp.MustCompile(`^(` + gateway.Loopback + `|null|(\*|[a-z*][a-z\d+.-]*://[\w.*:\[\]-])[\w.*:\[\]-]*)$`)

// parseOrigins writes origins as browsers do, since they are compared as text.
func parseOrigins(texts []string) (origins []string, _ error) {
	for _, text := range texts {
		origin := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "/")
		scheme, _, _ := strings.Cut(origin, "://")
		origin = strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[scheme])
		if !originPattern.MatchString(origin) {
			return nil, fmt.Errorf("--cors-origin: %q is not an origin, which has a scheme and no path, such as https://example.org", text)
		}
		origins = append(origins, origin)
	}
	return origins, nil
}
