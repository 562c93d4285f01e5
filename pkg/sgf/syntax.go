package sgf

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tengen-go/tengen/pkg/words"
)

type node []property

type property struct {
	name   string
	values []string // still escaped
	at     int
}

// scanner walks a file whose line breaks are all "\n".
type scanner struct {
	text string
	at   int
	// breaks has the place of each line break, once a line's number is needed.
	breaks []int32
	// rootsEndGames is set once a game is known to lack its end. From then on what looks
	// like a game's root is taken for one, and not for a variation.
	rootsEndGames bool
}

func (s *scanner) fail(at int, cause error) error {
	if s.breaks == nil {
		s.breaks = make([]int32, 0, strings.Count(s.text, "\n"))
		for i := range len(s.text) {
			if s.text[i] == '\n' {
				s.breaks = append(s.breaks, int32(i))
			}
		}
	}
	before, _ := slices.BinarySearch(s.breaks, int32(at))
	return &Error{Line: 1 + before, Err: cause}
}

// peek skips white space and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	s.at = len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], isBlank))
	if s.at == len(s.text) {
		return 0
	}
	return s.text[s.at]
}

// escape starts a terminal's colour code, whose "[" would pass for the start of a value.
const escape = '\x1b'

func isBlank(r rune) bool { return r <= ' ' && r != escape || unicode.IsSpace(r) || r == '\uFEFF' }

// sequence reads nodes up to the next parenthesis, and drops the empty ones.
func (s *scanner) sequence() ([]node, error) {
	var nodes []node
	var current node
	for {
		next := s.peek()
		if isLetter(next) {
			p, err := s.property()
			if err != nil {
				return nil, err
			}
			if p.values != nil {
				current = append(current, p)
			}
			continue
		}
		if current != nil {
			nodes, current = append(nodes, current), nil
		}
		switch next {
		case ';':
			s.at++
		case '(', ')', 0:
			return nodes, nil
		default:
			return nil, s.unexpected(words.New("sgf.wantedProperty", `a property, ";" or ")"`))
		}
	}
}

// property reads a name and its values. If the file ends within them, it keeps those
// that are whole, which may be none.
func (s *scanner) property() (property, error) {
	p := property{at: s.at}
	written := s.name()
	p.name = shortName(written)
	for s.peek() == '[' {
		if value, closed := s.value(); closed {
			p.values = append(p.values, value)
		}
	}
	if p.values == nil && s.peek() != 0 {
		return p, s.fail(p.at, words.Error("sgf.noValue", `{quote .text} is not a property: it has no value in "[ ]"`, "text", words.Clip(written, 20)))
	}
	return p, nil
}

func (s *scanner) name() string {
	start := s.at
	for s.at < len(s.text) && (isLetter(s.text[s.at]) || '0' <= s.text[s.at] && s.text[s.at] <= '9') {
		s.at++
	}
	return s.text[start:s.at]
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// shortName reads the long names of FF[3], in which only the capitals count
// (AddBlack is AB), and short names typed in the wrong case.
func shortName(written string) string {
	if len(written) <= 2 {
		return strings.ToUpper(written)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLower(r) {
			return -1
		}
		return r
	}, written)
}

// value reads from "[" to its "]". Some servers fail to escape chat such as
// "ann [3k]: hi", so an inner pair of brackets stays text when closing the
// value there would leave something that is not SGF.
func (s *scanner) value() (value string, closed bool) {
	start, inner := s.at+1, 0
	for i := start; i < len(s.text); i++ {
		switch s.text[i] {
		case '\\':
			i++
		case '[':
			inner++
		case ']':
			if inner == 0 || continuesTree(s.text[i+1:]) && !closesAgain(s.text[i+1:]) {
				s.at = i + 1
				return s.text[start:i], true
			}
			inner--
		}
	}
	s.at = len(s.text)
	return "", false
}

func continuesTree(rest string) bool {
	ahead := scanner{text: rest}
	if isLetter(ahead.peek()) {
		ahead.name()
		return ahead.peek() == '['
	}
	return strings.IndexByte("[();\x00", ahead.peek()) >= 0
}

// closesAgain reports a "]" that would be outside any value, as in the rest of
// "see [1] and [2]]". It looks no further than a line or two, or the next move.
func closesAgain(rest string) bool {
	inValue := false
	for i := 0; i < min(len(rest), 200); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '[':
			if inValue || strings.HasSuffix(rest[:i], ";B") || strings.HasSuffix(rest[:i], ";W") {
				return false
			}
			inValue = true
		case ']':
			if !inValue {
				return true
			}
			inValue = false
		}
	}
	return false
}

func (s *scanner) unexpected(wanted *words.Message) error {
	if s.text[s.at] == escape {
		return s.fail(s.at, words.Error("sgf.colourCodes", "the file has a terminal's colour codes in it"))
	}
	found, _ := utf8.DecodeRuneInString(s.text[s.at:])
	return s.fail(s.at, words.Error("sgf.unexpected", "expected {.wanted}, found {quote .found}", "wanted", wanted, "found", string(found)))
}
