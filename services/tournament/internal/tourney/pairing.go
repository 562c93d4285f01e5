package tourney

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// pairNext pairs the next round around what the directors have fixed.
func (t *Tournament) pairNext() error {
	if t.system().ByScore() && t.activePlayers() < 2 {
		state := Finished
		if len(t.Rounds) == 0 {
			state = Cancelled
		}
		t.end(state, words.New("tournament.tooFewLeft", "Fewer than two players were left."))
		return nil
	}
	var absent []int
	for i := range t.Players {
		if t.misses(i, len(t.Rounds)+1) {
			absent = append(absent, i)
		}
	}
	t.dropBrokenFixes(absent)
	if t.system().ByScore() {
		for _, fix := range t.Fixes {
			absent = append(absent, int(fix.Black), int(fix.White))
		}
	}
	paired, err := t.library(t.Rounds).Pair(slices.DeleteFunc(absent, func(player int) bool { return player == bye })...)
	if err != nil {
		return err
	}
	round := &stored.Round{}
	for _, g := range paired.Games {
		round.Games = append(round.Games, t.storedGame(g))
	}
	for _, player := range paired.Byes {
		// A bye would take a player who has left a knockout on, and perhaps to its top.
		if t.system() != tournament.Knockout || t.Players[player].Entry.Withdrawal == playing {
			round.Byes = append(round.Byes, int32(player))
		}
	}
	if len(t.Fixes) > 0 {
		t.addFixes(round)
	}
	t.annotate(round)
	t.Rounds = append(t.Rounds, round)
	return nil
}

// dropBrokenFixes gives up each fix with an absent player, and a bye that is not needed.
func (t *Tournament) dropBrokenFixes(absent []int) {
	even := t.system().ByScore() && (len(t.Players)-len(absent))%2 == 0
	t.unfix(func(fix *stored.Fix) bool {
		return slices.Contains(absent, int(fix.Black)) || slices.Contains(absent, int(fix.White)) || fix.White == bye && even
	})
}

// addFixes puts what the directors have fixed into a round that was paired without it.
func (t *Tournament) addFixes(round *stored.Round) {
	var meetings []*stored.Fix
	for _, fix := range t.Fixes {
		if fix.White != bye {
			meetings = append(meetings, fix)
		} else if t.system().ByScore() {
			round.Byes, round.ByeFixed = []int32{fix.Black}, true
		}
	}
	games := t.fixedGames(meetings...)
	if !t.system().ByScore() {
		// A corrected result may have brought another opponent.
		for _, g := range games {
			if opponent, board := opponentIn(round, g.Black); opponent == g.White {
				round.Games[board] = g
			}
		}
		return
	}
	line := make([]int, len(t.Players))
	for i, s := range t.library(t.Rounds).Standings() {
		line[s.Player] = i
	}
	round.Games = append(round.Games, games...)
	slices.SortFunc(round.Games, func(a, b *stored.Game) int {
		return min(line[a.Black], line[a.White]) - min(line[b.Black], line[b.White])
	})
}

// annotate notes which games of the next round are over the board, and which are repeats.
func (t *Tournament) annotate(round *stored.Round) {
	pair := func(g *stored.Game) [2]int32 { return [2]int32{min(g.Black, g.White), max(g.Black, g.White)} }
	met := map[[2]int32]int32{}
	for at, g := range t.games() {
		if t.system().ByScore() && outcome(g) != noResult {
			met[pair(g)] = int32(at.Round)
		}
	}
	for _, g := range round.Games {
		g.MetInRound = met[pair(g)]
		g.OverTheBoard = t.Terms.OverTheBoard || t.Players[g.Black].Entry.NoAccount || t.Players[g.White].Entry.NoAccount
	}
}
