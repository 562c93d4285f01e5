package tournament

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// CSV returns the wall list in UTF-8, with a byte order mark for spreadsheets. A
// round's cell is as in [Tournament.EGF], but names the opponent of a game with no move
// too. After the rounds come the wins, and then the real names, clubs, countries and
// PINs, if any player has one. A name that a spreadsheet would take for
// a formula, a number or a date gets an apostrophe before it.
func (t *Tournament) CSV() []byte {
	header := []string{"No", "Place", "Name", "Rank", "Score", "SOS", "SOSOS", "Direct"}
	for r := range t.Rounds {
		header = append(header, "Round "+strconv.Itoa(r+1))
	}
	header = append(header, "Wins")
	detailed := slices.ContainsFunc(t.Players, func(p Player) bool { return strings.Join(p.details(), "") != "" })
	if detailed {
		header = append(header, "Family name", "Given name", "Club", "Country", "EGF PIN")
	}
	rows := [][]string{header}
	for i, line := range t.wallList(func(g *Game) bool { return !g.ByDefault }) {
		p := t.Players[line.Player]
		row := slices.Concat([]string{
			strconv.Itoa(i + 1), strconv.Itoa(line.Place), asText(p.Name), p.Rank.String(),
			number(line.Score), number(line.SOS), number(line.SOSOS), number(line.Direct),
		}, line.rounds, []string{number(line.Wins)})
		if detailed {
			row = append(row, p.details()...)
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // A buffer takes every write.
	return out.Bytes()
}

// details returns the cells that say who a player is. A PIN may be read as a number.
func (p Player) details() []string {
	cells := []string{p.FamilyName, p.GivenName, p.Club, p.Country, p.PIN}
	for i, cell := range cells {
		if isPIN := i == len(cells)-1 && strings.Trim(cell, "0123456789") == ""; cell != "" && !isPIN {
			cells[i] = asText(cell)
		}
	}
	return cells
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
