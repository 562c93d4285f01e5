package sgf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/words"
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

// either returns the first of two properties that the game has.
func (facts info) either(name, other string) property {
	if p, has := facts[name]; has {
		return p
	}
	return facts[other]
}

func (r *reader) readInfo(nodes []node) (err error) {
	g, facts := &r.game, infoOf(nodes)
	if warning := r.file.warning(facts["CA"].simpleText()); warning != nil {
		// It comes first, so that it outlasts the limit on warnings.
		g.WarningWordings = slices.Insert(g.WarningWordings[:min(len(g.WarningWordings), maxWarnings-1)], 0, warning)
	}
	if kind := facts["GM"]; kind.simpleText() != "" && kind.simpleText() != "1" {
		return r.fail(kind.at, words.Error("sgf.notGo", "{.property} is another game than Go, which is GM[1]", "property", kind))
	}
	if r.position.board, err = emptyBoard(facts["SZ"]); err != nil {
		return r.fail(facts["SZ"].at, err)
	}
	if g.Handicap, err = handicap(facts["HA"], r.position.board.Size()); err != nil {
		return r.fail(facts["HA"].at, err)
	}
	g.Rules, g.Overtime = facts["RU"].simpleText(), facts["OT"].simpleText()
	g.Event, g.Round = facts["EV"].simpleText(), facts["RO"].simpleText()
	rules := r.rules(facts["RU"])
	r.suicideAllowed = rules.Suicide
	// Older Chinese records have KO and RD for the komi and the date.
	stated := facts.either("KM", "KO")
	var inStones bool
	if g.Komi, inStones, err = r.komi(stated, fromFox(nodes), rules.Territory); err != nil && stated.name == "KM" {
		return r.fail(stated.at, err)
	}
	for c, name := range prisonerNames {
		g.StartPrisoners[c] = min(count(facts[name]), maxStartPrisoners)
	}
	g.Black = Player{Name: facts["PB"].simpleText(), Rank: facts["BR"].simpleText()}
	g.White = Player{Name: facts["PW"].simpleText(), Rank: facts["WR"].simpleText()}
	day := facts.either("DT", "RD")
	g.Result = inPoints(result(facts["RE"].simpleText()), g.Komi, inStones)
	if g.Date = date(day.simpleText()); yearLast.MatchString(g.Date) {
		r.warn(day.at, words.Error("sgf.unclearDate", "{.property} may have the day or the month first, so it is kept as written", "property", day))
	}
	if mainTime, ok := facts["TM"].duration(); ok {
		g.MainTime = max(mainTime, 0)
	}
	return nil
}

// The format has no property for the prisoners of a position that is set up, so
// these are Tengen's own.
var prisonerNames = map[goban.Color]string{goban.Black: "TGPB", goban.White: "TGPW"}

const maxStartPrisoners = 10_000

func (r *reader) rules(p property) ruleset.Set {
	name := p.simpleText()
	if rules, known := ruleset.Named(name); known || unstated(name) {
		return rules
	}
	rules, near := ruleset.Nearest(name)
	if near {
		r.warn(p.at, words.Error("sgf.nearestRules", "{.property} is read as New Zealand rules, which also count area and allow suicide", "property", p))
	} else {
		r.warn(p.at, words.Error("sgf.unknownRules", "{.property} names no rule set that is known here", "property", p))
	}
	return rules
}

func emptyBoard(p property) (goban.Board, error) {
	sides := strings.FieldsFunc(p.simpleText(), func(r rune) bool { return strings.ContainsRune(":xX× ", r) })
	if len(sides) == 0 {
		return goban.New(goban.MaxSize)
	}
	size, rest, ok := cutNumber(sides[0])
	switch {
	case !ok || rest != "" || size != math.Trunc(size) || len(sides) > 2:
		return goban.Board{}, words.Error("sgf.badSize", "{.property} is not a board size", "property", p)
	case sides[len(sides)-1] != sides[0]:
		return goban.Board{}, words.Error("sgf.notSquare", "{.property} is not a square board", "property", p)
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
		return 0, words.Error("sgf.badHandicap", "{.property} is not a number of handicap stones", "property", p)
	}
	return int(stones), nil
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

var yearLast = regexp.MustCompile(`^(?:0?[1-9]|1[0-2])[-/.](?:0?[1-9]|1[0-2])[-/.]\d{4}$`)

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
