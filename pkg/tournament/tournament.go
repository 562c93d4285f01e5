// Package tournament pairs the rounds of a Go tournament and works out its
// standings, for McMahon, Swiss, round robin and knockout. It does no I/O and uses
// no randomness: the same [Tournament] always gives the same answer.
//
// A player is an index into [Tournament.Players]. Scores are whole or half points,
// which a float64 holds exactly.
package tournament

import (
	"math/bits"

	"github.com/tengen-go/tengen/pkg/words"
)

// The largest tournament that can be paired.
const (
	MaxPlayers = 1000
	MaxRounds  = 32
)

// System is a way of pairing.
type System uint8

// The systems.
const (
	// McMahon starts each player on the level of their rank, and pairs by score.
	McMahon System = iota + 1
	// Swiss starts everyone on 0, and pairs by score.
	Swiss
	// RoundRobin has everyone meet everyone once, or twice with [Tournament.Double].
	RoundRobin
	// Knockout puts the loser of each game out. The best seeds get the first byes,
	// and meet last.
	Knockout
)

// ByScore reports whether the system pairs by score. Players can then enter late.
func (s System) ByScore() bool { return s == McMahon || s == Swiss }

// RoundsFor returns how many rounds a round robin or a knockout of so many players
// has. For the other systems it returns the most that need no repeat.
func (s System) RoundsFor(players int) int {
	switch {
	case players < 2:
		return 0
	case s == Knockout:
		return bits.Len(uint(players - 1))
	case s == RoundRobin:
		return players - 1 + players%2
	default:
		return players - 1
	}
}

// Check says why a tournament of this size cannot start, or returns nil.
func (s System) Check(players, rounds int) error {
	return s.check(players, rounds, s.RoundsFor(players))
}

func (s System) check(players, rounds, fit int) error {
	switch {
	case s < McMahon || s > Knockout:
		return words.Error("pairing.unknownSystem", "the system is not known")
	case players < 2:
		return words.Error("pairing.tooFewPlayers", "a tournament needs at least 2 players, and this has {.players}", "players", players)
	case players > MaxPlayers:
		return words.Error("pairing.tooManyPlayers", "a tournament has at most {.max} players, and this has {.players}",
			"max", MaxPlayers, "players", players)
	case rounds < 1 || rounds > MaxRounds:
		return words.Error("pairing.roundsRange", "a tournament has 1 to {.max} rounds, not {.rounds}", "max", MaxRounds, "rounds", rounds)
	case s.ByScore() && rounds > fit:
		return words.Error("pairing.tooManyRounds",
			"there are more rounds than opponents: {.rounds} rounds need at least {.needed} players, and there are {.players}",
			"rounds", rounds, "needed", rounds+1, "players", players)
	case !s.ByScore() && rounds != fit:
		return words.Error("pairing.wrongRounds", "{.players} players make {.fit} {if one .fit}round{else}rounds{end} in this system, not {.rounds}",
			"players", players, "fit", fit, "rounds", rounds)
	}
	return nil
}

// Tournament is the terms, the players and the rounds so far.
type Tournament struct {
	System System
	// In McMahon, a player's starting score is their rank, held between these.
	Bar, Floor Rank
	// ByePoints and AbsentPoints are what a round without a game gives.
	ByePoints, AbsentPoints float64
	// RoundDown rounds down each player's total of those points.
	RoundDown bool
	Handicap  HandicapRule
	// FixedHandicap is that of every game that has none of its own. It is shown in the
	// exports, and changes no colour and no SOS.
	FixedHandicap int
	// Double has a round robin played twice, the second time with the other colours.
	Double bool
	// ClubsApart is the number of rounds, from the first, in which McMahon and Swiss
	// keep clubmates apart.
	ClubsApart int
	Players    []Player
	Rounds     []Round
}

// RoundsFor is [System.RoundsFor], and twice that for a double round robin.
func (t *Tournament) RoundsFor(players int) int {
	if t.Double && t.System == RoundRobin {
		return 2 * t.System.RoundsFor(players)
	}
	return t.System.RoundsFor(players)
}

// Check says why the tournament cannot start with so many rounds, or returns nil.
func (t *Tournament) Check(rounds int) error {
	return t.System.check(len(t.Players), rounds, t.RoundsFor(len(t.Players)))
}

// Player is someone who has entered. Players are seeded by rank, then by rating,
// then by their order.
type Player struct {
	Name   string
	Rank   Rank
	Rating float64
	// Club may be empty. Its letter case does not count.
	Club string
	// These are for the exports, and may be empty. PIN is the player's number in the
	// European Go Database.
	GivenName, FamilyName, Country, PIN string
}

// Round is the games and byes of one round. Every other player is absent from it.
type Round struct {
	Games []Game
	Byes  []int
}

// Game is a meeting of two players.
type Game struct {
	Black, White int
	Handicap     int
	Result       Result
	// ByDefault marks a game to which the loser did not come. It counts as played.
	ByDefault bool
	// Unplayed marks another game in which no move was made. Only the EGF's table tells
	// it from one that was played.
	Unplayed bool
	// In a knockout, BlackBarred and WhiteBarred keep that player from going on if the
	// game has no winner.
	BlackBarred, WhiteBarred bool
}

// Result is what a game counts as.
type Result uint8

// The results.
const (
	// Undecided gives no points yet, but the players count as having met.
	Undecided Result = iota
	BlackWins
	WhiteWins
	Draw
	// NoResult gives no points, and the players count as not having met.
	NoResult
)

// Winner returns the player who won, if one did.
func (g Game) Winner() (player int, ok bool) {
	if g.Result == WhiteWins {
		return g.White, true
	}
	return g.Black, g.Result == BlackWins
}

func (g Game) opponent(player int) int { return g.Black + g.White - player }

func (g Game) points(player int) float64 {
	switch winner, ok := g.Winner(); {
	case g.Result == Draw:
		return 0.5
	case ok && winner == player:
		return 1
	default:
		return 0
	}
}
