package socket

import (
	"context"
	"sync/atomic"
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
// refused as over REST, and not made as someone else. An empty token is no login.
func (c *conn) setToken(token string) error {
	if token == "" {
		c.login = newLogin(nil)
		return nil
	}
	// The socket is not read meanwhile, so this must end before a ping fails.
	ctx, cancel := context.WithTimeout(c.ctx, pongTimeout/2)
	defer cancel()
	accountID, err := c.server.API.Identify(ctx, c.client, token)
	if header := []string{"Bearer " + token}; accountID != "" && accountID == c.login.accountID {
		c.login.header.Store(&header)
	} else {
		c.login = newLogin(header)
		c.login.accountID = accountID
	}
	return err
}
