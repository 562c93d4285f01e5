package webtest

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

func TestAWeeklyLeagueByInvitation(t *testing.T) {
	b, s := setUp(t)
	dee, ann, ben, cho, dov := s.account("dee"), s.account("ann"), s.account("ben"), s.account("cho"), s.account("dov")
	director := b.desktop("director").as(dee, "/tournaments/new")
	director.write("[name=name]", "Club league")
	director.set("[name=system]", "SYSTEM_ROUND_ROBIN")
	director.set("[name=pace]", "interval")
	director.set("[name=time1]", time.Now().AddDate(0, 0, 3).Format("2006-01-02")+"T19:00")
	director.click("[name=hasWindow]", "")
	director.set("[name=clock]", "fischer")
	director.set("[name=main]", "25")
	director.click("[name=invitationOnly]", "")
	director.press("Create the tournament")
	director.sees(".intro", "25 min + 15 s a move")
	director.sees(".intro", "Rounds are 7 days apart")
	api := "/v1/tournaments/" + director.eval("location.hash.split('/').pop()")

	director.press("Edit")
	director.choose("boardSize=9")
	director.press("Save")
	director.sees(".intro", "9×9 · ")
	director.sees(".intro", "25 min + 15 s a move")
	for _, u := range []*user{ann, ben, cho, dov} {
		director.press("Invite a player")
		director.write("dialog [name=name]", u.name+kb.Enter)
		director.sees("#director li", u.name+" is invited")
	}

	// From here on the player only follows what the site shows them.
	player := b.phone("ann").as(ann, "/inbox")
	player.sees("#news li", "Club league")
	player.press("Open")
	player.sees("#own-part", "You are invited.")
	player.press("Decline")
	director.sees("#director li", "ann has declined")
	player.press("Enter")
	player.press("Name and club")
	player.write("dialog [name=familyName]", "Møller")
	player.press("Save")
	director.sees("#standings", "Møller")
	player.visit("/")
	ben.post(api+":join", fields{})
	cho.post(api+":join", fields{})

	director.sees(".intro", "3 players")
	director.press("Pair round 1")
	director.sees("dialog", "1 invitation has no answer.")
	director.press("Yes, close entry")
	director.sees("#times", "Round 3 begins")
	director.press("Edit")
	director.set("[name=pace]", "schedule")
	director.set("[name=time3]", time.Now().AddDate(0, 0, 40).Format("2006-01-02")+"T18:30")
	director.press("Save")
	director.sees("#times", "6:30")

	opponents := map[string]*user{ben.id: ben, cho.id: cho}
	for round := 1; round <= 3; round++ {
		director.press(fmt.Sprint("Begin round ", round))
		director.sees("#pairings li", "Waiting for the players")
		begun := dee.get(api)
		black, white := begun.at(fmt.Sprintf("tournament.pairings.%d.blackId", round-1)), begun.at(fmt.Sprintf("tournament.pairings.%d.whiteId", round-1))
		if black != ann.id && white != ann.id {
			dee.post(api+":setResult", fields{"round": round, "board": 1, "outcome": "OUTCOME_DRAW"})
			continue
		}
		opponent := opponents[black]
		if black == ann.id {
			opponent = opponents[white]
		}
		opponent.post(api+":ready", fields{"round": round})
		player.click("#opponent-ready a", "")
		player.sees("#own-part", "Your opponent is here.")
		player.press("Start the game")
		player.sees("#tournament-link", fmt.Sprint("Club league, round ", round))
		opponent.do(game(player.eval("location.hash.split('/').pop()")), "resign")
		player.visit("/")
	}

	director.sees("#winner", "ann")
	player.visit("/inbox")
	player.clickFound(find("#news li", "place") + ".querySelector('a')")
	player.sees("#own-part", "You finished in place 1 of 3.")
	director.download("Wall list as CSV", "Møller")
	director.download("Games as SGF", "EV[Club league]")
}

func TestAMcMahonOverTheBoardWithNoAccounts(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("director").as(s.account("dee"), "/tournaments/new")
	p.write("[name=name]", "Town open")
	p.set("[name=venue]", "board")
	p.set("[name=rounds]", "2")
	p.set("[name=clock]", "canadian")
	p.set("[name=main]", "60")
	p.press("Create the tournament")
	p.sees(".intro", "Over the board")

	p.press("Add players with no account")
	for i := range 12 {
		p.set("dialog [name=givenName]", "Søren")
		p.set("dialog [name=familyName]", fmt.Sprintf("Møller%c", 'a'+i))
		p.set("dialog [name=rank]", "5k")
		// Seeding alone would pair the first with the seventh, who is of the same club.
		p.set("dialog [name=club]", []string{"Aarh", "Oden"}[i%2])
		p.set("dialog [name=country]", "DK")
		p.press("Add")
		p.sees("dialog", fmt.Sprintf("which makes %d.", i+1))
	}
	p.set("dialog [name=familyName]", "Late")
	p.set("dialog [name=rank]", "5k")
	p.set("dialog [name=egfPin]", "123")
	p.press("Add")
	p.sees("dialog .problem", "EGF PIN must be the eight digits")
	p.press("Close")

	p.press("Pair round 1")
	p.click("#pairings a", "Print")
	p.sees(".pairing-sheet tr:nth-child(6)", "Søren Møller")
	p.until("all('.pairing-sheet tbody tr').every(row => textOf(row).includes('Aarh') && textOf(row).includes('Oden'))")
	p.press("Back to the tournament")
	for round := 1; round <= 2; round++ {
		p.press(fmt.Sprint("Begin round ", round))
		if round == 2 {
			p.press("Yes, close entry")
		}
		// The keyboard goes from each result to the next, and a round that was picked gives way to a new one.
		p.set("[name=round]", fmt.Sprint(round))
		p.click(fmt.Sprintf(`[data-game="%d/1"] [data-id=black]`, round), "")
		for board := 2; board <= 6; board++ {
			p.sees(fmt.Sprintf(`[data-game="%d/%d"] [data-id=black]:focus`, round, board), "")
			p.keys(kb.Enter)
		}
		p.sees(`[data-game="2/6"]`, "")
	}
	p.sees("#stage", "Finished")
	p.press("Edit")
	p.write("[name=location]", "DK, Aarhus"+kb.Enter)
	p.download("EGF table", "Mollera Soren")
	p.sees(".intro", "DK, Aarhus")
	p.download("Wall list as CSV", "Aarh")
	p.click("#standings a", "Print")
	p.sees(".sheet .wall tr:nth-child(12)", "Søren Møller")
}
