package credentials

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"math"
	"regexp"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Keys is the shared index of keys by when they were made.
const Keys = "keys"

// lastUseEvery is how often the use of a key is worth a commit.
const lastUseEvery = time.Minute

var (
	errNoKey = fault.Refused(apiv1.Reason_NOT_FOUND, "key.notFound", "There is no such key.")
	keyForm  = regexp.MustCompile(`^` + auth.KeyPrefix + `([a-z0-9]{1,64})_[a-z0-9]{1,64}$`)
)

// Secret returns a key's bearer token. It is derived, so that a retry can be told
// it again, and checked by its stored digest, so that it outlives a change of the
// deployment's secret.
func Secret(a *auth.Authority, id string) string {
	return auth.KeyPrefix + id + "_" + a.Derive("key", id)
}

func keyID(secret string) (string, bool) {
	parts := keyForm.FindStringSubmatch(secret)
	if parts == nil {
		return "", false
	}
	return parts[1], true
}

func keyEntity(id string) store.Key { return store.Key{Kind: "key", ID: id} }

// AddKey stores a key, unless one has its id.
func (s Stored) AddKey(ctx context.Context, key *lobbyv1.Key, secret string) error {
	sum := sha256.Sum256([]byte(secret))
	value, err := store.Marshal(&stored.Key{Key: key, Digest: sum[:]})
	if err != nil {
		return err
	}
	listed := store.IndexChange{Index: Keys, Score: key.GetCreateTime().AsTime().UnixMilli()}
	err = s.Store.Commit(ctx, store.Commit{Key: keyEntity(key.GetId()), Value: value, Shared: []store.IndexChange{listed}})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

// GetKey reads a key in any state.
func (s Stored) GetKey(ctx context.Context, id string) (*lobbyv1.Key, error) {
	return s.updateKey(ctx, id, errNoKey, func(*stored.Key) (bool, error) { return false, nil })
}

// UsableKeys returns the keys that are neither revoked nor expired, oldest first.
func (s Stored) UsableKeys(ctx context.Context) ([]*lobbyv1.Key, error) {
	entries, err := s.Store.Page(ctx, store.Query{Index: Keys, Limit: math.MaxInt32})
	var keys []*lobbyv1.Key
	for i := 0; err == nil && i < len(entries); i++ {
		var key *lobbyv1.Key
		if key, err = s.GetKey(ctx, entries[i].Member); err == nil && Usable(key, time.Now()) == nil {
			keys = append(keys, key)
		}
	}
	return keys, err
}

// RevokeKey revokes a key, unless it is revoked already.
func (s Stored) RevokeKey(ctx context.Context, id string) error {
	_, err := s.updateKey(ctx, id, errNoKey, func(k *stored.Key) (bool, error) {
		if k.GetKey().GetRevokeTime() != nil {
			return false, nil
		}
		k.Key.RevokeTime = timestamppb.Now()
		return true, nil
	})
	return err
}

// CheckKey implements CredentialService. It also notes that the key is in use.
func (s Stored) CheckKey(ctx context.Context, r *lobbyv1.CheckKeyRequest) (*lobbyv1.CheckKeyResponse, error) {
	id, ok := keyID(r.GetSecret())
	if !ok {
		return nil, errBadKey
	}
	now, sum := time.Now(), sha256.Sum256([]byte(r.GetSecret()))
	key, err := s.updateKey(ctx, id, errBadKey, func(k *stored.Key) (bool, error) {
		if subtle.ConstantTimeCompare(sum[:], k.GetDigest()) != 1 {
			return false, errBadKey
		}
		if err := Usable(k.GetKey(), now); err != nil || now.Sub(k.GetKey().GetLastUseTime().AsTime()) < lastUseEvery {
			return false, err
		}
		k.Key.LastUseTime = timestamppb.New(now)
		return true, nil
	})
	return &lobbyv1.CheckKeyResponse{Key: key}, err
}

// updateKey stores a key if change says so. One that does not exist gives missing.
func (s Stored) updateKey(ctx context.Context, id string, missing error, change func(*stored.Key) (bool, error)) (*lobbyv1.Key, error) {
	return store.Update(ctx, s.Store, keyEntity(id), func(entity store.Entity) (*store.Commit, *lobbyv1.Key, error) {
		if entity.Version == 0 {
			return nil, nil, missing
		}
		k := &stored.Key{}
		if err := store.Unmarshal(entity.Value, k); err != nil {
			return nil, nil, err
		}
		if changed, err := change(k); err != nil || !changed {
			return nil, k.GetKey(), err
		}
		value, err := store.Marshal(k)
		return &store.Commit{Value: value}, k.GetKey(), err
	})
}
