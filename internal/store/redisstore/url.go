package redisstore

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"
)

// These replace defaults of go-redis under which an outage takes many seconds
// to become an error. A URL may set others.
const (
	dialTimeout  = time.Second
	dialAttempts = 1
	readTimeout  = time.Second
)

// protocol is RESP2, in which a script and a plain command give the same shape
// of reply for a sorted set.
const protocol = 2

// connection is what a URL describes.
type connection struct {
	client redis.UniversalClient
	// address names the server in errors, without its password.
	address string
	db      int
	// sentinels is set for a Sentinel URL.
	sentinels *redis.FailoverOptions
	// mayLose is set if the URL accepts a Redis that could lose data.
	mayLose bool
	// A commit waits for waitReplicas, unless followsReplicas is set.
	waitReplicas    int
	followsReplicas bool
	commitWindow    time.Duration
	// callTimeout bounds a call to the store with all of its retries. It leaves
	// room to send again once after a reply that never came.
	callTimeout time.Duration
}

// ownOptions are the options of a URL that go-redis does not know.
type ownOptions struct {
	durability, waitReplicas, commitWindow, caFile, sentinelUsername, sentinelPassword string
}

func connect(raw string) (connection, error) {
	u, err := url.Parse(raw)
	// A password with a bare "/", "?" or "#" ends up in other parts of the URL.
	// Those get quoted in errors, as does the whole URL in url.Parse's own.
	if err != nil || u.Opaque != "" || u.Fragment != "" || (u.User == nil && u.Scheme != "unix" && strings.Contains(raw, "@")) {
		return connection{}, errors.New("it should look like redis://user:password@host:6379, with special characters in the password percent-encoded")
	}
	own, err := takeOwnOptions(u)
	if err != nil {
		return connection{}, err
	}
	c := connection{address: cmp.Or(u.Host, u.Path), mayLose: own.durability == "none", followsReplicas: own.waitReplicas == ""}
	if own.durability != "" && !c.mayLose {
		return connection{}, fmt.Errorf("durability is %q, and can only be none", own.durability)
	}
	if c.waitReplicas, err = strconv.Atoi(cmp.Or(own.waitReplicas, "0")); err != nil || c.waitReplicas < 0 {
		return connection{}, fmt.Errorf("wait_replicas is %q, and must be a number of replicas", own.waitReplicas)
	}
	if c.commitWindow, err = time.ParseDuration(cmp.Or(own.commitWindow, defaultCommitWindow.String())); err != nil || c.commitWindow < 0 || c.commitWindow > readTimeout/10 {
		return connection{}, fmt.Errorf("commit_window is %q, and must be a duration from 0 to %v", own.commitWindow, readTimeout/10)
	}
	scheme := u.Scheme
	u.Scheme, _, _ = strings.Cut(scheme, "+")
	switch scheme {
	case "redis", "rediss", "unix":
		err = c.standalone(u, own)
	case "redis+sentinel", "rediss+sentinel":
		err = c.sentinel(u, own)
	case "redis+cluster", "rediss+cluster":
		err = c.cluster(u, own)
	default:
		err = fmt.Errorf("the scheme is %q, and must be redis, redis+sentinel or redis+cluster, one of these with rediss for TLS, or unix", scheme)
	}
	return c, err
}

func takeOwnOptions(u *url.URL) (ownOptions, error) {
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return ownOptions{}, errors.New("its options should look like ?name=value&name=value, with special characters percent-encoded")
	}
	for _, name := range []string{"read_only", "replica_only", "route_by_latency", "route_randomly"} {
		if query.Has(name) {
			return ownOptions{}, fmt.Errorf("%s is not allowed: a replica may not have the latest move", name)
		}
	}
	take := func(name string) string {
		defer query.Del(name)
		return query.Get(name)
	}
	own := ownOptions{durability: take("durability"), waitReplicas: take("wait_replicas"), commitWindow: take("commit_window"), caFile: take("ca_file")}
	if strings.HasSuffix(u.Scheme, "+sentinel") {
		own.sentinelUsername, own.sentinelPassword = take("sentinel_username"), take("sentinel_password")
	}
	u.RawQuery = query.Encode()
	return own, nil
}

func (c *connection) standalone(u *url.URL, own ownOptions) error {
	o, err := redis.ParseURL(u.String())
	if err != nil {
		return err
	}
	if err := trust(o.TLSConfig, own.caFile); err != nil {
		return err
	}
	o.Protocol, o.ContextTimeoutEnabled = protocol, true
	o.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	c.failFast(&o.DialTimeout, &o.ReadTimeout, &o.DialerRetries)
	c.client, c.db = redis.NewClient(o), o.DB
	return nil
}

func (c *connection) sentinel(u *url.URL, own ownOptions) error {
	o, err := redis.ParseFailoverURL(u.String())
	if err != nil {
		return err
	}
	if o.MasterName == "" {
		return errors.New("a Sentinel URL needs ?master_name=NAME")
	}
	if err := trust(o.TLSConfig, own.caFile); err != nil {
		return err
	}
	// go-redis gives the URL's user to the Sentinels. Here it is the user of the
	// data, as in the other forms.
	o.Username, o.Password = cmp.Or(o.Username, o.SentinelUsername), cmp.Or(o.Password, o.SentinelPassword)
	o.SentinelUsername, o.SentinelPassword = own.sentinelUsername, own.sentinelPassword
	o.Protocol, o.ContextTimeoutEnabled = protocol, true
	c.failFast(&o.DialTimeout, &o.ReadTimeout, &o.DialerRetries)
	c.client, c.db, c.sentinels = redis.NewFailoverClient(o), o.DB, o
	return nil
}

func (c *connection) cluster(u *url.URL, own ownOptions) error {
	if db := strings.Trim(u.Path, "/"); db != "" && db != "0" {
		return errors.New("a Cluster has no numbered databases")
	}
	o, err := redis.ParseClusterURL(u.String())
	if err != nil {
		return err
	}
	if err := trust(o.TLSConfig, own.caFile); err != nil {
		return err
	}
	o.Protocol, o.ContextTimeoutEnabled = protocol, true
	o.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	c.failFast(&o.DialTimeout, &o.ReadTimeout, &o.DialerRetries)
	c.client = redis.NewClusterClient(o)
	return nil
}

func (c *connection) failFast(dial, read *time.Duration, attempts *int) {
	*dial, *read, *attempts = cmp.Or(*dial, dialTimeout), cmp.Or(*read, readTimeout), cmp.Or(*attempts, dialAttempts)
	c.callTimeout = 2 * max(*read, readTimeout)
}

// trust makes config check each server against the name by which it is dialled,
// and not the URL's first, and against the certificates in caFile if there is one.
func trust(config *tls.Config, caFile string) error {
	if config != nil {
		config.ServerName = ""
	}
	if caFile == "" {
		return nil
	}
	if config == nil {
		return errors.New("ca_file needs TLS: write rediss for redis")
	}
	pem, err := os.ReadFile(caFile)
	if err != nil {
		return fmt.Errorf("ca_file: %w", err)
	}
	config.RootCAs = x509.NewCertPool()
	if !config.RootCAs.AppendCertsFromPEM(pem) {
		return fmt.Errorf("ca_file: %s holds no PEM certificate", caFile)
	}
	return nil
}
