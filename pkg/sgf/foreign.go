package sgf

import (
	"iter"
	"regexp"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// foreignFormats are the servers' own formats. Each holds one game, and is
// translated into the nodes that SGF would have for it.
var foreignFormats = []struct {
	sign      *regexp.Regexp
	translate func(*translation) error
}{
	{regexp.MustCompile(`(?m)^[ \t\x{FEFF}]*\\HS[ \t]*$`), (*translation).readGIB},
	{regexp.MustCompile(`(?mi)^[ \t\x{FEFF}]*\[Header\][ \t]*$`), (*translation).readUGF},
	{regexp.MustCompile(`(?m)^[ \t]*PMAB[BW][A-Z]{4}[ \t]*$`), (*translation).readNGF},
}

// foreignGame returns the game of a file in another format, or nil if the file
// is not one.
func (s *scanner) foreignGame() (*line, error) {
	head := s.text
	if start := gameStart.FindStringIndex(head); start != nil {
		head = head[:start[0]]
	}
	for _, format := range foreignFormats {
		if format.sign.MatchString(head) {
			t := &translation{scanner: s, line: line{nodes: []node{nil}}}
			return &t.line, format.translate(t)
		}
	}
	return nil, nil
}

// translation is a game being read from a format that has a fact on each row.
type translation struct {
	*scanner
	line
}

// rows yields each row of the file without the space around it, and leaves the
// scanner at that row meanwhile.
func (t *translation) rows() iter.Seq[string] {
	return func(yield func(string) bool) {
		next := 0
		for row := range strings.Lines(t.text) {
			t.at, next = next, next+len(row)
			if !yield(strings.TrimFunc(row, isBlank)) {
				return
			}
		}
	}
}

// brokenOff reports whether the file stops in the row being read, with no line end.
func (t *translation) brokenOff() bool { return !strings.Contains(t.text[t.at:], "\n") }

func (t *translation) property(name, value string) property {
	return property{name: name, values: []string{escapes.Replace(value)}, at: t.at}
}

// set gives the game a property, unless the value is empty. Of two facts of one
// name the first counts.
func (t *translation) set(name, value string) {
	if value = strings.TrimSpace(value); value != "" {
		t.nodes[0] = append(t.nodes[0], t.property(name, value))
	}
}

// move adds a move to the main line.
func (t *translation) move(c goban.Color, point string) error {
	if len(t.nodes) > MaxMoves {
		return t.fail(t.at, errTooManyMoves)
	}
	t.nodes = append(t.nodes, node{t.property(initial(c), point)})
	return nil
}

func (t *translation) warn(problem error) {
	if len(t.notes) < maxWarnings {
		t.notes = append(t.notes, note{t.at, problem})
	}
}

func notMove(row, example string) error {
	return words.Error("sgf.notMove", "{quote .text} is not a move, such as {quote .example}", "text", words.Clip(row, 40), "example", example)
}

func endsBefore(mark string) error {
	return words.Error("sgf.endsBefore", "the file ends before {.mark}, so moves may be missing", "mark", mark)
}

func wrongMoveCount(stated string, found int) error {
	return words.Error("sgf.ngfMoveCount", "the header counts {.stated} {if one .stated}move{else}moves{end}, but the file has {.count}",
		"stated", words.Clip(stated, 8), "count", found)
}

// letters spells a column and a row from the top, both from 0, as SGF does. What
// is off the largest board stays off it.
func letters(x, down int) string {
	if min(x, down) < 0 || max(x, down) >= goban.MaxSize {
		return "zz"
	}
	return string([]byte{'a' + byte(x), 'a' + byte(down)})
}
