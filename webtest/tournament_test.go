package webtest

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

func TestADirectorRunsATournamentAndAPlayerIsTakenToTheirGame(t *testing.T) {
	b, s := setUp(t)
	dee, ann := s.account("dee"), s.account("ann")
	director := b.desktop("director").as(dee, "/tournaments")
	director.sees("main", "There are no tournaments here yet.")
	director.press("New tournament")
	director.write("[name=name]", "<b>Spring</b> open")
	director.set("[name=rounds]", "2")
	director.set("[name=pace]", "director")
	director.choose("boardSize=9")
	director.press("Create the tournament")
	director.sees("h1", "<b>Spring</b> open")
	id := director.eval("location.hash.split('/').pop()")
	api := "/v1/tournaments/" + id

	player := b.phone("ann").as(ann, "/tournaments")
	player.sees(".rows li", "Taking entries")
	player.click(".rows a", "Spring")
	player.press("Enter")
	player.sees("#own-part", "You have entered.")
	player.lacks("#director", "")
	director.sees("#standings", "ann")
	director.press("Pair round 1")
	director.sees("#toast", "at least 2 players")

	others := map[string]*user{}
	for _, name := range []string{"ben", "cho", "dov", "a-player-with-a-name"} {
		others[name] = s.account(name)
		others[name].post(api+":join", fields{})
	}
	director.click(fmt.Sprintf("tr[data-id=%q] button", ann.id), "Manage")
	director.press("Set rank")
	director.set("dialog [name=rank]", "5k")
	director.press("Save")
	player.sees("#standings .own", "5k")

	director.press("Pair round 1")
	director.click(`[data-game="1/1"] button`, "Change")
	director.set("dialog [name=blackId]", ann.id)
	director.set("dialog [name=whiteId]", others["dov"].id)
	director.press("Save")
	player.sees("#own-part", "you have Black against dov")
	director.press("Begin round 1")

	player.sees("#status", "Your move")
	player.play("E5")
	director.sees("#boards "+stone("black", "E5"), "")
	others["dov"].do(game(player.eval("location.hash.split('/').pop()")), "resign")
	director.sees("#pairings li", "B+R")
	player.click("#tournament-link", "round 1")
	player.sees("#standings .own .wall-score", "26")

	director.clickFound(find("#pairings li", "Playing") + ".querySelector('button')")
	director.sees("dialog", "A result ends it")
	director.set("dialog [name=outcome]", "OUTCOME_DRAW")
	director.press("Save")
	player.sees("#standings .wall-score", "24½")
	director.click(`[data-game="2/1"] button`, "Change")
	director.set("dialog [name=blackId]", others["dov"].id)
	director.set("dialog [name=whiteId]", ann.id)
	director.sees("dialog", "These two met in round 1.")
	director.press("Save")
	director.sees("#pairings li", "These two met in round 1.")
	director.press("Undo my change")
	director.lacks("#pairings li", "These two met")

	player.press("Withdraw")
	player.press("Yes, withdraw")
	director.sees("#standings", "Withdrew")
	director.press("Call it off")
	director.press("Yes, call it off")
	player.sees("#stage", "Cancelled")
}

func TestATournamentsDialogsKeepWhatIsTypedAndCloseWithTheirCause(t *testing.T) {
	b, s := setUp(t)
	dee := s.account("dee")
	id := dee.post("/v1/tournaments", fields{"name": "Open", "system": "SYSTEM_SWISS", "rounds": 1, "manualRounds": true}).at("tournament.id")
	api := "/v1/tournaments/" + id
	p := b.desktop("director").as(dee, "/tournaments/"+id)
	p.press("Invite a player")
	p.write("dialog [name=name]", "an")
	s.guest().post(api+":join", fields{})
	s.guest().post(api+":join", fields{})
	p.sees(".intro", "1 round · 2 players")
	s.account("ann")
	p.keys("n" + kb.Enter)
	p.sees("#director li", "ann is invited")

	p.press("Pair round 1")
	p.press("Change")
	p.set("dialog [name=handicap]", "1")
	p.press("Save")
	p.sees("#pairings li", "Komi 0.5")
	p.press("Change")
	p.sees("dialog", "Round 1, board 1")
	dee.post(api+":startRound", fields{"round": 1})
	p.lacks("dialog", "")
	p.press("Call it off")
	p.sees("dialog", "Call the tournament off?")
	dee.post(api+":cancel", fields{})
	p.lacks("dialog", "")
}

func TestTheScreensOfATournament(t *testing.T) {
	b, s := setUp(t)
	dee, ann := s.account("Dee"), s.account("Annabel Lee")
	dee.post("/v1/tournaments", fields{"name": "Winter cup", "system": "SYSTEM_KNOCKOUT", "invitationOnly": true, "schedule": []time.Time{time.Now().Add(48 * time.Hour)}})
	id := dee.post("/v1/tournaments", fields{
		"name": "Spring open", "description": "Three rounds.\nAll are welcome.", "system": "SYSTEM_MCMAHON", "rounds": 3,
		"boardSize": 9, "manualRounds": true, "handicapRule": fields{"ceiling": 4}, "noPauses": true,
	}).at("tournament.id")
	api := "/v1/tournaments/" + id
	p := b.lookedAt("director").as(dee, "/tournaments")
	p.sees(".rows li", "Spring open")
	p.look("tournament-list")
	p.press("New tournament")
	p.set("[name=pace]", "schedule")
	p.set("[name=handicaps]", "score")
	p.set("[name=clock]", "byoyomi")
	p.click("[name=hasWindow]", "")
	p.sees("[name=time3]", "")
	p.click(".options summary", "")
	p.look("tournament-new")

	p.visit("/tournaments/" + id)
	p.press("Enter")
	p.sees("#own-part", "You have entered.")
	players := map[string]*user{dee.id: dee}
	for _, u := range []*user{ann, s.account("Desdemona of Venice"), s.guest(), s.guest()} {
		players[u.id] = u
		u.post(api+":join", fields{})
	}
	dee.post(api+":invite", fields{"accountId": s.account("Cho").id})
	p.sees("#director li", "Cho")
	p.look("tournament-open")
	p.click(fmt.Sprintf("tr[data-id=%q] button", ann.id), "")
	p.sees("dialog", ann.name)
	p.look("tournament-manage")
	p.press("Skip rounds")
	p.click(`dialog [name="3"]`, "")
	p.press("Save")
	p.sees("#standings", "Skips round")
	p.press("Add players with no account")
	p.sees("dialog [name=egfPin]", "")
	p.look("tournament-add")
	p.keys(kb.Escape)

	dee.post(api+":start", fields{})
	p.click(`[data-game="1/1"] button`, "")
	p.sees("dialog [name=blackId]", "")
	p.look("tournament-pairing")
	p.keys(kb.Escape)
	// The director sits this round out, since a game of their own would take them to its page.
	if dee.get(api).at("tournament.byes.0.accountId") != dee.id {
		dee.post(api+":setPairing", fields{"round": 1, "blackId": dee.id})
	}
	dee.post(api+":startRound", fields{"round": 1})
	p.sees("#boards li:nth-child(2)", "")
	begun := dee.get(api)
	black, white := players[begun.at("tournament.pairings.0.blackId")], players[begun.at("tournament.pairings.0.whiteId")]
	g := game(begun.at("tournament.pairings.0.matchId"))
	g.play(black, white, "E5 C3 G3 C7")
	p.sees("#boards "+stone("white", "C7"), "")
	p.look("tournament-running")
	white.do(g, "resign")
	white.post(api+":withdraw", fields{})
	p.sees("#standings", "Withdrew")
	p.click(`[data-game="1/2"] button`, "")
	p.set("dialog [name=outcome]", "OUTCOME_DRAW")
	p.look("tournament-result")
	p.press("Save")
	p.lacks("dialog", "")
	p.visit("/tournaments/" + id + "?print&round=1")
	p.sees(".pairing-sheet", ann.name)
	p.look("tournament-sheet")
}

func TestAKnockoutShowsWhoGoesOnAndWhy(t *testing.T) {
	b, s := setUp(t)
	dee := s.account("Dee")
	id := dee.post("/v1/tournaments", fields{"name": "Winter cup", "system": "SYSTEM_KNOCKOUT", "overTheBoard": true}).at("tournament.id")
	api := "/v1/tournaments/" + id
	dee.post(api+":addPlayers", fields{"players": []fields{{"name": "First Seed", "rank": "3d"}, {"name": "Second Seed", "rank": "1k"}, {"name": "Third Seed", "rank": "4k"}}})
	dee.post(api+"/messages", fields{"text": "<i>Lunch</i> is at one."})
	dee.post(api+":start", fields{})
	dee.post(api+":setResult", fields{"round": 1, "board": 1, "outcome": "OUTCOME_DRAW"})
	p := b.lookedAt("director").as(dee, "/tournaments/"+id)
	p.sees("#messages", "<i>Lunch</i> is at one.")
	p.sees("#bracket li", "The better seed goes on.")
	p.sees(`[data-slot="2/1"]`, "Second Seed")

	side := "white"
	if final := dee.get(api); final.at("tournament.pairings.1.blackId") == final.at("tournament.players.1.accountId") {
		side = "black"
	}
	p.click(fmt.Sprintf(`[data-game="2/1"] [data-id=%s]`, side), "")
	p.sees("dialog", "First Seed")
	p.press("Yes, they are out")
	p.sees(`[data-slot="winner"]`, "Second Seed")
	p.sees("#winner", "Second Seed")
	p.look("tournament-bracket")
}
