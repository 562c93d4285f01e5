package tourney

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/account"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// AddPlayers enters players who have no account. Rank limits do not bind them, since a
// director chose them.
func (t *Tournament) AddPlayers(players []*tournamentv1.NewEntry) error {
	if err := cmp.Or(t.checkEntryOpen(), t.checkRoom(len(players), len(players))); err != nil {
		return err
	}
	for i, p := range players {
		path := fmt.Sprintf("players[%d].", i)
		rank, err := readRank(path+"rank", strings.TrimSpace(p.Rank))
		if err != nil {
			return err
		}
		t.NoAccountCount++
		entry := &tournamentv1.Entry{AccountId: account.StandIn(t.NoAccountCount), Rank: rank.String(), NoAccount: true}
		details, err := readDetails(path+"details", p.Details)
		if err = cmp.Or(t.name(path+"name", entry, p.Name), err); err != nil {
			return err
		}
		if err := t.checkPINIsNew(path+"details.egfPin", details.GetEgfPin()); err != nil {
			return err
		}
		// They are seeded as the middle of their rank.
		middle, _ := rating.OfRank(entry.Rank)
		t.Players = append(t.Players, &stored.Player{Entry: entry, Details: details, Rating: float32(middle.Value)})
	}
	t.joined("")
	return nil
}

// Rename changes the name of a player who has no account.
func (t *Tournament) Rename(id, name string) error {
	i, err := t.player("accountId", id)
	switch {
	case err != nil:
		return err
	case !t.Players[i].Entry.NoAccount:
		return fault.BadField("name", "tournament.accountsName", "can be set only for a player with no account")
	}
	return t.name("name", t.Players[i].Entry, name)
}

func (t *Tournament) name(field string, entry *tournamentv1.Entry, name string) error {
	switch name = strings.TrimSpace(name); {
	case name == "" || !isLine(name):
		return badLine(field)
	case slices.ContainsFunc(t.Players, func(p *stored.Player) bool { return p.Entry != entry && strings.EqualFold(p.Entry.Name, name) }):
		return fault.BadField(field, "tournament.nameTaken", "is that of another player, {quote .name}", "name", name)
	}
	entry.Name = name
	return nil
}

// needsDirector reports whether some games have no match, so that only a director can decide them.
func (t *Tournament) needsDirector() bool {
	return t.Terms.OverTheBoard || slices.ContainsFunc(t.Players, func(p *stored.Player) bool { return p.Entry.NoAccount })
}
