package tourney

import (
	"slices"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// bye stands for the opponent of a player who has none.
const bye = -1

// opponentIn returns whom a player meets in a round, and on which board, from 0.
func opponentIn(r *stored.Round, player int32) (opponent int32, board int) {
	for i, g := range r.Games {
		if g.Black == player || g.White == player {
			return g.Black + g.White - player, i
		}
	}
	return bye, len(r.Games)
}

func isIn(r *stored.Round, player int32) bool {
	opponent, _ := opponentIn(r, player)
	return opponent != bye || slices.Contains(r.Byes, player)
}

// SetPairing makes two players meet in the round that is paired, or gives one the
// bye. Those whom they leave meet each other.
func (t *Tournament) SetPairing(req *tournamentv1.SetPairingRequest) error {
	round, err := t.pairedRound(int(req.Round))
	if err != nil {
		return err
	}
	fix, err := t.readFix(round, req)
	if err != nil {
		return err
	}
	if req.Unfix {
		if t.unfix(func(old *stored.Fix) bool { return old.Black == fix.Black || old.White == fix.Black }) {
			t.unpair()
		}
		return t.Advance()
	}
	first, board := opponentIn(round, fix.Black)
	switch {
	case fix.Black == fix.White:
		return fault.Refused(apiv1.Reason_OWN_MATCH, "match.ownOpponent", "A player cannot be their own opponent.")
	case first == fix.White && first != bye:
		round.Games[board] = t.fixedGames(fix)[0]
	case first == fix.White:
		round.ByeFixed = true
	case !t.system().ByScore():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.fixedPairings",
			"In a round robin or a knockout, who meets whom is fixed. Only colours and handicap can change.")
	case fix.White == bye && len(round.Byes) == 0:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.noBye", "Round {.round} has an even number of players, so it has no bye.",
			"round", req.Round)
	default:
		t.swap(round, fix)
	}
	seats := []int32{fix.Black, fix.White}
	t.unfix(func(old *stored.Fix) bool {
		return slices.Contains(seats, old.Black) || slices.Contains(seats, old.White)
	})
	t.Fixes = append(t.Fixes, fix)
	t.annotate(round)
	return nil
}

func (t *Tournament) readFix(round *stored.Round, req *tournamentv1.SetPairingRequest) (fix *stored.Fix, err error) {
	if req.Even && req.Handicap > 0 {
		return nil, fault.BadField("even", "tournament.evenWithHandicap", "cannot go with a handicap")
	}
	if fix = (&stored.Fix{White: bye}); req.Even || req.Handicap > 0 {
		fix.Handicap = new(req.Handicap)
	}
	if fix.Black, err = t.present(round, "blackId", req.BlackId); err == nil && req.WhiteId != "" {
		fix.White, err = t.present(round, "whiteId", req.WhiteId)
	}
	return fix, err
}

// unfix gives up some of what the directors have fixed, and reports whether there was any.
func (t *Tournament) unfix(drop func(*stored.Fix) bool) bool {
	before := len(t.Fixes)
	t.Fixes = slices.DeleteFunc(t.Fixes, drop)
	return len(t.Fixes) < before
}

// fixedGames returns the games of some fixes, none of which is a bye. The rule is applied
// afresh, since a rank or a score may have changed.
func (t *Tournament) fixedGames(fixes ...*stored.Fix) (games []*stored.Game) {
	var pairs [][2]int
	for _, fix := range fixes {
		pairs = append(pairs, [2]int{int(fix.Black), int(fix.White)})
	}
	ruled := t.library(t.Rounds[:t.begun()]).Games(pairs...)
	for i, fix := range fixes {
		g := &stored.Game{Black: fix.Black, White: fix.White, Handicap: fix.GetHandicap()}
		if fix.Handicap == nil && ruled[i].Handicap > 0 {
			g = t.storedGame(ruled[i])
		}
		g.Fixed = true
		games = append(games, g)
	}
	return games
}

// present returns a player who is to play in a round.
func (t *Tournament) present(round *stored.Round, field, accountID string) (int32, error) {
	i, err := t.player(field, accountID)
	if err != nil {
		return 0, err
	}
	_, board := opponentIn(round, int32(i))
	if !isIn(round, int32(i)) || board < len(round.Games) && round.Games[board].ByDefault {
		return 0, fault.BadField(field, "tournament.noGameInRound", "has no game to play in this round")
	}
	return int32(i), nil
}

// swap seats two players who were not to meet, or a player and the bye.
func (t *Tournament) swap(round *stored.Round, fix *stored.Fix) {
	black, white := fix.Black, fix.White
	first, firstBoard := opponentIn(round, black)
	second, secondBoard := opponentIn(round, white)
	if white == bye {
		second = round.Byes[0]
	}
	var games []*stored.Game
	if white == bye {
		round.Byes, round.ByeFixed = []int32{black}, true
	} else {
		games = t.fixedGames(fix)
	}
	if first == bye || second == bye {
		round.Byes, round.ByeFixed = []int32{max(first, second)}, false
	} else {
		games = append(games, t.storedGame(t.library(t.Rounds[:t.begun()]).Game(int(first), int(second))))
	}
	// The new games take the boards of the old.
	for i, board := range []int{min(firstBoard, secondBoard), max(firstBoard, secondBoard)}[:len(games)] {
		round.Games[board] = games[i]
	}
}
