package client

import (
	"context"
	"math/rand/v2"
	"path"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = 3 * time.Second
)

// retryable reports whether the same call may well succeed later.
func retryable(err error) bool {
	code := status.Code(err)
	return code == codes.Unavailable || code == codes.DeadlineExceeded || fault.ReasonOf(err) == apiv1.Reason_RATE_LIMITED
}

// backoff gives ever longer pauses, at random so that the clients of a server
// that restarts do not all come back at once.
type backoff struct{ ceiling time.Duration }

func (b *backoff) after(err error) time.Duration {
	b.ceiling = min(max(2*b.ceiling, firstPause), longestPause)
	pause := b.ceiling/2 + rand.N(b.ceiling/2)
	if fault.ReasonOf(err) == apiv1.Reason_RATE_LIMITED {
		pause += fault.From(err).RetryAfter
	}
	return pause
}

func (c *Client) retry(ctx context.Context, method string, attempt func() error) error {
	var pauses backoff
	giveUp := time.Now().Add(c.patience)
	for {
		err := attempt()
		if !retryable(err) || ctx.Err() != nil {
			return err
		}
		if pause := pauses.after(err); time.Until(giveUp) < pause || !c.wait(ctx, pause, method, err) {
			return err
		}
	}
}

// wait reports whether the pause ended before ctx did.
func (c *Client) wait(ctx context.Context, pause time.Duration, method string, cause error) bool {
	c.logger.WarnContext(ctx, "trying again", "call", path.Base(method), "in", pause.Round(time.Millisecond), "cause", cause)
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
