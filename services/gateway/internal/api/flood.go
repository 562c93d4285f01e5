package api

import (
	"context"
	"net/netip"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/pkg/fault"
)

// A file of over maxJSON bytes is copied several times before a service can refuse it,
// so a process takes only so many bytes of them at once, and then so many a second.
const largeFileBurst, largeFileRate = 4 << 20, 1 << 20

// Allow refuses a client that has made too many requests.
func (a *API) Allow(ctx context.Context, client netip.Addr, authorization []string) error {
	if a.config.Allow == nil {
		return nil
	}
	return a.unlessKey(ctx, a.config.Allow(client), authorization)
}

// allowFile refuses a large file if its client, or all clients together, have sent too many.
func (a *API) allowFile(ctx context.Context, r *Request, bytes int) error {
	if a.config.AllowFile != nil {
		if err := a.unlessKey(ctx, a.config.AllowFile(r.Client, bytes), r.Authorization()); err != nil {
			return err
		}
	}
	if !a.largeFiles.AllowN(time.Now(), bytes) {
		return fault.SlowDown(time.Second, "rate.largeFiles", "The server is taking too many large files just now; try again in a moment.")
	}
	return nil
}

// unlessKey returns the verdict of a limit by address, which a key is free of: a site's
// backend speaks for all its users from one address.
func (a *API) unlessKey(ctx context.Context, refusal error, authorization []string) error {
	if len(authorization) != 1 || a.config.Credentials == nil {
		return refusal
	}
	_, token, _ := strings.Cut(authorization[0], " ")
	if !auth.IsKey(token) {
		return refusal
	}
	// Look up an unknown key only while the address is under its limit, so that made-up
	// keys cannot carry a flood on to the lobby. A known key needs no look-up until then.
	if known := a.config.Credentials.KnowsKey(token); refusal == nil && known || refusal != nil && !known {
		return refusal
	}
	if _, err := a.config.Credentials.Key(ctx, token); err != nil {
		return refusal
	}
	return nil
}

// pace returns what delays the events of a stream that its service has accepted,
// and whose login or key is therefore good.
func (a *API) pace(ctx context.Context, r *Request) func(bytes int) error {
	_, token, _ := strings.Cut(strings.Join(r.Authorization(), ""), " ")
	if a.config.Pace == nil || auth.IsKey(token) {
		return nil
	}
	caller, _ := a.config.Auth.Verify(token, time.Now())
	return a.config.Pace(ctx, r.Client, caller)
}
