package lobby_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/rating"
)

func perTurn(limit time.Duration) *clockv1.TimeControl {
	return &clockv1.TimeControl{System: &clockv1.TimeControl_PerTurn{PerTurn: &clockv1.PerTurn{Limit: durationpb.New(limit)}}}
}

// rated returns both ratings after a game in which the first player got score.
func rated(a, b rating.Rating, score float64) (rating.Rating, rating.Rating) {
	return a.After(rating.Game{Opponent: b, Score: score}), b.After(rating.Game{Opponent: a, Score: 1 - score})
}

func plus(r rating.Rating, points float64) rating.Rating {
	r.Value += points
	return r
}

func shown(r rating.Rating) *lobbyv1.Rating {
	return &lobbyv1.Rating{
		Value: float32(r.Value), Deviation: float32(r.Deviation), Volatility: float32(r.Volatility), Rank: r.Rank(), Provisional: r.Provisional(),
	}
}

// leaderboard reads it one account to a page.
func (p *player) leaderboard() []string {
	p.Helper()
	var all []string
	for r := (&lobbyv1.ListLeaderboardRequest{PageSize: 1}); ; {
		page := must.Answer(p.ListLeaderboard(p.Context(), r))(p)
		all = append(all, ids(page.GetAccounts())...)
		if r.PageToken = page.GetNextPageToken(); r.PageToken == "" {
			return all
		}
	}
}

func TestRatedGamesMoveBothRatings(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.account("ann"), w.lobby().account("bo")
		l.account("cy")
		won := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		equal(w, "her rank in the match", ann.match(won).GetBlack().GetRank(), "6k?")
		bo.resign(won)
		bo.awaitHistory(1)
		hers, his := rated(rating.New(), rating.New(), 1)

		drawn := bo.game(ann, &lobbyv1.CreateMatchRequest{Rated: true, BoardSize: 9, Komi: new(float32(0))})
		bo.play(drawn, "pass")
		ann.play(drawn, "pass")
		marked := must.Answer(ann.Mark(w.Context(), &matchv1.MarkRequest{Id: drawn, DeadStones: []string{"A1", "A3"}}))(w)
		confirm := &matchv1.ConfirmRequest{Id: drawn, MarkingVersion: marked.GetMatch().GetScoring().GetMarkingVersion()}
		must.Answer(ann.Confirm(w.Context(), confirm))(w)
		must.Answer(bo.Confirm(w.Context(), confirm))(w)
		ann.awaitHistory(2)
		before := hers
		// Without its 7.5 points of komi, he had a head start as Black. She is credited
		// with less of it, since his rating is provisional.
		const headStart = 7.5 / 13 * 6 * 100
		hers, his = hers.After(rating.Game{Opponent: plus(his, 300*math.Tanh(headStart/300)), Score: 0.5}), his.After(rating.Game{Opponent: plus(hers, -headStart), Score: 0.5})

		a, b, latest := ann.profile(), bo.profile(), bo.history(ann)[0]
		equal(w, "the ratings", []*lobbyv1.Rating{a.GetRating(), b.GetRating()}, []*lobbyv1.Rating{shown(hers), shown(his)})
		equal(w, "her history", []*lobbyv1.Rating{latest.GetRatingBefore(), latest.GetRatingAfter()}, []*lobbyv1.Rating{shown(before), shown(hers)})
		equal(w, "wins, losses and draws",
			[][]int32{{a.GetWins(), a.GetLosses(), a.GetDraws()}, {b.GetWins(), b.GetLosses(), b.GetDraws()}}, [][]int32{{1, 0, 1}, {0, 1, 1}})
		equal(w, "the leaderboard", l.visitor().leaderboard(), []string{ann.id, bo.id})
		settled := must.Answer(ann.ListLeaderboard(w.Context(), &lobbyv1.ListLeaderboardRequest{ExcludeProvisional: true}))(w)
		equal(w, "the leaderboard without provisional ratings", settled.GetAccounts(), nil)
	})
}

func TestOnlyARatedGameWithAResultCounts(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.account("ann"), l.account("bo")
		ann.resign(ann.start(bo, &lobbyv1.CreateMatchRequest{}))
		ann.resign(ann.open(&lobbyv1.CreateMatchRequest{Mode: solo}))
		ann.start(bo, &lobbyv1.CreateMatchRequest{Rated: true, TimeControl: perTurn(time.Second)})
		ann.awaitHistory(3)
		equal(w, "the last game", ann.history(ann)[0].GetMatch().GetResult().GetReason(), matchv1.ResultReason_RESULT_REASON_ABORTED)
		equal(w, "her rating", ann.profile().GetRating(), shown(rating.New()))
		equal(w, "the leaderboard", ann.leaderboard(), nil)
	})
}

func TestAGameCountsOnceEachSideHasPlayedTwoMoves(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		black, white := l.account("ann"), l.account("bo")
		for i, c := range []struct {
			free   int32
			movers string
			counts bool
		}{{0, "", false}, {0, "bwb", false}, {4, "bbbbwbw", false}, {4, "bbbbwbwb", true}, {0, "bwbw", true}} {
			id := black.start(white, &lobbyv1.CreateMatchRequest{Rated: true, BoardSize: 9, Handicap: c.free, FreeHandicap: c.free > 0})
			for n, mover := range c.movers {
				map[rune]*player{'b': black, 'w': white}[mover].play(id, fmt.Sprint("E", n+1))
			}
			white.resign(id)
			black.awaitHistory(i + 1)
			entry := black.history(black)[0]
			equal(w, "the result", entry.GetMatch().GetResult().GetText(), "B+R")
			equal(w, "whether "+c.movers+" counts", entry.GetRatingAfter() != nil, c.counts)
		}
	})
}

func TestAccountsThatResignAtOnceLiftNobody(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann := l.account("ann")
		for i := range 8 {
			helper := l.account(fmt.Sprint("helper ", i))
			helper.resign(helper.start(ann, &lobbyv1.CreateMatchRequest{Rated: true, BoardSize: 9, Handicap: 9}))
		}
		ann.awaitHistory(8)
		equal(w, "her rating", ann.profile().GetRating(), shown(rating.New()))
		equal(w, "the leaderboard", ann.leaderboard(), nil)
	})
}

func TestAGameWithNoResultMovesNoRating(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.account("ann"), l.account("bo")
		must.Answer(l.operator().moderation.EndMatch(w.Context(), &lobbyv1.EndMatchRequest{Id: ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})}))(w)
		equal(w, "the result", ann.history(ann)[0].GetMatch().GetResult().GetText(), "Void")
		equal(w, "the leaderboard", ann.leaderboard(), nil)
	})
}

func TestHandicapAndKomiAreWeighed(t *testing.T) {
	for headStart, request := range map[float64]*lobbyv1.CreateMatchRequest{
		(7 - 4 + 3*14) / 13.0 * 100: {Handicap: 4},
		(7.5 - 100) / 13 * 100:      {Komi: new(float32(100))},
		(6 + 13) / 13.0 * 6 * 100:   {Handicap: 2, BoardSize: 9, Rules: gamev1.Rules_RULES_JAPANESE},
	} {
		inBubble(t, func(w *world) {
			l := w.lobby()
			black, white, start := l.account("ann"), l.account("bo"), rating.New()
			request.Rated = true
			white.resign(black.game(white, request))
			white.awaitHistory(1)
			credited := -headStart
			if credited > 0 {
				credited = 300 * math.Tanh(credited/300)
			}
			equal(w, "Black's rating", black.profile().GetRating(), shown(start.After(rating.Game{Opponent: plus(start, credited), Score: 1})))
			equal(w, "White's rating", white.profile().GetRating(), shown(start.After(rating.Game{Opponent: plus(start, headStart), Score: 0})))
		})
	}
}

func TestThrownGamesAtAbsurdOddsCannotLiftARatingFar(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		farmer := l.user("farmer")
		for i := range 8 {
			thrower := l.user(fmt.Sprint("thrower", i))
			thrower.resign(thrower.game(farmer, &lobbyv1.CreateMatchRequest{Rated: true, BoardSize: 9, Komi: new(float32(-150))}))
			farmer.awaitHistory(i + 1)
		}
		if got := farmer.profile().GetRating().GetValue(); got > 2400 {
			w.Errorf("eight thrown games gave a rating of %v", got)
		} else {
			w.Logf("rating %v", got)
		}
	})
}

func TestAResultIsAppliedOnceWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 4, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		ann, bo := l.account("ann"), l.account("bo")
		bo.resign(ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true}))
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(time.Second)
		stop()
		l.run()
		heal()
		faulty.wake()
		heal()
		hers, his := rated(rating.New(), rating.New(), 1)
		equal(w, "the ratings", []*lobbyv1.Rating{ann.profile().GetRating(), bo.profile().GetRating()}, []*lobbyv1.Rating{shown(hers), shown(his)})
		equal(w, "the histories' lengths", []int{len(ann.history(ann)), len(bo.history(bo))}, []int{1, 1})
	})
}

func TestGamesThatEndTogetherAreEachCounted(t *testing.T) {
	onBothStores(t, func(w *world) {
		ann, bo := w.lobby().account("ann"), w.lobby().account("bo")
		var games []string
		for range 4 {
			games = append(games, ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true}), bo.game(ann, &lobbyv1.CreateMatchRequest{Rated: true}))
		}
		together(len(games), func(i int) { bo.resign(games[i]) })
		for _, p := range []*player{ann, bo} {
			p.awaitHistory(len(games))
			after := p.profile().GetRating()
			for _, entry := range p.history(p) {
				equal(w, "the rating after a game", entry.GetRatingAfter(), after)
				after = entry.GetRatingBefore()
			}
			equal(w, "the rating before the first", after, shown(rating.New()))
		}
		equal(w, "her wins and his losses", []int32{ann.profile().GetWins(), bo.profile().GetLosses()}, []int32{8, 8})
	})
}

func TestOthersSeeNoPrivateOrSoloGameInAHistory(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		var all, public []string
		for _, r := range []*lobbyv1.CreateMatchRequest{{}, {Private: true}, {}, {Mode: solo}, {}} {
			var id string
			if r.GetMode() == solo {
				id = ann.open(r)
			} else if id = ann.start(bo, r); !r.GetPrivate() {
				public = append([]string{id}, public...)
			}
			all = append([]string{id}, all...)
			ann.resign(id)
			ann.awaitHistory(len(all))
		}
		equal(w, "her own view", matchIDs(ann.history(ann)), all)
		equal(w, "her opponent's view", matchIDs(bo.history(ann)), public)
		equal(w, "a visitor's view", matchIDs(l.visitor().history(ann)), public)
	})
}
