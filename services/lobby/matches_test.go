package lobby_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

const solo = matchv1.Mode_MODE_SOLO

func (p *player) listed(r *lobbyv1.ListMatchesRequest) []string {
	p.Helper()
	return ids(must.Answer(p.ListMatches(p.Context(), r))(p).GetMatches())
}

func TestTheCatalogueTellsTheTruthAboutMatches(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.replica(&fuse{}, func(c *lobby.Config) { c.Unlimited = true })
		ann, game := l.guest(), must.Answer(l.visitor().GetGame(w.Context(), &lobbyv1.GetGameRequest{Id: "go"}))(w).GetGame()
		equal(w, "the list", must.Answer(l.visitor().ListGames(w.Context(), &lobbyv1.ListGamesRequest{}))(w).GetGames(), []*lobbyv1.Game{game})
		refused(ann.GetGame(w.Context(), &lobbyv1.GetGameRequest{Id: "chess"}))(w, apiv1.Reason_NOT_FOUND)
		check := func(request *lobbyv1.CreateMatchRequest, option, want string) *matchv1.Match {
			m := ann.match(ann.open(request))
			got := fmt.Sprint(map[string]any{
				"boardSize": m.GetBoardSize(), "rules": m.GetRules(), "cpuLevel": m.GetCpuLevel(), "logLevel": m.GetYou().GetLogLevel(),
				"color": m.GetYou().GetColor(), "handicap": m.GetHandicap(), "freeHandicap": m.GetFreeHandicap(), "koRule": m.GetKoRule(),
				"cpuRank": m.GetCpuRank(), "cpuFollows": m.GetCpuFollows(),
			}[option])
			if got != want && want != "COLOR_RANDOM" && want != "KO_RULE_UNSPECIFIED" && want != "" {
				w.Errorf("%v gives %s %s, want %s", request, option, got, want)
			}
			return m
		}
		equal(w, "the modes", len(game.GetModes()), 2)
		equal(w, "the first options", ids(game.GetOptions())[:5], []string{"boardSize", "rules", "cpuLevel", "logLevel", "color"})
		for _, option := range game.GetOptions() {
			for _, mode := range game.GetModes() {
				m := check(&lobbyv1.CreateMatchRequest{Mode: mode.GetMode()}, option.GetId(), mode.GetDefaults()[option.GetId()])
				equal(w, "the mode's clock", m.GetTimeControl(), mode.GetTimeControl())
			}
			for _, value := range option.GetValues() {
				request, text := &lobbyv1.CreateMatchRequest{}, fmt.Sprintf("{%q: %q}", option.GetId(), value.GetValue())
				switch option.GetId() {
				case "freeHandicap":
					text = `{"handicap": 2, "freeHandicap": ` + value.GetValue() + `}`
				case "cpuFollows":
					text = `{"mode": "MODE_SOLO", "cpuFollows": ` + value.GetValue() + `}`
				}
				if err := protojson.Unmarshal([]byte(text), request); err != nil {
					w.Fatal(err)
				}
				check(request, option.GetId(), value.GetValue())
			}
		}
	})
}

func TestTheCatalogueTellsWhatBoardsAndRulesAllow(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.replica(&fuse{}, func(c *lobby.Config) { c.Unlimited = true }).account("ann")
		game := must.Answer(ann.GetGame(w.Context(), &lobbyv1.GetGameRequest{Id: "go"}))(w).GetGame()
		takes := func(r *lobbyv1.CreateMatchRequest) bool { return reason(ann.CreateMatch(w.Context(), r)) == 0 }
		equal(w, "the sizes and rule sets", []int{len(game.GetBoardSizes()), len(game.GetRuleSets())}, []int{15, 5})
		for _, b := range game.GetBoardSizes() {
			size, fixed, free := b.GetSize(), b.GetMaxHandicap(), b.GetMaxFreeHandicap()
			equal(w, fmt.Sprint("what is taken at size ", size), []bool{
				takes(&lobbyv1.CreateMatchRequest{BoardSize: size, Handicap: fixed}),
				takes(&lobbyv1.CreateMatchRequest{BoardSize: size, Handicap: fixed + 1}),
				takes(&lobbyv1.CreateMatchRequest{BoardSize: size, Handicap: free, FreeHandicap: true}),
				takes(&lobbyv1.CreateMatchRequest{BoardSize: size, Handicap: free + 1, FreeHandicap: true}),
				takes(&lobbyv1.CreateMatchRequest{BoardSize: size, Rated: true}),
			}, []bool{true, false, true, false, b.GetRatable()})
		}
		equal(w, "the open matches of size 7", len(ann.listed(&lobbyv1.ListMatchesRequest{BoardSize: 7})), 2)
		for _, set := range game.GetRuleSets() {
			even := ann.match(ann.open(&lobbyv1.CreateMatchRequest{Rules: set.GetRules()}))
			uneven := ann.match(ann.open(&lobbyv1.CreateMatchRequest{Rules: set.GetRules(), Handicap: 2}))
			equal(w, set.GetName(), []any{even.GetKomi(), uneven.GetKomi(), even.GetKoRule()}, []any{set.GetKomi(), set.GetHandicapKomi(), set.GetKoRule()})
		}
	})
}

func TestARetryOpensTheSameMatch(t *testing.T) {
	inBubble(t, func(w *world) {
		one, other := w.idleLobby(), w.idleLobby()
		ann, request := one.guest(), &lobbyv1.CreateMatchRequest{RequestId: "1", Private: true}
		first := must.Answer(ann.CreateMatch(w.Context(), request))(w)
		equal(w, "the retry", must.Answer(other.as(ann.session).CreateMatch(w.Context(), request))(w), first)
		equal(w, "her matches", ann.unfinished(), []string{first.GetMatch().GetId()})
		refused(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{RequestId: "1", BoardSize: 9}))(w, apiv1.Reason_REQUEST_ID_REUSED)
		if one.guest().open(request) == first.GetMatch().GetId() {
			w.Error("another player's requestId gave her match")
		}
	})
}

func TestOfManyJoinersOneGetsTheSeat(t *testing.T) {
	onBothStores(t, func(w *world) {
		replicas := []*replica{w.idleLobby(), w.idleLobby()}
		host := replicas[0].guest()
		join := &lobbyv1.JoinMatchRequest{Id: host.open(&lobbyv1.CreateMatchRequest{})}
		refused(host.JoinMatch(w.Context(), join))(w, apiv1.Reason_OWN_MATCH)
		joiners, reasons := make([]*player, 6), make([]apiv1.Reason, 6)
		for i := range joiners {
			joiners[i] = replicas[i%2].guest()
		}
		together(len(joiners), func(i int) { reasons[i] = reason(joiners[i].JoinMatch(w.Context(), join)) })
		winner := slices.Index(reasons, 0)
		for i, joiner := range joiners {
			if i != winner {
				equal(w, "a loser's answer", reasons[i], apiv1.Reason_MATCH_FULL)
				equal(w, "a loser's matches", joiner.unfinished(), nil)
			}
		}
		must.Answer(joiners[winner].JoinMatch(w.Context(), join))(w)
		equal(w, "the winner's matches", joiners[winner].unfinished(), []string{join.GetId()})
	})
}

func TestTheListShowsPublicOpenMatches(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo, visitor := l.guest(), l.guest(), l.visitor()
		open := func(r *lobbyv1.CreateMatchRequest) string {
			time.Sleep(time.Second)
			return ann.open(r)
		}
		small, japanese := open(&lobbyv1.CreateMatchRequest{BoardSize: 9}), open(&lobbyv1.CreateMatchRequest{Rules: gamev1.Rules_RULES_JAPANESE})
		private, alone := open(&lobbyv1.CreateMatchRequest{Private: true}), open(&lobbyv1.CreateMatchRequest{Mode: solo})
		cancelled, withCPU := open(&lobbyv1.CreateMatchRequest{}), open(&lobbyv1.CreateMatchRequest{Color: lobbyv1.Color_COLOR_BLACK})
		refused(bo.CancelMatch(w.Context(), &lobbyv1.CancelMatchRequest{Id: cancelled}))(w, apiv1.Reason_NOT_THE_HOST)
		refused(bo.AddCpu(w.Context(), &lobbyv1.AddCpuRequest{Id: withCPU}))(w, apiv1.Reason_NOT_THE_HOST)
		refused(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: private}))(w, apiv1.Reason_NOT_FOUND)
		must.Answer(ann.CancelMatch(w.Context(), &lobbyv1.CancelMatchRequest{Id: cancelled}))(w)
		must.Answer(ann.AddCpu(w.Context(), &lobbyv1.AddCpuRequest{Id: withCPU}))(w)

		equal(w, "the list", visitor.listed(&lobbyv1.ListMatchesRequest{}), []string{japanese, small})
		equal(w, "by size", visitor.listed(&lobbyv1.ListMatchesRequest{BoardSize: 9}), []string{small})
		equal(w, "by rules", visitor.listed(&lobbyv1.ListMatchesRequest{Rules: gamev1.Rules_RULES_JAPANESE}), []string{japanese})
		equal(w, "rated", visitor.listed(&lobbyv1.ListMatchesRequest{Rated: new(true)}), nil)
		equal(w, "in progress", visitor.listed(&lobbyv1.ListMatchesRequest{InProgress: true}), []string{withCPU})
		equal(w, "her own", ann.unfinished(), []string{withCPU, alone, private, japanese, small})
		equal(w, "her history", ann.history(ann), nil)

		first := must.Answer(ann.ListOwnMatches(w.Context(), &lobbyv1.ListOwnMatchesRequest{PageSize: 3}))(w)
		second := must.Answer(ann.ListOwnMatches(w.Context(), &lobbyv1.ListOwnMatchesRequest{PageSize: 2, PageToken: first.GetNextPageToken()}))(w)
		equal(w, "her last page", append(ids(second.GetMatches()), second.GetNextPageToken()), []string{japanese, small, ""})
		refused(ann.ListOwnMatches(w.Context(), &lobbyv1.ListOwnMatchesRequest{PageToken: "junk"}))(w, apiv1.Reason_INVALID_ARGUMENT)
	})
}

func TestTheOptionsReachTheMatch(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.idleLobby().guest()
		empty := slices.Repeat([]string{strings.Repeat(".", 9)}, 9)
		m := ann.match(ann.open(&lobbyv1.CreateMatchRequest{BoardSize: 9, Handicap: 1}))
		equal(w, "the board at handicap 1", m.GetBoard().GetRows(), empty)
		equal(w, "komi at handicap 1", m.GetKomi(), 0.5)

		position := &gamev1.Position{Board: &gamev1.Board{Rows: append([]string{"XO......."}, empty[1:]...)}, ToMove: gamev1.Color_COLOR_WHITE}
		m = ann.match(ann.open(&lobbyv1.CreateMatchRequest{
			Mode: solo, Color: lobbyv1.Color_COLOR_WHITE, StartPosition: position, Komi: new(float32(0)), KoRule: gamev1.KoRule_KO_RULE_POSITIONAL_SUPERKO,
		}))
		equal(w, "the start", &gamev1.Position{Board: m.GetBoard(), ToMove: m.GetToMove()}, position)
		equal(w, "komi and ko", []any{m.GetKomi(), m.GetKoRule()}, []any{float32(0), gamev1.KoRule_KO_RULE_POSITIONAL_SUPERKO})
		refused(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{BoardSize: 20}))(w, apiv1.Reason_INVALID_ARGUMENT)
		refused(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{Rated: true}))(w, apiv1.Reason_RATED_MATCH)
	})
}

func TestAPlayerHasTwentyMatchesOpenAtMost(t *testing.T) {
	inBubble(t, func(w *world) {
		replicas := []*replica{w.idleLobby(), w.idleLobby()}
		ann := replicas[0].guest()
		together(30, func(i int) {
			_, _ = replicas[i%2].as(ann.session).CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{})
		})
		open := len(ann.listed(&lobbyv1.ListMatchesRequest{PageSize: 100}))
		if open > 20 {
			w.Fatalf("calls that came together opened %d matches", open)
		}
		bo := replicas[0].guest()
		for i := range 20 {
			bo.open(&lobbyv1.CreateMatchRequest{RequestId: strconv.Itoa(i)})
		}
		refused(bo.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{}))(w, apiv1.Reason_LIMIT_REACHED)
		bo.open(&lobbyv1.CreateMatchRequest{Mode: solo})
		must.Answer(bo.CancelMatch(w.Context(), &lobbyv1.CancelMatchRequest{Id: bo.open(&lobbyv1.CreateMatchRequest{RequestId: "0"})}))(w)
		bo.open(&lobbyv1.CreateMatchRequest{})
		w.replica(&fuse{}, func(c *lobby.Config) { c.Unlimited = true }).as(bo.session).open(&lobbyv1.CreateMatchRequest{})
	})
}

func TestAPlayerHasTwoHundredUnfinishedMatchesAtMost(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.guest(), l.guest()
		var last string
		for range 200 {
			last = ann.open(&lobbyv1.CreateMatchRequest{Mode: solo, BoardSize: 9})
		}
		join := &lobbyv1.JoinMatchRequest{Id: bo.open(&lobbyv1.CreateMatchRequest{})}
		refused(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{Mode: solo}))(w, apiv1.Reason_LIMIT_REACHED)
		refused(ann.JoinMatch(w.Context(), join))(w, apiv1.Reason_LIMIT_REACHED)
		refused(ann.CreateTicket(w.Context(), &lobbyv1.CreateTicketRequest{}))(w, apiv1.Reason_LIMIT_REACHED)
		refused(ann.AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: bo.challenge(ann)}))(w, apiv1.Reason_LIMIT_REACHED)
		ann.resign(last)
		for range 2 {
			must.Answer(ann.JoinMatch(w.Context(), join))(w)
		}
	})
}

func TestAMatchReachesItsHostsListAfterACrash(t *testing.T) {
	atEveryWrite(t, 2, func(w *world, faulty *replica, writes int) {
		ann := w.lobby().guest()
		faulty.arm(writes)
		go func() { _, _ = faulty.as(ann.session).CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{}) }()
		time.Sleep(time.Second)
		listed := ann.listed(&lobbyv1.ListMatchesRequest{})
		equal(w, "her matches", ann.unfinished(), listed)
		equal(w, "whether the match was made", len(listed) == 1, writes > 0)
	})
}
