package lobby_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// following asks for a game in which the CPU follows the player, who has Black.
func following(rank string) *lobbyv1.CreateMatchRequest {
	return &lobbyv1.CreateMatchRequest{Mode: solo, BoardSize: 9, CpuFollows: true, CpuRank: rank}
}

func (p *player) cpuRank() string {
	p.Helper()
	return must.Answer(p.GetOwnAccount(p.Context(), &lobbyv1.GetOwnAccountRequest{}))(p).GetCpuRank()
}

// decide ends a game as a moderator can, which spares a test from beating the CPU.
func (r *replica) decide(id string, winner gamev1.Color) {
	r.Helper()
	must.Answer(r.operator().moderation.EndMatch(r.Context(), &lobbyv1.EndMatchRequest{Id: id, Winner: winner, Reason: "a test"}))(r)
}

func TestTheCPUFollowsWinsAndLosses(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		ann := l.guest()
		first := ann.open(following("12k"))
		l.decide(first, gamev1.Color_COLOR_BLACK)
		second := ann.rematch(first, "").GetMatch()
		equal(w, "after a win", []string{second.GetCpuRank(), second.GetBlack().GetRank()}, []string{"11k", "11k"})
		ann.resign(second.GetId())

		// No worker has seen that loss yet.
		third := ann.open(following(""))
		equal(w, "after a loss", ann.match(third).GetCpuRank(), "12k")
		l.decide(third, gamev1.Color_COLOR_UNSPECIFIED)
		ann.resign(ann.open(&lobbyv1.CreateMatchRequest{Mode: solo, CpuRank: "5k"}))
		equal(w, "after no result, and a game at a fixed rank", ann.match(ann.open(following(""))).GetCpuRank(), "12k")

		ann.resign(ann.open(following("25k")))
		equal(w, "at the bottom", ann.match(ann.open(following(""))).GetCpuRank(), "25k")
		top := cpurank.Strongest.String()
		l.decide(ann.open(following(top)), gamev1.Color_COLOR_BLACK)
		equal(w, "at the top", ann.match(ann.open(following(""))).GetCpuRank(), top)
	})
}

func TestTheCPUFollowsFromThePlayersRankOrElseTheLevel(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		start := func(p *player, level gamev1.CpuLevel) string {
			r := following("")
			r.CpuLevel = level
			p.open(r)
			return p.cpuRank()
		}
		const hard = gamev1.CpuLevel_CPU_LEVEL_HARD
		equal(w, "the first ranks",
			[]string{start(l.guest(), 0), start(l.guest(), hard), start(l.ranked("ann", "14k"), hard), start(l.ranked("bo", "30k"), 0)},
			[]string{cpurank.Easy.String(), cpurank.Hard.String(), "14k", "25k"})
	})
}

func TestARetryNeitherStartsAGameNorUndoesAStep(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.lobby().guest()
		for _, c := range []struct{ id, named, after string }{{"one", "12k", "13k"}, {"two", "", "14k"}} {
			r := following(c.named)
			r.RequestId = c.id
			id := ann.open(r)
			ann.resign(id)
			equal(w, "the retry's match, and the rank", []string{ann.open(r), ann.cpuRank()}, []string{id, c.after})
		}
	})
}

func TestEachGameIsOneStepWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 4, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		ann := l.guest()
		for _, id := range []string{ann.open(following("12k")), ann.open(following(""))} {
			ann.resign(id)
		}
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(time.Second)
		stop()
		l.run()
		heal()
		faulty.wake()
		heal()
		equal(w, "the rank after two losses", ann.cpuRank(), "14k")
	})
}

func TestTheFollowedRankIsPrivateExportedAndDeleted(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann := l.guest()
		id := ann.open(following("12k"))
		equal(w, "what another sees", must.Answer(l.guest().GetAccount(w.Context(), &lobbyv1.GetAccountRequest{Id: ann.id}))(w).GetCpuRank(), "")
		export := must.Answer(ann.ExportOwnData(w.Context(), &lobbyv1.ExportOwnDataRequest{}))(w)
		equal(w, "her export", export.GetData().GetCpuRank(), "12k")
		if sgf := export.GetGames()[0].GetSgf(); !strings.Contains(sgf, "WR[12k]") {
			w.Errorf("the record lacks the CPU's rank: %s", sgf)
		}

		// Deletion resigns the game, which must not bring a rank back.
		must.Answer(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		heal()
		equal(w, "her game is kept", w.holds("match", id), false)
		var kept stored.Account
		must.Answer(0, store.Unmarshal(must.Answer(w.store.Get(w.Context(), account.Key(ann.id)))(w).Value, &kept))(w)
		equal(w, "what is kept", kept.GetCpuRank(), "")
	})
}
