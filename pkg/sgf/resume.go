package sgf

import (
	"regexp"

	"github.com/tengen-go/tengen/pkg/words"
)

var errNoEnd = words.Error("sgf.noEnd", `the game ends with no closing ")", so moves may be missing`)

// rootStart matches a parenthesis whose first node has a property that belongs in a
// game's root. Some collections of problems have those in variations too, so it is
// asked only where a file is known to be broken.
var rootStart = regexp.MustCompile(`^\(\s*;?\s*(?:[A-Z]+\s*\[[^\]]*\]\s*)*?(?:GM|FF|SZ)\s*\[`)

func (s *scanner) atRoot() bool {
	return s.peek() == '(' && rootStart.MatchString(s.text[s.at:min(len(s.text), s.at+256)])
}

// brokeOff reports that a game which is still open has no more text.
func (s *scanner) brokeOff() bool { return s.peek() == 0 || s.rootsEndGames && s.atRoot() }

// game reads the tree that starts here. One that lacks its end would take in all the
// games after it, and so is read again up to the next root.
func (s *scanner) game(keepVariations bool) (*line, error) {
	start := s.at
	main, err := s.tree(keepVariations)
	if err == nil && !s.rootsEndGames && len(main.notes) > 0 && main.notes[0].problem == errNoEnd { //nolint:errorlint // It is never wrapped.
		s.at, s.rootsEndGames = start, true
		main, err = s.tree(keepVariations)
	}
	if err != nil {
		s.at = start + 1
		s.skipGame()
	}
	return main, err
}

// skipGame moves from within a broken game past its end, or to the next root.
func (s *scanner) skipGame() {
	for depth := 1; depth > 0 && s.peek() != 0 && !s.atRoot(); {
		switch s.text[s.at] {
		case '[':
			s.value()
			continue
		case '(':
			depth++
		case ')':
			depth--
		}
		s.at++
	}
}
