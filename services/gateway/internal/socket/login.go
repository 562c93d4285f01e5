package socket

import (
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/services/gateway/internal/api"
)

// login is the token that a request goes with. A stream keeps the login that it
// began with, and so follows the renewals of that, but not a change of account.
type login struct {
	accountID string
	header    atomic.Pointer[[]string]
}

func newLogin(header []string) *login {
	l := &login{}
	l.header.Store(&header)
	return l
}

func (l *login) authorization() []string { return *l.header.Load() }

// setToken takes even a token that it refuses, so that the requests behind it are
// refused as over REST, and not made as someone else. The services check it
// again with each request. An empty token is no login.
func (c *conn) setToken(token string) error {
	if token == "" {
		c.login = newLogin(nil)
		return nil
	}
	header := []string{"Bearer " + token}
	if err := api.CheckAuthorization(header); err != nil {
		c.login = newLogin(header)
		return err
	}
	caller, err := c.server.Auth.Verify(token, time.Now())
	if caller.ID != "" && caller.ID == c.login.accountID {
		c.login.header.Store(&header)
	} else {
		c.login = newLogin(header)
		c.login.accountID = caller.ID
	}
	return err
}
