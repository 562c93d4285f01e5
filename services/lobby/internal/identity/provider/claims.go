package provider

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// claims is the payload of a token.
type claims map[string]any

// text returns a claim that is a string, or else nothing.
func (c claims) text(name string) string {
	text, _ := c[name].(string)
	return text
}

// find returns a claim. If none has the whole name, a dot leads into an object, as in
// Keycloak's realm_access.roles.
func (c claims) find(name string) any {
	if value, ok := c[name]; ok {
		return value
	}
	outer, inner, _ := strings.Cut(name, ".")
	if object, ok := c[outer].(map[string]any); ok {
		return claims(object).find(inner)
	}
	return nil
}

// missing returns the name of a required claim that has none of its values.
func (c claims) missing(required map[string][]string) (name string, ok bool) {
	for _, name := range slices.Sorted(maps.Keys(required)) {
		if !holdsAny(c.find(name), required[name]) {
			return name, true
		}
	}
	return "", false
}

// holdsAny reports whether a claim is one of the values, or is a list that has one.
func holdsAny(claim any, values []string) bool {
	switch claim := claim.(type) {
	case string:
		return slices.Contains(values, claim)
	case bool:
		return slices.Contains(values, strconv.FormatBool(claim))
	case float64:
		return slices.Contains(values, strconv.FormatFloat(claim, 'f', -1, 64))
	case []any:
		return slices.ContainsFunc(claim, func(item any) bool { return holdsAny(item, values) })
	default:
		return false
	}
}
