package account

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// fallbackName stands in for a display name of which nothing can be used.
const fallbackName = "Player"

var (
	address    = regexp.MustCompile(`\S+@\S+`)
	apostrophe = regexp.MustCompile("['’ʼ`]")
	nameWord   = regexp.MustCompile(nameCharacter + "+")
)

// NameFrom makes a name that [CleanName] takes from any text, leaving out e-mail
// addresses. Each further attempt is another name: "Ann", "Ann 2", "Ann 3", and
// then longer numbers drawn by lot, so that a common name takes few attempts.
func NameFrom(displayName string, attempt int) string {
	var suffix string
	if attempt > 2 {
		suffix = " " + strconv.Itoa(10+rand.N(int(math.Pow10(min(attempt+1, 9)))))
	} else if attempt > 0 {
		suffix = " " + strconv.Itoa(attempt+1)
	}
	name, err := fitName(displayName, longestName-len(suffix))
	if err == nil {
		name, err = CleanName(name + suffix)
	}
	if err != nil {
		return fallbackName + suffix
	}
	return name
}

// GivesName reports whether [NameFrom] can use a display name, or has to make a name up.
func GivesName(displayName string) bool {
	_, err := fitName(displayName, longestName)
	return err == nil
}

// fitName returns what a name may hold of a display name, in at most length characters.
func fitName(displayName string, length int) (string, error) {
	text := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, norm.NFKC.String(strings.ToValidUTF8(displayName, " ")))
	text = apostrophe.ReplaceAllString(address.ReplaceAllString(text, " "), "")
	words := []rune(strings.Join(nameWord.FindAllString(text, -1), " "))
	return CleanName(string(words[:min(len(words), length)]))
}
