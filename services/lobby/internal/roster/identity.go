package roster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// fallbackName stands in for a display name of which nothing can be used.
const fallbackName = "Player"

var (
	address    = regexp.MustCompile(`\S+@\S+`)
	apostrophe = regexp.MustCompile("['’ʼ`]")
	nameWord   = regexp.MustCompile(`([\pL\p{Nd}]\pM{0,3}|[_.-])+`)
)

// Identity is a user as someone else knows them.
type Identity struct {
	Kind lobbyv1.AccountKind
	// Issuer is empty for a site's own backend.
	Issuer, Subject string
}

// External returns the identity of a site's own user.
func External(id string) Identity {
	return Identity{Kind: lobbyv1.AccountKind_ACCOUNT_KIND_EXTERNAL, Subject: id}
}

// id is a digest, so that the store holds no id of the site's.
func (i Identity) id() string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %q %q", i.Kind, i.Issuer, i.Subject))
	return hex.EncodeToString(digest[:])
}

func identityKey(id string) store.Key { return store.Key{Kind: "identity", ID: id} }

// ByIdentity returns the live account of an identity, or [ErrNoAccount].
func (r Roster) ByIdentity(ctx context.Context, who Identity) (*stored.Account, error) {
	id, err := r.bind(ctx, who.id(), func(bound string) (string, error) { return bound, nil })
	if err != nil || id == "" {
		return nil, cmp.Or(err, ErrNoAccount)
	}
	return r.Get(ctx, id)
}

// Enrol returns the live account of an identity. If there is none it makes one,
// named after displayName. The identity gets its account's id first, so calls that
// come together, or follow a crash, all go on with the same account.
func (r Roster) Enrol(ctx context.Context, who Identity, displayName string) (*stored.Account, error) {
	for attempt := 0; ; attempt++ {
		var account *stored.Account
		id, err := r.bind(ctx, who.id(), func(bound string) (_ string, err error) {
			if bound != "" {
				account, err = r.Read(ctx, bound)
			}
			if bound == "" || account.GetDeletion() != nil {
				account, bound = nil, NewID()
			}
			return bound, err
		})
		if err != nil || Live(account) {
			return account, err
		}
		now := time.Now().UnixMilli()
		claim := &stored.Claim{Name: NameFrom(displayName, attempt), CreateMs: now}
		err = r.Create(ctx, &stored.Account{Id: id, Kind: who.Kind, Identity: who.id(), CreateMs: now, Claim: claim})
		if err != nil && !errors.Is(err, store.ErrConflict) {
			return nil, err
		}
		account, err = r.Update(ctx, id, func(e *Edit) error {
			if !Live(e.Account) && e.Deletion == nil {
				e.Claim = cmp.Or(e.Claim, claim)
			}
			return nil
		})
		if account.GetClaim() != nil {
			account, err = r.SettleClaim(ctx, account)
		}
		if err != nil || Live(account) {
			return account, err
		}
	}
}

// Unbind frees the identity of a deleted account, so that its id is not used again
// once its record is gone.
func (r Roster) Unbind(ctx context.Context, deleted *stored.Account) error {
	if deleted.GetIdentity() == "" {
		return nil
	}
	_, err := r.bind(ctx, deleted.GetIdentity(), func(bound string) (string, error) {
		if bound == deleted.GetId() {
			return "", nil
		}
		return bound, nil
	})
	return err
}

// bind points an identity at the account that choose returns, and returns that.
func (r Roster) bind(ctx context.Context, identity string, choose func(bound string) (string, error)) (string, error) {
	return store.Update(ctx, r.Store, identityKey(identity), func(record store.Record) (*store.Commit, string, error) {
		var binding stored.Identity
		if record.Version != 0 {
			if err := store.Unmarshal(record.Value, &binding); err != nil {
				return nil, "", err
			}
		}
		id, err := choose(binding.GetAccountId())
		if err != nil || id == binding.GetAccountId() {
			return nil, id, err
		}
		value, err := store.Marshal(&stored.Identity{AccountId: id})
		return &store.Commit{Value: value}, id, err
	})
}

// NameFrom makes a name that [CleanName] takes from any text, leaving out e-mail
// addresses. Each further attempt is another name: "Ann", "Ann 2", "Ann 3", and
// then longer numbers drawn by lot, so that a common name takes few attempts.
func NameFrom(displayName string, attempt int) string {
	text := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, norm.NFKC.String(strings.ToValidUTF8(displayName, " ")))
	text = apostrophe.ReplaceAllString(address.ReplaceAllString(text, " "), "")
	var suffix string
	if attempt > 2 {
		suffix = " " + strconv.Itoa(10+rand.N(int(math.Pow10(min(attempt+1, 9)))))
	} else if attempt > 0 {
		suffix = " " + strconv.Itoa(attempt+1)
	}
	base := []rune(strings.Join(nameWord.FindAllString(text, -1), " "))
	name, err := CleanName(string(base[:min(len(base), longestName-len(suffix))]))
	if err == nil {
		name, err = CleanName(name + suffix)
	}
	if err != nil {
		return fallbackName + suffix
	}
	return name
}
