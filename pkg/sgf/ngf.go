package sgf

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// A WBaduk header says what each row is by its place alone. The older kind
// starts each row with GI.
var (
	ngfHeader    = []string{"", "size", "white", "black", "", "handicap", "", "komi", "date", "", "result", "moves"}
	ngfOldHeader = []string{"", "white", "black", "", "", "date", "size", "handicap", "", "komi", "moves"}

	// A move has its number, its colour, and its column and row from B. A is a pass.
	ngfMove    = regexp.MustCompile(`^PM[A-Z]{2}([BW])([A-Z])([A-Z])`)
	ngfComment = regexp.MustCompile(`^ID[BW]\[(\d+)\](.*?)(?:\[EndTxt\])?$`)
	ngfPlayer  = regexp.MustCompile(`^(.+?)\s+(\d+[A-Za-z]{1,2}[*?]?|\S{1,2}[段级級단급][*?Pp]?)$`)
	ngfDay     = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)\b.*`)
)

// readNGF reads WBaduk's format.
func (t *translation) readNGF() error {
	var header []headerRow
	for row := range t.rows() {
		move, comment := ngfMove.FindStringSubmatch(row), ngfComment.FindStringSubmatch(row)
		switch {
		case move != nil:
			color, _ := goban.ParseColor(move[1])
			point := letters(int(move[2][0])-'B', int(move[3][0])-'B')
			if move[2]+move[3] == "AA" {
				point = ""
			}
			if err := t.move(color, point); err != nil {
				return err
			}
		case len(t.nodes) == 1:
			header = append(header, headerRow{t.at, row})
		case strings.HasPrefix(row, "PM") && !t.brokenOff():
			return t.fail(t.at, notMove(row, "PMABBREER"))
		case comment != nil:
			if number, _ := strconv.Atoi(comment[1]); number < len(t.nodes) {
				t.nodes[number] = append(t.nodes[number], t.property("C", strings.TrimSpace(comment[2])))
			}
		}
	}
	return t.readNGFHeader(header)
}

// headerRow is a row before the first move, and its place in the file.
type headerRow struct {
	at   int
	text string
}

func (t *translation) readNGFHeader(rows []headerRow) error {
	for len(rows) > 0 && rows[len(rows)-1].text == "" {
		rows = rows[:len(rows)-1]
	}
	names, prefix := ngfHeader, ""
	if len(rows) > 0 && strings.HasPrefix(rows[len(rows)-1].text, "GI") {
		names, prefix = ngfOldHeader, "GI"
	}
	if len(rows) < len(names) {
		return t.fail(0, words.Error("sgf.ngfHeader", "an NGF header has {.wanted} lines before the first move, not {.count}",
			"wanted", len(names), "count", len(rows)))
	}
	even := true
	for i, row := range rows[len(rows)-len(names):] {
		t.at = row.at
		switch text := strings.Join(strings.Fields(strings.TrimPrefix(row.text, prefix)), " "); names[i] {
		case "size":
			t.set("SZ", text)
		case "white", "black":
			t.readNGFPlayer(strings.ToUpper(names[i][:1]), text)
			if prefix != "" && names[i] == "white" {
				t.warn(words.Error("sgf.ngfColors", "this older header does not say who had which colour; the first player is taken for White"))
			}
		case "handicap":
			even = text == "0"
			t.set("HA", text)
		case "komi":
			// The half point of an even game is understood.
			if _, err := strconv.Atoi(text); err == nil && even {
				text += ".5"
			}
			t.set("KM", text)
		case "date":
			t.set("DT", ngfDay.ReplaceAllString(text, "$1-$2-$3"))
		case "result":
			t.set("RE", resultInWords(text))
		case "moves":
			if found := len(t.nodes) - 1; text != strconv.Itoa(found) {
				t.warn(wrongMoveCount(text, found))
			}
		}
	}
	return nil
}

func (t *translation) readNGFPlayer(side, text string) {
	if parts := ngfPlayer.FindStringSubmatch(text); parts != nil {
		text = parts[1]
		t.set(side+"R", parts[2])
	}
	t.set("P"+side, text)
}
