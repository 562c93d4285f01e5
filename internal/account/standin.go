package account

import (
	"strconv"
	"strings"
)

// standInPrefix begins no account's id, since those have no hyphen.
const standInPrefix = "no-account-"

// StandIn returns the id of a tournament's player who has no account, by their number.
// A name beside such an id is stored, and is never looked up.
func StandIn(number int32) string { return standInPrefix + strconv.Itoa(int(number)) }

// IsStandIn reports whether an id is from [StandIn].
func IsStandIn(id string) bool { return strings.HasPrefix(id, standInPrefix) }
