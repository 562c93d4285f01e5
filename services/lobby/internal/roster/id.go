package roster

import (
	"crypto/rand"
	"strings"

	"github.com/tengen-go/tengen/internal/auth"
)

// NewID returns 26 letters and digits that nobody can guess.
func NewID() string { return strings.ToLower(rand.Text()) }

// RequestedID returns the id of something that an account asks to have made. A
// retry with the same requestId gets the same id, and so makes nothing new.
func RequestedID(a *auth.Authority, kind, accountID, requestID string) string {
	if requestID == "" {
		return NewID()
	}
	return a.Derive(kind, accountID, requestID)
}
