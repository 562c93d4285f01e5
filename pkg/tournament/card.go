package tournament

import (
	"cmp"
	"math"
	"slices"
)

// card is what the rounds so far say of one player.
type card struct {
	player int
	// seed is the player's place before any game, from 0.
	seed int
	// games has the player's game of each round, or nil.
	games []*Game
	byes  []bool

	start, score, sos, sosos float64
	// wins are the points from games, and unplayed those from byes and absences.
	wins, unplayed float64
	// colors is blacks less whites in even games, and lastColor the latest one's
	// share of that.
	colors, lastColor int
	// ups and downs count the games against a higher and a lower score.
	ups, downs int
}

// met returns the player's game of a round, if it counts as a meeting.
func (c *card) met(round int) (*Game, bool) {
	g := c.games[round]
	return g, g != nil && g.Result != NoResult
}

// isIn reports whether the player has a game or a bye in a round, which need not exist.
func (c *card) isIn(round int) bool {
	return round < len(c.games) && (c.games[round] != nil || c.byes[round])
}

// compareSeeds orders two players, the better seed first.
func (t *Tournament) compareSeeds(a, b int) int {
	p, q := &t.Players[a], &t.Players[b]
	return cmp.Or(cmp.Compare(q.Rank, p.Rank), cmp.Compare(q.Rating, p.Rating), a-b)
}

// seeded returns the players in the order of their seeds.
func (t *Tournament) seeded() []int {
	players := make([]int, len(t.Players))
	for i := range players {
		players[i] = i
	}
	slices.SortFunc(players, t.compareSeeds)
	return players
}

// cards returns every player's card, in the order of the players.
func (t *Tournament) cards() []*card {
	cards := make([]*card, len(t.Players))
	for i, p := range t.Players {
		c := &card{player: i, games: make([]*Game, len(t.Rounds)), byes: make([]bool, len(t.Rounds))}
		if t.System == McMahon {
			c.start = float64(max(min(p.Rank, t.Bar), t.Floor))
		}
		c.score, cards[i] = c.start, c
	}
	for seed, player := range t.seeded() {
		cards[player].seed = seed
	}
	for r := range t.Rounds {
		t.addRound(cards, r)
	}
	t.addTieBreaks(cards)
	return cards
}

func (t *Tournament) addRound(cards []*card, r int) {
	for _, player := range t.Rounds[r].Byes {
		cards[player].byes[r] = true
	}
	for i := range t.Rounds[r].Games {
		g := &t.Rounds[r].Games[i]
		black, white := cards[g.Black], cards[g.White]
		black.games[r], white.games[r] = g, g
		if g.Result != NoResult {
			black.addMeeting(g, white, 1)
			white.addMeeting(g, black, -1)
		}
	}
	for _, c := range cards {
		switch {
		case c.games[r] != nil:
			c.wins += c.games[r].points(c.player)
		case c.byes[r]:
			c.unplayed += t.ByePoints
		default:
			c.unplayed += t.AbsentPoints
		}
		c.score = c.start + c.wins + c.unplayed
		if t.RoundDown {
			c.score = c.start + c.wins + math.Floor(c.unplayed)
		}
	}
}

func (c *card) addMeeting(g *Game, opponent *card, color int) {
	if g.Handicap == 0 {
		c.colors, c.lastColor = c.colors+color, color
	}
	if c.score < opponent.score {
		c.ups++
	} else if c.score > opponent.score {
		c.downs++
	}
}

// addTieBreaks works out SOS and SOSOS. In a round with no opponent, a player
// counts as having met someone who never leaves the player's own starting score.
func (t *Tournament) addTieBreaks(cards []*card) {
	for _, c := range cards {
		for r := range t.Rounds {
			g, ok := c.met(r)
			switch {
			case !ok:
				c.sos += c.start
			case t.System != McMahon:
				c.sos += cards[g.opponent(c.player)].score
			case g.White == c.player:
				c.sos += cards[g.Black].score + float64(g.Handicap)
			default:
				c.sos += cards[g.White].score - float64(g.Handicap)
			}
		}
	}
	for _, c := range cards {
		for r := range t.Rounds {
			if g, ok := c.met(r); ok {
				c.sosos += cards[g.opponent(c.player)].sos
			} else {
				c.sosos += c.start * float64(len(t.Rounds))
			}
		}
	}
}

// byScore orders cards by score, SOS and SOSOS, best first.
func byScore(a, b *card) int {
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.sos, a.sos), cmp.Compare(b.sosos, a.sosos))
}

// byStanding goes on to order equals by seed.
func byStanding(a, b *card) int { return cmp.Or(byScore(a, b), a.seed-b.seed) }
