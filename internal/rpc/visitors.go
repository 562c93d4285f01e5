package rpc

import "context"

// Visitors decides whether callers with neither a login nor a key may read.
type Visitors interface {
	// Admit returns a refusal if they may not.
	Admit(ctx context.Context) error
	// Watch calls end with that refusal if the site closes before ctx ends. ctx must end.
	Watch(ctx context.Context, end context.CancelCauseFunc)
}
