package tournament_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/tournament"
)

// event is a real tournament, with OpenGotha's standings.
type event struct {
	ID, System, Bar, Floor string
	Rounds                 int
	ByePoints              float64 `json:"bye_points"`
	AbsentPoints           float64 `json:"absent_points"`
	RoundDown              bool    `json:"round_down"`
	Handicap               struct {
		Threshold           string
		Correction, Ceiling int
		ByScore             bool `json:"by_score"`
	}
	Players []struct{ Rank string }
	Games   []struct {
		Round, Black, White, Handicap int
		Result                        string
	}
	Byes      []struct{ Round, Player int }
	Standings []struct{ Score, SOS, SOSOS float64 }
	Pairings  []struct {
		Round int
		quality
	}
}

// quality measures a round's pairing.
type quality struct {
	Repeats     int
	SquaredGaps float64 `json:"squared_gaps"`
	Imbalance   int     `json:"colour_imbalance"`
}

func (q *quality) add(r quality) {
	q.Repeats, q.SquaredGaps, q.Imbalance = q.Repeats+r.Repeats, q.SquaredGaps+r.SquaredGaps, q.Imbalance+r.Imbalance
}

func measure(before tournament.Tournament, round tournament.Round) (q quality) {
	score, colors, met := map[int]float64{}, map[int]int{}, map[[2]int]bool{}
	for _, s := range before.Standings() {
		score[s.Player] = s.Score
	}
	for r, each := range append(slices.Clone(before.Rounds), round) {
		for _, g := range each.Games {
			pair := [2]int{min(g.Black, g.White), max(g.Black, g.White)}
			if r == len(before.Rounds) {
				q.SquaredGaps += (score[g.Black] - score[g.White]) * (score[g.Black] - score[g.White])
				if met[pair] {
					q.Repeats++
				}
			}
			met[pair] = true
			if g.Handicap == 0 {
				colors[g.Black]++
				colors[g.White]--
			}
		}
	}
	for _, balance := range colors {
		q.Imbalance += max(balance, -balance)
	}
	return q
}

func (e event) tournament(t *testing.T) tournament.Tournament {
	whole := tournament.Tournament{
		System: map[string]tournament.System{"mcmahon": tournament.McMahon, "swiss": tournament.Swiss}[e.System],
		Bar:    rank(t, e.Bar), Floor: rank(t, e.Floor), ByePoints: e.ByePoints, AbsentPoints: e.AbsentPoints, RoundDown: e.RoundDown,
		Handicap: tournament.HandicapRule{
			Threshold: rank(t, e.Handicap.Threshold), Correction: e.Handicap.Correction, Ceiling: e.Handicap.Ceiling, ByScore: e.Handicap.ByScore,
		},
		Rounds: make([]tournament.Round, e.Rounds),
	}
	for _, p := range e.Players {
		whole.Players = append(whole.Players, tournament.Player{Rank: rank(t, p.Rank)})
	}
	results := map[string]tournament.Result{"black": tournament.BlackWins, "white": tournament.WhiteWins, "draw": tournament.Draw}
	for _, g := range e.Games {
		name, byDefault := strings.CutSuffix(g.Result, "_default")
		if results[name] == tournament.Undecided {
			t.Fatalf("the result %q is not known", g.Result)
		}
		round := &whole.Rounds[g.Round-1]
		round.Games = append(round.Games, tournament.Game{Black: g.Black, White: g.White, Handicap: g.Handicap, Result: results[name], ByDefault: byDefault})
	}
	for _, bye := range e.Byes {
		whole.Rounds[bye.Round-1].Byes = append(whole.Rounds[bye.Round-1].Byes, bye.Player)
	}
	return whole
}

func seated(round tournament.Round) []int {
	var players []int
	for _, g := range round.Games {
		players = append(players, g.Black, g.White)
	}
	slices.Sort(players)
	return players
}

// pairAgain pairs the players who had a game in a round, from its real history.
func pairAgain(t *testing.T, whole tournament.Tournament, round int, recorded quality) quality {
	before, used := whole, whole.Rounds[round-1]
	before.Rounds = whole.Rounds[:round-1]
	if got := measure(before, used); got != recorded {
		t.Errorf("round %d: the pairing used measures %+v, and the file says %+v", round, got, recorded)
	}
	players := seated(used)
	var absent []int
	for player := range whole.Players {
		if !slices.Contains(players, player) {
			absent = append(absent, player)
		}
	}
	paired := mustPair(t, &before, absent...)
	if !slices.Equal(seated(paired), players) {
		t.Fatalf("round %d seats %v, want %v", round, seated(paired), players)
	}
	q := measure(before, paired)
	if q.Repeats > recorded.Repeats || q.Repeats == recorded.Repeats && q.SquaredGaps > recorded.SquaredGaps {
		t.Errorf("round %d: our pairing is %+v, and the one used %+v", round, q, recorded)
	}
	return q
}

func TestRealEvents(t *testing.T) {
	file, err := os.Open(testenv.Data(t, "tournaments/events.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var ours, theirs quality
	var events, players, rounds int
	for lines := json.NewDecoder(file); lines.More(); events++ {
		var e event
		if err := lines.Decode(&e); err != nil {
			t.Fatal(err)
		}
		t.Run(e.ID, func(t *testing.T) {
			whole := e.tournament(t)
			for _, s := range whole.Standings() {
				if want := e.Standings[s.Player]; s.Score != want.Score || s.SOS != want.SOS || s.SOSOS != want.SOSOS {
					t.Errorf("%+v, want %+v", s, want)
				}
				players++
			}
			var we, they quality
			for _, p := range e.Pairings {
				we.add(pairAgain(t, whole, p.Round, p.quality))
				they.add(p.quality)
				rounds++
			}
			t.Logf("ours %+v, theirs %+v", we, they)
			ours.add(we)
			theirs.add(they)
		})
	}
	if events == 0 {
		t.Fatal("the file has no events")
	}
	t.Logf("%d events, %d standings, %d rounds. Repeats: ours %d, theirs %d. Squared gaps: ours %v, theirs %v. Colour imbalance: ours %d, theirs %d.",
		events, players, rounds, ours.Repeats, theirs.Repeats, ours.SquaredGaps, theirs.SquaredGaps, ours.Imbalance, theirs.Imbalance)
}
