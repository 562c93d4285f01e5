package auth

import (
	"crypto/rand"
	"strings"
)

// NewID returns 26 letters and digits that nobody can guess.
func NewID() string { return strings.ToLower(rand.Text()) }
