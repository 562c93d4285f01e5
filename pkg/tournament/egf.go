package tournament

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"

	"github.com/tengen-go/tengen/pkg/timecontrol"
)

// Event is what the head of an EGF table says.
type Event struct {
	Name        string
	First, Last time.Time
	Komi        float64
	// Time is each player's adjusted time: see [AdjustedTime].
	Time time.Duration
	// Class is the federation's, from [Class]. Empty, the table says that the event has none.
	Class string
	// Location is where it was played, such as "DK, Aarhus". It may be empty.
	Location string
}

// AdjustedTime is the federation's measure of a time control: the main time, and
// what 45 moves take in byo-yomi, 60 in Canadian overtime, or 120 with an increment.
func AdjustedTime(c timecontrol.Control) time.Duration {
	switch c.System {
	case timecontrol.PerTurn:
		return 45 * c.Main
	case timecontrol.Byoyomi:
		return c.Main + 45*c.Period
	case timecontrol.Canadian:
		return c.Main + 60*c.Period/time.Duration(c.Stones)
	default:
		return c.Main + 120*c.Increment
	}
}

// classes has the least minutes of each class: of main time, of main time with an
// increment, and of adjusted time.
var classes = []struct {
	name                    string
	online                  bool
	main, fischer, adjusted float64
}{{"A", false, 60, 45, 75}, {"B", false, 40, 30, 50}, {"C", false, 25, 20, 30}, {"D", true, 40, 30, 50}}

// Class returns the best of the federation's classes that a time control allows: "A",
// "B" or "C" over the board, "D" online, or "" if the time is too short for any.
func Class(c timecontrol.Control, online bool) string {
	for _, class := range classes {
		least := class.main
		if c.System == timecontrol.Fischer {
			least = class.fischer
		}
		// A clock for each turn has no main time.
		if class.online == online && c.System != timecontrol.PerTurn && c.Main.Minutes() >= least && AdjustedTime(c).Minutes() >= class.adjusted {
			return class.name
		}
	}
	return ""
}

// EGF returns the wall list as the European Go Federation's tournament table.
//
// A round's cell is the opponent's line, the result, and the player's colour and
// the handicap, as in "12+/w3". A round with no game played, which the federation
// must not rate, is "0+", "0=" or "0-" by the points that it gave. All text is
// transliterated to ASCII. A club is cut to four letters, and one that is not known is
// "xxxx", as such a country is "xx". A player with no family name has [Player.Name].
func (t *Tournament) EGF(e Event) []byte {
	var out bytes.Buffer
	if e.Class == "" {
		fmt.Fprintln(&out, "; These terms are in none of the EGF's classes.")
	} else {
		fmt.Fprintf(&out, "; CL[%s]\n", ascii(e.Class, ""))
	}
	fmt.Fprintf(&out, "; EV[%s]\n", ascii(e.Name, " "))
	if e.Location != "" {
		var parts []string
		for part := range strings.SplitSeq(e.Location, ",") {
			parts = append(parts, ascii(part, " "))
		}
		fmt.Fprintf(&out, "; PC[%s]\n", strings.Join(parts, ", "))
	}
	if !e.First.IsZero() {
		fmt.Fprintf(&out, "; DT[%s,%s]\n", e.First.Format(time.DateOnly), e.Last.Format(time.DateOnly))
	}
	// h9 says that no handicap follows from the ranks: each cell gives its own.
	fmt.Fprintf(&out, "; HA[h9]\n; KM[%s]\n; TM[%d]\n;\n", number(e.Komi), int(e.Time.Minutes()))
	table := tabwriter.NewWriter(&out, 0, 0, 1, ' ', 0)
	fmt.Fprintln(table, "; Pl\tName\t\tRk\tCo\tClub\tScore\tSOS\tSOSOS\tRounds")
	for i, line := range t.wallList(func(g *Game) bool { return !g.ByDefault && !g.Unplayed }) {
		p := t.Players[line.Player]
		family, given := p.tableName()
		club := cmp.Or(ascii(p.Club, ""), "xxxx")
		if pin := ascii(p.PIN, ""); pin != "" {
			line.rounds = append(line.rounds, "|"+pin)
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", i+1, cmp.Or(family, "Player_"+strconv.Itoa(i+1)), cmp.Or(given, "_"), p.Rank,
			cmp.Or(ascii(p.Country, ""), "xx"), club[:min(len(club), 4)],
			number(line.Score), number(line.SOS), number(line.SOSOS), strings.Join(line.rounds, "\t"))
	}
	_ = table.Flush() // A buffer takes every write.
	return out.Bytes()
}

// tableName returns a name as the two words that the table wants. Either may be empty.
func (p Player) tableName() (family, given string) {
	if family, given = ascii(p.FamilyName, "_"), ascii(p.GivenName, "_"); family != "" {
		return capital(family, p.FamilyName), capital(given, p.GivenName)
	}
	family, given, _ = strings.Cut(ascii(p.Name, " "), " ")
	return family, strings.ReplaceAll(given, " ", "_")
}

// capital begins a name with a capital if it comes from a script that has none, as Korean does.
func capital(name, original string) string {
	if name == "" || strings.ToUpper(original) != strings.ToLower(original) {
		return name
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// ascii transliterates text, drops all that means something in the table, and joins the
// words that are left.
func ascii(text, separator string) string {
	return strings.Join(strings.FieldsFunc(unidecode.Unidecode(norm.NFKC.String(text)), func(r rune) bool {
		return r >= unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.'-", r)
	}), separator)
}
