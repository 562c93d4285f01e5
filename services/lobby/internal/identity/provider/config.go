package provider

import "time"

// Config names a provider, and says whom of its users to let in. The zero Config is no provider.
type Config struct {
	Issuer string
	// ClientIDs are the audiences that an ID token may have. The first is the web client's,
	// and codes are traded for it.
	ClientIDs []string
	// ClientSecret is the first client's. It is needed only if the provider gives no token
	// for a code without it.
	ClientSecret string
	// Scopes are asked for besides "openid" and "profile".
	Scopes []string
	// RequiredClaims has the values that let a user in, by the claim's name. An ID token
	// needs one of them in each of those claims.
	RequiredClaims map[string][]string
	// LoginLifetime is how long a login lasts, however much it is used. Zero means 24 hours.
	LoginLifetime time.Duration
}
