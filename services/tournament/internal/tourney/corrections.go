package tourney

import (
	"slices"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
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
	black, err := t.present(round, "blackId", req.BlackId)
	white := int32(bye)
	if err == nil && req.WhiteId != "" {
		white, err = t.present(round, "whiteId", req.WhiteId)
	}
	if err != nil {
		return err
	}
	first, board := opponentIn(round, black)
	switch {
	case black == white:
		return fault.Refused(apiv1.Reason_OWN_MATCH, "match.ownOpponent", "A player cannot be their own opponent.")
	case first == white && white != bye:
		g := round.Games[board]
		g.Black, g.White, g.Handicap = black, white, req.Handicap
	case first == white:
	case !t.system().ByScore():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.fixedPairings",
			"In a round robin or a knockout, who meets whom is fixed. Only colours and handicap can change.")
	case white == bye && len(round.Byes) == 0:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.noBye", "Round {.round} has an even number of players, so it has no bye.",
			"round", req.Round)
	default:
		t.swap(round, black, white, req.Handicap)
	}
	return nil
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

// swap seats two players who were not to meet. white may be the bye.
func (t *Tournament) swap(round *stored.Round, black, white, handicap int32) {
	first, firstBoard := opponentIn(round, black)
	second, secondBoard := opponentIn(round, white)
	if white == bye {
		second = round.Byes[0]
	}
	var games []*stored.Game
	if white == bye {
		round.Byes = []int32{black}
	} else {
		games = append(games, &stored.Game{Black: black, White: white, Handicap: handicap})
	}
	if first == bye || second == bye {
		round.Byes = []int32{max(first, second)}
	} else {
		games = append(games, storedGame(t.library(t.Rounds[:t.begun()]).Game(int(first), int(second))))
	}
	// The new games take the boards of the old.
	for i, board := range []int{min(firstBoard, secondBoard), max(firstBoard, secondBoard)}[:len(games)] {
		round.Games[board] = games[i]
	}
}

// SetResult makes a game count as the director says, or as its match does again.
func (t *Tournament) SetResult(round, board int, corrected tournamentv1.Outcome) error {
	g := t.game(round, board)
	switch {
	case g == nil:
		return fault.Refused(apiv1.Reason_NOT_FOUND, "tournament.noSuchBoard", "Round {.round} has not begun, or has no board {.board}.",
			"round", round, "board", board)
	case g.Corrected == corrected:
		return nil
	case t.system() == tournament.Knockout && round < t.begun():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.resultStands", "The next round of the knockout has begun, so this result stands.")
	case corrected == undecided && g.Played == undecided && t.Rounds[round-1].EndTime != 0:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.needsResult",
			"The round has ended and the match has not, so the game needs a result.")
	}
	g.Corrected = corrected
	t.unpair()
	return nil
}
