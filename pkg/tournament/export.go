package tournament

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// CSV returns the wall list in UTF-8, with a byte order mark for spreadsheets. A
// round's cell is as in [Tournament.EGF]. A name that a spreadsheet would take for
// a formula, a number or a date gets an apostrophe before it.
func (t *Tournament) CSV() []byte {
	header := []string{"No", "Place", "Name", "Rank", "Score", "SOS", "SOSOS", "Direct"}
	for r := range t.Rounds {
		header = append(header, "Round "+strconv.Itoa(r+1))
	}
	rows := [][]string{header}
	for i, line := range t.wallList() {
		p := t.Players[line.Player]
		rows = append(rows, append([]string{
			strconv.Itoa(i + 1), strconv.Itoa(line.Place), asText(p.Name), p.Rank.String(),
			number(line.Score), number(line.SOS), number(line.SOSOS), number(line.Direct),
		}, line.rounds...))
	}
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // A buffer takes every write.
	return out.Bytes()
}

// asText keeps a cell from being read as anything but text.
func asText(name string) string {
	// Where the list separator is a semicolon or a tab, either would start a new cell.
	name = strings.Map(func(r rune) rune {
		if r == ';' || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)
	startsWithLetter := strings.IndexFunc(name, unicode.IsLetter) == 0
	if !startsWithLetter || strings.EqualFold(name, "true") || strings.EqualFold(name, "false") || likeADate(name) {
		return "'" + name
	}
	return name
}

// likeADate reports whether a name is an English month and a number, as "Mar-5" is.
func likeADate(name string) bool {
	word := strings.TrimRight(name, "0123456789 -/.,")
	for month := time.January; month <= time.December; month++ {
		if word != name && len(word) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), strings.ToLower(word)) {
			return true
		}
	}
	return false
}

// Event is what the head of an EGF table says.
type Event struct {
	Name        string
	First, Last time.Time
	Komi        float64
	// Time is each player's adjusted time: the main time and what overtime is worth.
	Time time.Duration
}

// EGF returns the wall list as the European Go Federation's tournament table, of
// class D, which is that of games played online.
//
// A round's cell is the opponent's line, the result, and the player's colour and
// the handicap, as in "12+/w3". A round with no game played, which the federation
// must not rate, is "0+", "0=" or "0-" by the points that it gave. Countries and
// clubs are not known, so they are "xx" and "xxxx". Names are cut to ASCII.
func (t *Tournament) EGF(e Event) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "; CL[D]\n; EV[%s]\n", strings.Join(asciiWords(e.Name), " "))
	if !e.First.IsZero() {
		fmt.Fprintf(&out, "; DT[%s,%s]\n", e.First.Format(time.DateOnly), e.Last.Format(time.DateOnly))
	}
	// h9 says that no handicap follows from the ranks: each cell gives its own.
	fmt.Fprintf(&out, "; HA[h9]\n; KM[%s]\n; TM[%d]\n;\n", number(e.Komi), int(e.Time.Minutes()))
	table := tabwriter.NewWriter(&out, 0, 0, 1, ' ', 0)
	fmt.Fprintln(table, "; Pl\tName\t\tRk\tCo\tClub\tScore\tSOS\tSOSOS\tRounds")
	for i, line := range t.wallList() {
		p := t.Players[line.Player]
		// The table wants exactly two words for a name.
		words := append(asciiWords(p.Name), "", "")
		first, rest := cmp.Or(words[0], "Player_"+strconv.Itoa(i+1)), cmp.Or(strings.Trim(strings.Join(words[1:], "_"), "_"), "_")
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\txx\txxxx\t%s\t%s\t%s\t%s\n", i+1, first, rest, p.Rank,
			number(line.Score), number(line.SOS), number(line.SOSOS), strings.Join(line.rounds, "\t"))
	}
	_ = table.Flush() // A buffer takes every write.
	return out.Bytes()
}

// asciiWords returns text without accents, and without all that means something in
// the table or that it cannot hold.
func asciiWords(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_.'-", r)):
			return r
		default:
			return ' '
		}
	}, norm.NFKD.String(text)))
}

// wallLine is a standing, with a cell for each round.
type wallLine struct {
	Standing
	rounds []string
}

func (t *Tournament) wallList() []wallLine {
	cards := t.cards()
	lines, lineOf := make([]wallLine, len(cards)), make([]int, len(cards))
	for i, s := range t.standings(cards) {
		lines[i].Standing, lineOf[s.Player] = s, i+1
	}
	sign := map[float64]string{0: "-", 0.5: "=", 1: "+"}
	for i := range lines {
		c := cards[lines[i].Player]
		for r, g := range c.games {
			var cell string
			switch {
			case c.byes[r]:
				cell = "0" + sign[t.ByePoints]
			case g == nil:
				cell = "0" + sign[t.AbsentPoints]
			case g.ByDefault || g.Result == NoResult:
				cell = "0" + sign[g.points(c.player)]
			default:
				result, color := sign[g.points(c.player)], "b"
				if g.Result == Undecided {
					result = "?"
				}
				if g.White == c.player {
					color = "w"
				}
				cell = fmt.Sprintf("%d%s/%s%d", lineOf[g.opponent(c.player)], result, color, g.Handicap)
			}
			lines[i].rounds = append(lines[i].rounds, cell)
		}
	}
	return lines
}

func number(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }
