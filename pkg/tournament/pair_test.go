package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/tournament"
)

func rank(tb testing.TB, text string) tournament.Rank {
	r, err := tournament.ParseRank(text)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func mustPair(tb testing.TB, event *tournament.Tournament, absent ...int) tournament.Round {
	tb.Helper()
	round, err := event.Pair(absent...)
	if err != nil {
		tb.Fatal(err)
	}
	return round
}

// field returns a tournament whose players, A, B and so on, are seeded in order.
func field(system tournament.System, n int) *tournament.Tournament {
	event := &tournament.Tournament{System: system, Bar: tournament.Strongest, ByePoints: 1}
	for i := range n {
		event.Players = append(event.Players, tournament.Player{Name: string(rune('A' + i)), Rating: float64(-i)})
	}
	return event
}

// played adds rounds such as "A>B C=D E": Black, the result (x for none) and
// White, or a bye.
func played(event *tournament.Tournament, rounds ...string) *tournament.Tournament {
	for _, text := range rounds {
		var round tournament.Round
		for word := range strings.FieldsSeq(text) {
			if len(word) == 1 {
				round.Byes = append(round.Byes, int(word[0]-'A'))
				continue
			}
			result := tournament.Result(strings.IndexByte("?><=x", word[1]))
			round.Games = append(round.Games, tournament.Game{Black: int(word[0] - 'A'), White: int(word[2] - 'A'), Result: result})
		}
		event.Rounds = append(event.Rounds, round)
	}
	return event
}

// meetings spells who meets whom, whatever the colours, and then the byes.
func meetings(round tournament.Round) string {
	var words []string
	for _, g := range round.Games {
		words = append(words, fmt.Sprintf("%c%c", 'A'+min(g.Black, g.White), 'A'+max(g.Black, g.White)))
	}
	for _, player := range round.Byes {
		words = append(words, string(rune('A'+player)))
	}
	return strings.Join(words, " ")
}

// playRound pairs a round, and decides each of its games.
func playRound(tb testing.TB, event *tournament.Tournament, blackWins func(tournament.Game) bool) tournament.Round {
	round := mustPair(tb, event)
	for i, g := range round.Games {
		round.Games[i].Result = tournament.WhiteWins
		if blackWins(g) {
			round.Games[i].Result = tournament.BlackWins
		}
	}
	event.Rounds = append(event.Rounds, round)
	return round
}

func betterSeed(g tournament.Game) bool { return g.Black < g.White }

func TestEachCriterionDecidesWhenThoseBeforeItAreLevel(t *testing.T) {
	for _, c := range []struct {
		name    string
		players int
		rounds  []string
		absent  []int
		want    string
	}{
		{"the top half meets the bottom half", 8, nil, nil, "AE BF CG DH"},
		{"the last seed gets the first bye", 5, nil, nil, "AC BD E"},
		{"colours come before seeding", 8, []string{"A>E F<B C>G H<D", "A=B C=D E=F G=H"}, nil, "AD BC EG FH"},
		{"scores come before colours", 4, []string{"A>C B>D"}, nil, "AB CD"},
		{"no repeat comes before scores", 4, []string{"A>C B>D", "A>B C>D", "A B"}, nil, "AD BC"},
		{"no one gets a second bye", 3, []string{"C", "A>B", "B>A", "A=B"}, nil, "BC A"},
		{"a game with no result may be played again", 4, []string{"AxB CxD", "A=C B=D", "A=D B=C"}, nil, "AB CD"},
		{"an absent player is left out", 5, nil, []int{0}, "BD CE"},
		{"one player alone has the bye", 2, nil, []int{0}, "B"},
		{"no one at all", 2, nil, []int{0, 1}, ""},
	} {
		if got := meetings(mustPair(t, played(field(tournament.Swiss, c.players), c.rounds...), c.absent...)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestClubmatesAreKeptApartBelowRepeatsAndScores(t *testing.T) {
	for _, c := range []struct {
		name, clubs string
		rounds      []string
		want        string
	}{
		{"clubs come before seeding, in any letter case", "xyXy", nil, "AB CD"},
		{"and before colours", "xyyx", []string{"A=C B=D"}, "AB CD"},
		{"scores come before clubs", "xxyy", []string{"A>C B>D"}, "AB CD"},
		{"no repeat comes before clubs", "xxyy", []string{"A=C B=D", "A=D B=C"}, "AB CD"},
		{"only in the early rounds", "xyyx", []string{"A=C B=D", "AxB CxD", "AxB CxD"}, "AD BC"},
	} {
		event := played(field(tournament.Swiss, 4), c.rounds...)
		event.ClubsApart = 3
		for i := range event.Players {
			event.Players[i].Club = c.clubs[i : i+1]
		}
		if got := meetings(mustPair(t, event)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAPlayerDrawnDownIsNotDrawnDownAgain(t *testing.T) {
	event := field(tournament.McMahon, 6)
	for i, text := range []string{"1k", "1k", "1k", "2k", "2k", "2k"} {
		event.Players[i].Rank = rank(t, text)
	}
	// C was drawn down and E up. By SOS, they would be the ones again.
	played(event, "C=E")
	event.AbsentPoints = 0.5
	got := meetings(mustPair(t, event))
	if !strings.Contains(got, "AC") && !strings.Contains(got, "BC") || !strings.Contains(got, "DE") && !strings.Contains(got, "EF") {
		t.Errorf("got %s, want C and E to stay in their groups", got)
	}
}

func TestHandicaps(t *testing.T) {
	for _, c := range []struct {
		a, b, threshold     string
		correction, ceiling int
		byScore             bool
		want                int
	}{
		{"1d", "5k", "9d", 0, 9, false, 5},
		{"1d", "5k", "9d", 1, 9, false, 4},
		{"1d", "25k", "9d", 1, 6, false, 6},
		{"5d", "2k", "1k", 0, 9, false, 1},
		{"5d", "1d", "1k", 0, 9, false, 0},
		{"5d", "5k", "9d", 0, 9, true, 6}, // The bar is 2d.
	} {
		event := field(tournament.McMahon, 2)
		event.Bar, event.Players[0].Rank, event.Players[1].Rank = rank(t, "2d"), rank(t, c.b), rank(t, c.a)
		event.Handicap = tournament.HandicapRule{Threshold: rank(t, c.threshold), Correction: c.correction, Ceiling: c.ceiling, ByScore: c.byScore}
		if g := mustPair(t, event).Games[0]; g.Handicap != c.want || g.Handicap > 0 && g.Black != 0 {
			t.Errorf("%+v gives %+v", c, g)
		}
	}
}

func TestInARoundRobinEveryoneMeetsOnceWithEvenColours(t *testing.T) {
	for n := 2; n <= 32; n++ {
		event, met, colors := field(tournament.RoundRobin, n), map[[2]int]bool{}, make([]int, n)
		var last tournament.Round
		for range tournament.RoundRobin.RoundsFor(n) {
			last = playRound(t, event, betterSeed)
			for _, g := range last.Games {
				met[[2]int{min(g.Black, g.White), max(g.Black, g.White)}] = true
				colors[g.Black]++
				colors[g.White]--
			}
		}
		if len(met) != n*(n-1)/2 || slices.Max(colors) > 1 || slices.Min(colors) < -1 || !strings.HasPrefix(meetings(last), "AB") {
			t.Errorf("%d players: %d pairs met, with colours %v, and last %s", n, len(met), colors, meetings(last))
		}
		if _, err := event.Pair(); err == nil {
			t.Errorf("%d players: a round too many was paired", n)
		}
	}
}

func TestInADoubleRoundRobinEveryoneMeetsWithEachColour(t *testing.T) {
	for n := 2; n <= 16; n++ {
		event, met := field(tournament.RoundRobin, n), map[[2]int]bool{}
		event.Double = true
		for range event.RoundsFor(n) {
			for _, g := range playRound(t, event, betterSeed).Games {
				met[[2]int{g.Black, g.White}] = true
			}
		}
		if _, err := event.Pair(); len(met) != n*(n-1) || err == nil {
			t.Errorf("%d players: %d games of Black and White, and then %v", n, len(met), err)
		}
	}
}

func TestAFixedOpponentWhoIsAbsentLosesByDefault(t *testing.T) {
	for _, system := range []tournament.System{tournament.RoundRobin, tournament.Knockout} {
		g := mustPair(t, field(system, 2), 0).Games[0]
		if winner, ok := g.Winner(); !ok || winner != 1 || !g.ByDefault {
			t.Errorf("with A absent: %+v", g)
		}
		if g := mustPair(t, field(system, 2), 0, 1).Games[0]; g.Result != tournament.NoResult {
			t.Errorf("with both absent: %+v", g)
		}
	}
}

func places(event *tournament.Tournament) string {
	var words []string
	for _, s := range event.Standings() {
		words = append(words, fmt.Sprint(s.Place, event.Players[s.Player].Name))
	}
	return strings.Join(words, " ")
}

func TestKnockout(t *testing.T) {
	event := field(tournament.Knockout, 6)
	for _, want := range []string{"DE CF A B", "AD BC", "AB"} {
		if got := meetings(playRound(t, event, betterSeed)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	const want = "1A 2B 3C 3D 5E 5F"
	sorted := func() string { return strings.Join(slices.Sorted(strings.FieldsSeq(places(event))), " ") }
	if got := sorted(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	event.Rounds[0].Games[0].Result = tournament.NoResult
	if got := sorted(); got != want {
		t.Errorf("once an early game is annulled: got %s, want %s", got, want)
	}
	if got := meetings(mustPair(t, played(field(tournament.Knockout, 4), "D=A BxC"))); got != "AB" {
		t.Errorf("after a draw and a game with no result: got %s, want the better seeds", got)
	}
	if _, err := played(field(tournament.Knockout, 4), "D?A B>C").Pair(); err == nil {
		t.Error("a round was paired before the last had ended")
	}
}

func TestWhoGoesOnFromAGameWithNoWinner(t *testing.T) {
	for want, game := range map[string]tournament.Game{
		"1A 2B": {Black: 1, Result: tournament.Draw},
		"1B 2A": {Black: 1, Result: tournament.NoResult, WhiteBarred: true},
		"2A 2B": {Black: 1, Result: tournament.NoResult, ByDefault: true},
		"1A 1B": {Black: 1},
	} {
		event := field(tournament.Knockout, 2)
		event.Rounds = []tournament.Round{{Games: []tournament.Game{game}}}
		if got := places(event); got != want {
			t.Errorf("%+v: got %s, want %s", game, got, want)
		}
	}
}

func TestTheDirectResultBreaksATie(t *testing.T) {
	for want, rounds := range map[string][]string{
		"1B 2A 3D 4C": {"A<B C<D", "A>C B>D", "A>D B<C"},
		"1A 1B 1C 4D": {"A>B C>D", "A<C B>D", "A>D B>C"},
	} {
		if got := places(played(field(tournament.RoundRobin, 4), rounds...)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestImpossibleTournamentsAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct {
		system          tournament.System
		players, rounds int
		want            string
	}{
		{tournament.Swiss, 1, 1, "at least 2 players"},
		{tournament.McMahon, 4, 4, "more rounds than opponents"},
		{tournament.RoundRobin, 5, 4, "5 players make 5 rounds"},
		{tournament.Knockout, 9, 3, "9 players make 4 rounds"},
		{tournament.Swiss, 1001, 3, "at most 1000"},
		{tournament.Swiss, 100, 33, "1 to 32 rounds"},
		{0, 4, 3, "not known"},
	} {
		if err := c.system.Check(c.players, c.rounds); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
	for _, round := range []string{"A>B A>C", "A>Z"} {
		if _, err := played(field(tournament.Swiss, 4), round).Pair(); err == nil {
			t.Errorf("a round was paired after %s", round)
		}
	}
}

// BenchmarkPair pairs a round of 1,000 players, after earlier rounds with random
// results. The round of 100 beside it shows how the time grows. Each is paired with no
// clubs, and with 40 of uneven sizes that are kept apart in every round.
func BenchmarkPair(b *testing.B) {
	for _, system := range []struct {
		name string
		tournament.System
	}{{"McMahon", tournament.McMahon}, {"Swiss", tournament.Swiss}} {
		for _, size := range []struct{ players, round int }{{100, 5}, {1000, 1}, {1000, 2}, {1000, 5}, {1000, 10}} {
			for _, clubs := range []int{0, 40} {
				b.Run(fmt.Sprintf("%s/players=%d/round=%d/clubs=%d", system.name, size.players, size.round, clubs), func(b *testing.B) {
					event := eventBefore(b, system.System, size.players, size.round, clubs)
					for b.Loop() {
						mustPair(b, event)
					}
				})
			}
		}
	}
}

// eventBefore returns a tournament of random players, with random results up to a round.
func eventBefore(b *testing.B, system tournament.System, players, round, clubs int) *tournament.Tournament {
	random, event := rand.New(rand.NewPCG(1, 1)), field(system, players)
	event.Bar, event.Floor, event.ClubsApart = rank(b, "4d"), rank(b, "20k"), round
	for i := range event.Players {
		event.Players[i].Rank = tournament.Rank(random.IntN(int(tournament.Strongest)))
		// The largest club has a sixth of the players.
		if share := random.Float64(); clubs > 0 {
			event.Players[i].Club = fmt.Sprint(int(share * share * float64(clubs)))
		}
	}
	for range round - 1 {
		playRound(b, event, func(tournament.Game) bool { return random.IntN(2) == 0 })
	}
	return event
}
