// Package upload reads the record files that people send, each game with its whole tree.
// The rules service would have to send all of that back, so the library is called here.
package upload

import (
	"context"
	"errors"

	"golang.org/x/sync/semaphore"

	"github.com/tengen-go/tengen/internal/tuning"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// Reader reads files on at most half of the cores. It is safe for concurrent use.
type Reader struct{ parsers *semaphore.Weighted }

// NewReader returns the reader that a replica's rooms share.
func NewReader() *Reader { return &Reader{semaphore.NewWeighted(int64(tuning.HalfTheCores()))} }

// Read returns the games of a file, of which at least one is sound, or a refusal that
// says what is wrong with it. The charset may be empty.
func (r *Reader) Read(ctx context.Context, file []byte, charset string) (sgf.Collection, error) {
	if err := r.parsers.Acquire(ctx, 1); err != nil {
		return sgf.Collection{}, err
	}
	defer r.parsers.Release(1)
	games, err := sgf.ParseOptions{Tree: true, Charset: charset}.ParseCollection(file)
	if errors.Is(err, sgf.ErrUnknownCharset) {
		return sgf.Collection{}, fault.BadField("charset", "record.unknownCharset",
			"must be a name that browsers know, such as utf-8, gbk, shift_jis or euc-kr, not {quote .value}", "value", charset)
	}
	if broken, ok := errors.AsType[*sgf.Error](err); ok {
		reason := apiv1.Reason_BAD_RECORD
		if errors.Is(err, sgf.ErrTooLarge) {
			reason = apiv1.Reason_TOO_LARGE
		}
		return sgf.Collection{}, fault.Refused(reason, "record.unreadable", "The file cannot be read: {.cause}.", "cause", broken)
	}
	return games, err
}

// Turn waits until a core is free for more work on a file, which must then call done.
func (r *Reader) Turn(ctx context.Context) (done func(), _ error) {
	return func() { r.parsers.Release(1) }, r.parsers.Acquire(ctx, 1)
}
