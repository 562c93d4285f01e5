// Package directory gives accounts their names and their outside identities, and
// finds an account by either.
package directory

import (
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// Directory is the accounts, with the ways to name and find them.
type Directory struct{ accountstore.Accounts }
