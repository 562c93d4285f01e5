package tournament

// HandicapRule gives a game's handicap: the difference between the players, less
// Correction, and at most Ceiling. The zero rule makes every game even.
type HandicapRule struct {
	// Threshold is the rank above which differences do not count.
	Threshold           Rank
	Correction, Ceiling int
	// ByScore, in McMahon, compares scores rounded down in place of ranks.
	ByScore bool
}

// game seats two players, the higher placed first. The weaker takes Black in a
// handicap game, and in an even one whoever has had it less.
func (t *Tournament) game(a, b *card) Game {
	rule := t.Handicap
	level := func(c *card) int {
		if rule.ByScore && t.System == McMahon {
			return min(int(c.score), int(rule.Threshold))
		}
		return int(min(t.Players[c.player].Rank, rule.Threshold))
	}
	lead := level(a) - level(b)
	handicap := 0
	if lead != 0 {
		handicap = max(0, min(max(lead, -lead)-rule.Correction, rule.Ceiling))
	}
	var swap bool
	switch {
	case handicap > 0:
		swap = lead < 0
	case a.colors != b.colors:
		swap = a.colors < b.colors
	case a.lastColor != b.lastColor:
		swap = a.lastColor < b.lastColor
	default:
		// Neither the stronger nor the weaker players should all get one colour.
		swap = (a.seed+len(t.Rounds))%2 == 1
	}
	if swap {
		a, b = b, a
	}
	return Game{Black: b.player, White: a.player, Handicap: handicap}
}

// Game returns the colours and the handicap that two players would have in the
// next round. It is for a pairing made by hand.
func (t *Tournament) Game(a, b int) Game { return t.Games([2]int{a, b})[0] }

// Games is [Tournament.Game] for several pairs, at the cost of one.
func (t *Tournament) Games(pairs ...[2]int) []Game {
	cards, games := t.cards(), make([]Game, len(pairs))
	for i, p := range pairs {
		a, b := cards[p[0]], cards[p[1]]
		if byStanding(a, b) > 0 {
			a, b = b, a
		}
		games[i] = t.game(a, b)
	}
	return games
}
