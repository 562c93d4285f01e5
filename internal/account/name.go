package account

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	longestName = 32
	// nameCharacter matches a letter or a digit, which may carry a few marks, or punctuation.
	// The middle dots are those of Japanese, Chinese and Taiwanese names.
	nameCharacter = `([\pL\p{Nd}]\pM{0,3}|[_.\-・·‧])`
)

// wellFormed matches words with one space between them.
var wellFormed = regexp.MustCompile(`^( ?` + nameCharacter + `)+$`)

// GuestName returns a name that no account can have. Two guests may share it.
func GuestName() string { return fmt.Sprintf("Guest-%06d", rand.N(1_000_000)) }

// CleanName returns the name as it will be shown, or refuses it.
func CleanName(text string) (string, error) {
	name := strings.TrimSpace(norm.NFKC.String(text))
	switch {
	case name == "" || utf8.RuneCountInString(name) > longestName:
		return "", fault.BadField("name", "name.length", "must have from 1 to {.max} characters", "max", longestName)
	case !wellFormed.MatchString(name) || strings.ContainsFunc(name, invisible):
		return "", fault.BadField("name", "name.characters", "may hold only letters, digits, _, -, ., middle dots and single spaces")
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return "", fault.BadField("name", "name.noLetter", "must hold a letter or a digit")
	case isReserved(name):
		return "", fault.Refused(apiv1.Reason_NAME_TAKEN, "name.reserved", "The name {quote .name} is reserved; choose another.", "name", name)
	}
	return name, nil
}

// invisible reports the letters and marks that draw nothing, with which one name
// could pass for another.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Fold returns what all spellings of one name have in common.
func Fold(name string) string {
	return norm.NFKC.String(cases.Fold().String(strings.TrimSpace(norm.NFKC.String(name))))
}

// SameName reports whether two texts spell one name.
func SameName(a, b string) bool { return Fold(a) == Fold(b) }
