package account

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const longestName = 32

var (
	// Words with one space between them. A letter or a digit may carry a few marks.
	wellFormed = regexp.MustCompile(`^( ?([\pL\p{Nd}]\pM{0,3}|[_.-]))+$`)
	// The looks of the names that the server gives out itself, or that would pass for
	// its staff, with nothing between their words. In a look, m is rn.
	reserved = regexp.MustCompile(strings.ReplaceAll(
		`^(cpu|deletedaccount|guest|operator|(tengen)?(admin|administrator|moderator|staff|support|system|official)s?|tengen)$`, "m", "rn"))
	guestName  = regexp.MustCompile(`^guest-[\dlO]+$`)
	separators = strings.NewReplacer(" ", "", "_", "", "-", "", ".", "")
)

// GuestName returns a name that no account can have. Two guests may share it.
func GuestName() string { return fmt.Sprintf("Guest-%06d", rand.N(1_000_000)) }

// CleanName returns the name as it will be shown, or refuses it.
func CleanName(text string) (string, error) {
	name := strings.TrimSpace(norm.NFKC.String(text))
	switch {
	case name == "" || utf8.RuneCountInString(name) > longestName:
		return "", fault.Invalid("name", "must have from 1 to %d characters", longestName)
	case !wellFormed.MatchString(name) || strings.ContainsFunc(name, invisible):
		return "", fault.Invalid("name", "may hold only letters, digits, _, -, . and single spaces")
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return "", fault.Invalid("name", "must hold a letter or a digit")
	case isReserved(name):
		return "", fault.New(apiv1.Reason_NAME_TAKEN, "The name %q is reserved; choose another.", name)
	}
	return name, nil
}

func isReserved(name string) bool {
	both := skeletons(name)
	return slices.ContainsFunc(both[:], func(look string) bool {
		return guestName.MatchString(look) || reserved.MatchString(separators.Replace(look))
	})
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
