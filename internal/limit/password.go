package limit

import (
	"cmp"
	"context"
	"time"

	"github.com/tengen-go/tengen/pkg/words"
)

// Wrong passwords are counted for an account from each address, and more loosely
// from all together. So one address cannot keep the account's owner out.
var (
	wrongFromAddress = &rule{what: words.New("calls.wrongPasswords", "wrong passwords for this account"), burst: 10, interval: 30 * time.Second, batch: 1}
	wrongFromAll     = &rule{what: words.New("calls.wrongPasswords", "wrong passwords for this account"), burst: 20, interval: 10 * time.Second, batch: 1}
)

// CheckPassword runs the check of a password, unless the account has had too many wrong
// ones. Only a wrong one counts. A nil Limiter just runs the check.
func (l *Limiter) CheckPassword(ctx context.Context, accountID string, check func() (right bool, err error)) (bool, error) {
	if l == nil {
		return check()
	}
	fromHere := accountID + " " + AddressOf(ctx)
	if err := cmp.Or(l.peek(ctx, wrongFromAddress, fromHere), l.peek(ctx, wrongFromAll, accountID)); err != nil {
		return false, err
	}
	right, err := check()
	if err != nil || right {
		return right, err
	}
	return false, cmp.Or(l.spend(ctx, wrongFromAddress, fromHere), l.spend(ctx, wrongFromAll, accountID))
}

// peek refuses a caller whose next call spend would refuse, and counts nothing.
func (l *Limiter) peek(ctx context.Context, r *rule, caller string) error {
	used, err := l.ahead(ctx, keyOf(r.what.ID, caller))
	if err == nil {
		_, err = r.room(used)
	}
	return err
}
