package rpc

import (
	"context"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// ErrSiteClosed refuses a visitor on a closed site.
var ErrSiteClosed = fault.New(apiv1.Reason_UNAUTHENTICATED, `This site is for its members: log in, or send a key as "Authorization: Bearer <token>".`)

// Visitors decides whether callers with neither a login nor a key may read.
type Visitors interface {
	// Admit returns [ErrSiteClosed] if they may not.
	Admit(ctx context.Context) error
	// Watch calls end with [ErrSiteClosed] if the site closes before ctx ends. ctx must end.
	Watch(ctx context.Context, end context.CancelCauseFunc)
}

// NoVisitors is the [Visitors] of a process that its own flags close.
type NoVisitors struct{}

// Admit implements [Visitors].
func (NoVisitors) Admit(context.Context) error { return ErrSiteClosed }

// Watch implements [Visitors].
func (NoVisitors) Watch(_ context.Context, end context.CancelCauseFunc) { end(ErrSiteClosed) }
