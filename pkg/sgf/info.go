package sgf

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
)

// info is the first property of each name on a main line. The format lets
// facts about the game stand in any node, not only in the root.
type info map[string]property

func infoOf(line []node) info {
	facts := info{}
	for _, n := range line {
		for _, p := range n {
			if _, seen := facts[p.name]; !seen {
				facts[p.name] = p
			}
		}
	}
	return facts
}

func (r *reader) readInfo(facts info) (err error) {
	g := &r.game
	if kind := facts["GM"]; kind.simpleText() != "" && kind.simpleText() != "1" {
		return r.fail(kind.at, fmt.Errorf("%v is another game than Go, which is GM[1]", kind))
	}
	if r.position.board, err = emptyBoard(facts["SZ"]); err != nil {
		return r.fail(facts["SZ"].at, err)
	}
	if g.Handicap, err = handicap(facts["HA"], r.position.board.Size()); err != nil {
		return r.fail(facts["HA"].at, err)
	}
	if g.Komi, err = komi(facts["KM"]); err != nil {
		return r.fail(facts["KM"].at, err)
	}
	g.Black = Player{Name: facts["PB"].simpleText(), Rank: facts["BR"].simpleText()}
	g.White = Player{Name: facts["PW"].simpleText(), Rank: facts["WR"].simpleText()}
	g.Rules, g.Overtime = facts["RU"].simpleText(), facts["OT"].simpleText()
	g.Result, g.Date = result(facts["RE"].simpleText()), date(facts["DT"].simpleText())
	if mainTime, ok := facts["TM"].duration(); ok {
		g.MainTime = max(mainTime, 0)
	}
	return nil
}

func emptyBoard(p property) (goban.Board, error) {
	sides := strings.FieldsFunc(p.simpleText(), func(r rune) bool { return strings.ContainsRune(":xX× ", r) })
	if len(sides) == 0 {
		return goban.New(goban.MaxSize)
	}
	size, rest, ok := cutNumber(sides[0])
	switch {
	case !ok || rest != "" || size != math.Trunc(size) || len(sides) > 2:
		return goban.Board{}, fmt.Errorf("%v is not a board size", p)
	case sides[len(sides)-1] != sides[0]:
		return goban.Board{}, fmt.Errorf("%v is not a square board", p)
	}
	return goban.New(int(size))
}

// unstated reports whether a value is a way of saying that there is none.
func unstated(text string) bool {
	return slices.Contains([]string{"", "?", "-", "none", "null", "unknown"}, strings.ToLower(text))
}

func handicap(p property, size int) (int, error) {
	if unstated(p.simpleText()) {
		return 0, nil
	}
	stones, _, ok := cutNumber(p.simpleText())
	if !ok || stones != math.Trunc(stones) || stones < 0 || int(stones) >= size*size {
		return 0, fmt.Errorf("%v is not a number of handicap stones", p)
	}
	return int(stones), nil
}

// maxKomi is the largest komi that is taken at its word.
const maxKomi = 150

var halfSigns = regexp.MustCompile(`^(?:½|1/2|[目집]\s*[半반])`)

func komi(p property) (float64, error) {
	if unstated(p.simpleText()) {
		return 0, nil
	}
	points, rest, ok := cutNumber(strings.Replace(p.simpleText(), "−", "-", 1))
	if halfSigns.MatchString(rest) {
		points, ok = points+math.Copysign(0.5, points), true
	} else if strings.ContainsAny(rest, "0123456789") {
		ok = false
	}
	// The Fox server writes hundredths.
	if math.Abs(points) > maxKomi && math.Mod(points, 25) == 0 {
		points /= 100
	}
	// Quarters mean that it is counted in stones, each worth two points.
	if math.Abs(math.Mod(points, 0.5)) == 0.25 {
		points *= 2
	}
	if !ok || math.Abs(points) > maxKomi {
		return 0, fmt.Errorf("%v is not a komi: a number from -%d to %d", p, maxKomi, maxKomi)
	}
	return points, nil
}

// result gives the usual spelling of a result, and leaves an unknown one alone.
func result(text string) string {
	lower := strings.ToLower(text)
	switch lower {
	case "0", "draw", "jigo":
		return "Draw"
	case "void":
		return "Void"
	}
	side, how, won := strings.Cut(lower, "+")
	winner, err := goban.ParseColor(side)
	if !won || err != nil {
		return text
	}
	how = strings.TrimSpace(how)
	switch how {
	case "":
		return initial(winner) + "+"
	case "r", "res", "resign", "resignation", "t", "time", "timeout", "f", "forfeit":
		return initial(winner) + "+" + strings.ToUpper(how[:1])
	}
	if margin, rest, ok := cutNumber(how); ok && rest == "" {
		return initial(winner) + "+" + formatNumber(margin)
	}
	return text
}

func initial(c goban.Color) string { return strings.ToUpper(c.String()[:1]) }

var yearFirst = regexp.MustCompile(`^(\d{4})[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})日?(?:[ T]\d\d?:[\d:.+Z-]*)?$`)

// date respells a day that starts with its year. Any other is ambiguous, and
// stays as it is.
func date(text string) string {
	parts := yearFirst.FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	day, err := time.Parse("2006-1-2", strings.Join(parts[1:], "-"))
	if err != nil {
		return text
	}
	return day.Format(time.DateOnly)
}

func count(p property) int {
	n, _ := strconv.ParseUint(p.simpleText(), 10, 16)
	return int(n)
}
