package webtest

import (
	"fmt"
	"testing"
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
	director.look("tournament-new")
	director.press("Create the tournament")
	director.sees("h1", "<b>Spring</b> open")
	id := director.eval("location.hash.split('/').pop()")
	api := "/v1/tournaments/" + id

	player := b.phone("ann").as(ann, "/tournaments")
	player.sees(".rows li", "Taking entries")
	player.look("tournament-list")
	player.resize(uprightScreen)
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
	director.look("tournament-pairing")
	director.press("Save")
	player.sees("#own-part", "you have Black against dov")
	director.press("Begin round 1")

	player.sees("#status", "Your move")
	player.play("E5")
	director.sees("#boards "+stone("black", "E5"), "")
	director.look("tournament-running")
	others["dov"].do(game(player.eval("location.hash.split('/').pop()")), "resign")
	director.sees(`[data-game="1/1"]`, "B+R")
	player.click("#tournament-link", "round 1")
	player.sees("#standings .own .wall-score", "26")

	director.click(`[data-game="1/2"] button`, "Correct")
	director.set("dialog [name=outcome]", "OUTCOME_DRAW")
	director.press("Save")
	player.sees("#standings .wall-score", "24½")
	player.press("Withdraw")
	player.press("Yes, withdraw")
	director.sees("#standings", "Withdrew")
	player.look("tournament-standings")
	director.press("Call it off")
	director.press("Yes, call it off")
	player.sees("#stage", "Cancelled")
}
