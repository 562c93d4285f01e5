package tourney

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/tengen-go/tengen/internal/tournamentinfo"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const untitled = "Untitled tournament"

func isLine(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) })
}

func badLine(field string) error {
	return fault.BadField(field, "tournament.badName", "must be one line of visible text")
}

func (t *Tournament) checkTexts() error {
	switch {
	case t.Name == "" || !isLine(t.Name):
		return badLine("name")
	case !isLine(t.Location):
		return badLine("location")
	}
	return nil
}

// RemoveText erases the texts and the messages for good, for a moderator.
func (t *Tournament) RemoveText(playerNames bool) {
	t.eraseTexts()
	t.Messages, t.TextLocked = nil, true
	if playerNames {
		t.erasePlayerNames()
	}
}

func (t *Tournament) eraseTexts() {
	t.Name, t.Description, t.Location, t.Editors = untitled, "", "", nil
}

// erasePlayerNames leaves the players with no account known by their numbers.
func (t *Tournament) erasePlayerNames() {
	for i, p := range t.Players {
		if p.Entry.NoAccount {
			p.Entry.Name, p.Details = "Player "+strconv.Itoa(i+1), nil
		}
	}
}

// Info returns what other services read of the tournament.
func (t *Tournament) Info() tournamentinfo.Info {
	info := tournamentinfo.Info{
		Heading:   &tournamentinfo.Heading{Title: t.Name, EndCause: t.EndCauseWording},
		Texts:     &tournamentinfo.Texts{Messages: map[int32]string{}, Names: map[string]string{}},
		Corrected: map[string]tournamentv1.Outcome{},
	}
	for _, m := range t.Messages {
		info.Texts.Messages[m.Number] = m.Text
	}
	for _, p := range t.Players {
		if p.Entry.NoAccount {
			info.Texts.Names[p.Entry.AccountId] = p.Entry.Name
		}
	}
	for _, g := range t.games() {
		if g.MatchId != "" && g.Corrected != undecided {
			info.Corrected[g.MatchId] = g.Corrected
		}
	}
	return info
}
