package words

import "strings"

var (
	accentedSmall   = []rune("áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž")
	accentedCapital = []rune("ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
)

// accent replaces each ASCII letter of a template that is outside its braces.
func accent(source string) string {
	inBraces := false
	return strings.Map(func(r rune) rune {
		switch {
		case r == '{' || r == '}':
			inBraces = r == '{'
		case inBraces:
		case 'a' <= r && r <= 'z':
			return accentedSmall[r-'a']
		case 'A' <= r && r <= 'Z':
			return accentedCapital[r-'A']
		}
		return r
	}, source)
}
