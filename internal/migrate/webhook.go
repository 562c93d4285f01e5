package migrate

import (
	"context"

	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
)

func upgradeWebhook(_ context.Context, _ store.Store, _ string, value []byte) (*store.Commit, error) {
	hook := &old.Webhook{}
	if err := store.Unmarshal(value, hook); err != nil {
		return nil, err
	}
	hook.Rewinds = 0
	for _, secret := range hook.GetSecrets() {
		secret.Receipt, secret.RequestId = receipt.OfID("", secret.GetRequestId()), ""
	}
	value, err := store.Marshal(hook)
	return &store.Commit{Value: value}, err
}
