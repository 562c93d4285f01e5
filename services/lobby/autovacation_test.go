package lobby_test

import (
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// runClocks is like skip, but forgets that the services were stopped, so the clocks run.
func (w *world) runClocks(d time.Duration) {
	w.backend.Load().Close()
	time.Sleep(d)
	key := store.Key{Kind: "uptime", ID: "deployment"}
	uptime := must.Answer(w.store.Get(w.Context(), key))(w)
	must.Succeed(w, w.store.Commit(w.Context(), store.Commit{Key: key, Version: uptime.Version, Delete: true}))
	w.startBackend()
}

// absentee is a player who chooses automatic vacation.
func (r *replica) absentee(name string) *player {
	p := r.user(name)
	equal(r, "the choice", must.Answer(p.SetAutoVacation(r.Context(), &lobbyv1.SetAutoVacationRequest{Automatic: true}))(r).GetAutomatic(), true)
	return p
}

func (p *player) vacation() *lobbyv1.VacationResponse {
	p.Helper()
	return must.Answer(p.GetVacation(p.Context(), &lobbyv1.GetVacationRequest{}))(p)
}

// after lets time pass for the games, and then lets the lobby's work catch up.
func (r *replica) after(d time.Duration, players ...*player) {
	r.runClocks(d)
	stop := r.run()
	time.Sleep(2 * time.Second)
	stop()
	for _, p := range players {
		*p = *club{replica: r}.renewed(p)
	}
}

func hoursATurn(n int) *lobbyv1.CreateMatchRequest {
	return &lobbyv1.CreateMatchRequest{TimeControl: perTurn(time.Duration(n) * time.Hour)}
}

// leaveAllowance puts a player where vacations that ended just now would have left them.
func (p *player) leaveAllowance(left time.Duration) {
	entity, a := must.Answer(p.store.Get(p.Context(), account.Key(p.id)))(p), &stored.Account{}
	must.Succeed(p, store.Unmarshal(entity.Value, a))
	a.Vacation = &stored.Vacation{EndMs: time.Now().UnixMilli(), LeftMs: left.Milliseconds()}
	must.Succeed(p, p.store.Commit(p.Context(), store.Commit{Key: account.Key(p.id), Version: entity.Version, Value: must.Answer(store.Marshal(a))(p)}))
}

func TestAVacationStartsByItselfInPlaceOfALossOnTime(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.absentee("ann"), l.user("bo")
		first, second, slower := ann.game(bo, hoursATurn(2)), ann.game(bo, hoursATurn(2)), ann.game(bo, hoursATurn(72))
		l.after(2*time.Hour, ann, bo)

		end := ann.vacation().GetEndTime()
		equal(w, "her vacation's length", time.Until(end.AsTime()).Round(time.Minute), account.VacationAllowance)
		for _, id := range []string{first, second, slower} {
			equal(w, "her vacation in a game", bo.match(id).GetBlack().GetVacationEndTime(), end)
		}
		equal(w, "her inbox", ann.inbox(), []string{"VACATION_STARTED"})
		equal(w, "his inbox", slices.Compact(bo.inbox()), []string{"OPPONENT_VACATION_STARTED"})

		l.after(2*time.Hour, ann, bo)
		left := must.Answer(ann.EndVacation(w.Context(), &lobbyv1.EndVacationRequest{}))(w).GetLeft()
		equal(w, "what two hours away leave", left.AsDuration().Round(time.Minute), account.VacationAllowance-2*time.Hour)
		l.after(0, ann, bo)
		equal(w, "her time to move", time.Until(bo.match(first).GetClock().GetDeadline().AsTime()).Round(time.Minute), time.Hour)

		// She goes again, for her last hour, all of her allowance, and the last hour once more.
		ann.leaveAllowance(time.Hour)
		for _, d := range []time.Duration{time.Hour, 70 * time.Minute, time.Hour} {
			equal(w, "the game", bo.match(first).GetPhase(), matchv1.Phase_PHASE_PLAYING)
			l.after(d, ann, bo)
		}
		equal(w, "the result", bo.match(first).GetResult().GetText(), "W+T")
	})
}

func TestNoVacationStartsUnchosenOrWhereItIsNotAllowedOrNeeded(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.absentee("ann"), l.user("bo")
		games := map[string]string{
			ann.game(bo, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(time.Hour), NoVacation: true}): "W+T",
			ann.game(bo, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(time.Minute)}):                 "W+T",
			ann.start(bo, hoursATurn(1)): "Void",
			bo.game(ann, hoursATurn(1)):  "W+T",
		}
		l.after(time.Hour, ann, bo)
		for id, result := range games {
			equal(w, "the result", bo.match(id).GetResult().GetText(), result)
		}
		equal(w, "her allowance", ann.vacation().GetLeft().AsDuration(), account.VacationAllowance)
	})
}

func TestAnAutomaticVacationIsChargedOnceWhereverTheLobbyStops(t *testing.T) {
	atEveryWrite(t, 3, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		ann, bo := l.absentee("ann"), l.user("bo")
		id := ann.game(bo, hoursATurn(1))
		l.after(0)
		w.runClocks(time.Hour)
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(2 * time.Second)
		stop()
		ann, bo = club{replica: l}.renewed(ann), club{replica: l}.renewed(bo)
		// If the vacation has reached her account, she ends it before the work is done again.
		want := ann.vacation().GetEndTime() == nil
		must.Answer(ann.EndVacation(w.Context(), &lobbyv1.EndVacationRequest{}))(w)
		l.run()
		time.Sleep(6 * time.Second)
		faulty.wake()
		time.Sleep(time.Second)
		equal(w, "whether she is on vacation", ann.vacation().GetEndTime() != nil, want)
		// A frozen replica may deliver an old vacation late, which the game's next turn puts right.
		if faulty.release != nil {
			ann.play(id, "C1")
			settle()
		}
		equal(w, "her vacation in the game", bo.match(id).GetBlack().GetVacationEndTime(), ann.vacation().GetEndTime())
		equal(w, "her inbox", ann.inbox(), []string{"VACATION_STARTED"})
	})
}
