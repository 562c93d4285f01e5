package tourney

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// A round goes through four stages, and each is stored before the next is acted on:
//
//   - paired: a director may change it, and a change of players or results pairs the rest afresh;
//   - begun: it is fixed, and its matches are being made;
//   - announced: the lobby has answered for each game, and the round is shown;
//   - ended: every game is decided.

// begun returns how many rounds have begun.
func (t *Tournament) begun() int {
	if t.paired() != nil {
		return len(t.Rounds) - 1
	}
	return len(t.Rounds)
}

// paired returns the round that is paired and has not begun, if there is one.
func (t *Tournament) paired() *stored.Round {
	if last := t.last(); last != nil && last.StartTime == 0 {
		return last
	}
	return nil
}

// announced returns the rounds that are shown.
func (t *Tournament) announced() []*stored.Round {
	if last := t.last(); last != nil && !last.Announced {
		return t.Rounds[:len(t.Rounds)-1]
	}
	return t.Rounds
}

func (t *Tournament) last() *stored.Round {
	if len(t.Rounds) == 0 {
		return nil
	}
	return t.Rounds[len(t.Rounds)-1]
}

// games yields the games of the rounds that have begun.
func (t *Tournament) games() iter.Seq2[tournamentinfo.Place, *stored.Game] {
	return func(yield func(tournamentinfo.Place, *stored.Game) bool) {
		for r, round := range t.Rounds[:t.begun()] {
			for b, g := range round.Games {
				if !yield(tournamentinfo.Place{ID: t.Id, Round: r + 1, Board: b + 1}, g) {
					return
				}
			}
		}
	}
}

// unpair drops a round that has not begun, so that it is paired afresh.
func (t *Tournament) unpair() { t.Rounds = t.Rounds[:t.begun()] }

// Start closes the list of players that the first round is paired from.
func (t *Tournament) Start() error {
	if t.State == Cancelled {
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.cancelled", "The tournament was cancelled.")
	}
	if t.State != Open {
		return nil
	}
	rounds, err := t.roundsAtStart()
	if err != nil {
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.cannotStart", "The tournament cannot start: {.cause}.", "cause", err)
	}
	t.closingEntry(func() { t.State, t.RoundCount = Running, int32(rounds) })
	t.continueSchedule()
	return nil
}

// roundsAtStart returns how many rounds the tournament would have if it started now, or why it cannot.
func (t *Tournament) roundsAtStart() (int, error) {
	whole := t.library(nil)
	rounds := cmp.Or(int(t.RoundCount), whole.RoundsFor(len(t.Players)))
	return rounds, whole.Check(rounds)
}

// StartRound begins the round that is paired.
func (t *Tournament) StartRound(round int) error {
	if round <= t.begun() {
		return nil
	}
	if _, err := t.pairedRound(round); err != nil {
		return err
	}
	t.begin()
	return nil
}

// pairedRound returns a round that must be paired and not have begun.
func (t *Tournament) pairedRound(round int) (*stored.Round, error) {
	if err := t.Advance(); err != nil {
		return nil, err
	}
	switch {
	case t.Over():
		return nil, t.checkNotOver()
	case t.State == Open:
		return nil, fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.notStarted", "The tournament has not started.")
	case round <= t.begun():
		return nil, fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.roundBegun", "Round {.round} has already begun.", "round", round)
	case round > len(t.Rounds):
		return nil, fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.notPaired",
			"Round {.round} is not paired. A round is paired once the one before it has ended.", "round", round)
	}
	return t.paired(), nil
}

// Cancel calls the tournament off.
func (t *Tournament) Cancel(byDirector bool) error {
	switch {
	case t.State == Cancelled:
	case !byDirector:
		// Even a finished one, since that takes it off the list.
		t.end(Cancelled, words.New("tournament.cancelledByModerator", "A moderator called it off."))
	case t.State == Finished:
		return t.checkNotOver()
	default:
		t.end(Cancelled, words.New("tournament.cancelledByDirector", "The director called it off."))
		t.dropNotices(func(n *lobbyv1.TournamentNotice) bool { return n.AccountId == t.DirectorId && n.Item.Id == entryItem })
	}
	return nil
}

// end takes no cause for a tournament that was played to its end.
func (t *Tournament) end(state tournamentv1.State, cause *words.Message) {
	t.unpair()
	t.EndCause, t.EndCauseWording = words.English.SayOr(cause, ""), wire.Wording(cause)
	t.closingEntry(func() { t.State = state })
	t.FinishTime, t.Invited, t.Barred, t.Fixes = cmp.Or(t.FinishTime, t.now), nil, nil, nil
	t.tellPlayers(roundItem, &item{})
	if state == Finished {
		t.settlePlaces()
		t.emit(feedtype.TournamentFinished, 0, "")
		return
	}
	const cancelled = lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CANCELLED
	t.tellPlayers(entryItem, &item{Kind: cancelled})
	t.tellDirectors(warningItem, &item{})
	t.tellDirectors(entryItem, &item{Kind: cancelled})
	t.emit(feedtype.TournamentCancelled, 0, "")
}

// Advance takes every step that is due and needs no other service.
func (t *Tournament) Advance() error {
	for {
		at, step := t.nextStep()
		if step == nil || at > t.now {
			return nil
		}
		if err := step(); err != nil {
			return err
		}
	}
}

// nextStep returns what the tournament will do by itself, and when. It returns
// nil while it waits for games, the lobby or the director.
func (t *Tournament) nextStep() (int64, func() error) {
	switch last := t.last(); {
	case t.Over():
	case t.State == Open && len(t.Terms.Schedule) > 0:
		return t.onTime(t.startOnSchedule)
	case t.State == Open:
		return t.CreateTime + longestWait.Milliseconds(), sure(func() {
			t.end(Cancelled, words.New("tournament.neverStarted", "It was not started within a year."))
		})
	case last == nil || last.EndTime != 0:
		return 0, t.pairNext
	case last.StartTime == 0 && len(last.Games) == 0 && t.system() == tournament.Knockout:
		// There is nothing to wait for.
		return 0, sure(t.begin)
	case last.StartTime == 0:
		if !t.Terms.ManualRounds {
			return t.onTime(t.begin)
		}
	case !last.Announced:
		if !slices.ContainsFunc(last.Games, func(g *stored.Game) bool { return needsMatch(g) && g.Problem == "" }) {
			return 0, sure(t.announce)
		}
	case !slices.ContainsFunc(last.Games, func(g *stored.Game) bool { return outcome(g) == undecided }):
		return 0, sure(t.endRound)
	case t.windowOpen():
		return last.WindowEndTime, sure(t.closeWindow)
	}
	return 0, nil
}

// sure returns a step that cannot fail.
func sure(step func()) func() error { return func() error { step(); return nil } }

// onTime returns a step that is due with the next round, or first the reminder of that.
func (t *Tournament) onTime(step func()) (int64, func() error) {
	due := t.beginTime()
	if at, ok := t.remindTime(due); ok {
		return at, sure(t.remind)
	}
	return due, sure(step)
}

func (t *Tournament) startOnSchedule() {
	if err := t.Start(); err != nil {
		t.end(Cancelled, fault.From(err).Wording)
	}
}

func (t *Tournament) begin() {
	round := t.last()
	t.closingEntry(func() { round.StartTime = t.now })
	t.CheckTime, t.Fixes, t.RemindedOf = t.now+checkEvery.Milliseconds(), nil, 0
	for _, g := range round.Games {
		g.Arranged = g.Arranged || g.OverTheBoard
	}
	t.openWindow()
	// A reminder that the lobby has not taken by now would come after the game.
	t.dropNotices(func(n *lobbyv1.TournamentNotice) bool {
		return n.Item.Kind == lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_REMINDER
	})
}

func (t *Tournament) announce() {
	t.last().Announced = true
	t.tellOfRound()
	t.emit(feedtype.TournamentRoundStarted, len(t.Rounds), "")
}

func (t *Tournament) endRound() {
	round := len(t.Rounds)
	t.last().EndTime = t.now
	t.emit(feedtype.TournamentRoundFinished, round, "")
	if round == int(t.RoundCount) {
		t.end(Finished, nil)
		return
	}
	if round == 1 {
		return
	}
	before := noShows(t.Rounds[round-2])
	for _, player := range noShows(t.last()) {
		if slices.Contains(before, player) && int(t.Players[player].ForgivenRound) < round-1 {
			t.withdraw(int(player), tournamentv1.Withdrawal_WITHDRAWAL_NO_SHOWS)
		}
	}
}

// noShows returns the players who did not come to their match, or in its window.
func noShows(r *stored.Round) []int32 {
	var players []int32
	for _, g := range r.Games {
		if !byDefault(g) || g.MatchId == "" && !g.Missed {
			continue
		}
		if outcome(g) != blackWins {
			players = append(players, g.Black)
		}
		if outcome(g) != whiteWins {
			players = append(players, g.White)
		}
	}
	return players
}

// Due returns when the tournament next needs the service's attention, if ever.
func (t *Tournament) Due() (at time.Time, ok bool) {
	next, step := t.nextStep()
	switch {
	case len(t.Outbox) > 0, len(t.Notices) > 0, len(t.MatchesToStop()) > 0, len(t.MatchesToMake()) > 0:
		next = 0
	case step != nil && t.awaitsMatches():
		next = min(next, t.CheckTime)
	case step != nil:
	case t.awaitsMatches():
		next = t.CheckTime
	default:
		return at, false
	}
	return time.UnixMilli(max(next, t.now)), true
}

// underWay reports whether a round has begun and not ended.
func (t *Tournament) underWay() bool {
	return t.State == Running && t.last().GetStartTime() != 0 && t.last().GetEndTime() == 0
}
