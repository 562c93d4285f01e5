package server_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// inLanguage is a connection for [caller.try], which makes every call as a stream.
type inLanguage struct {
	grpc.ClientConnInterface
	language words.Language
}

func (c inLanguage) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return c.ClientConnInterface.NewStream(metadata.AppendToOutgoingContext(ctx, rpc.LanguageHeader, c.language.String()), desc, method, options...)
}

func (c caller) reading(s *servertest.Server, language words.Language) caller {
	c.conn = rpc.WithToken(inLanguage{s.Conn(), language}, c.GetAccessToken())
	return c
}

var plainLetter = regexp.MustCompile(`[A-Za-z]`)

// wantPseudo fails on a text in the pseudo-language that has plain letters outside its values.
func wantPseudo(t *testing.T, text string, values map[string]string) {
	t.Helper()
	rest := text
	longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
	for _, value := range slices.SortedFunc(maps.Values(values), longestFirst) {
		if value == words.Verbatim("").ID {
			t.Errorf("%q has a part with no message: %v", text, values)
		}
		rest = strings.ReplaceAll(rest, value, "")
	}
	if text == "" || plainLetter.MatchString(rest) {
		t.Errorf("%q is not all translated; its values are %v", text, values)
	}
}

func wantPseudoFault(t *testing.T, err error) {
	t.Helper()
	refusal := fault.From(err)
	if refusal.Wording == nil {
		t.Fatalf("%v has no id", err)
	}
	for _, field := range refusal.Fields {
		wantPseudo(t, field.Description, field.Wording.Values)
	}
	if len(refusal.Fields) < 2 {
		wantPseudo(t, refusal.Message, refusal.Wording.Values)
	}
}

func TestTheCatalogueIsAllTranslated(t *testing.T) {
	s := servertest.Start(t)
	read := func(language words.Language) (texts []string) {
		game := logIn(t, s, "").reading(s, language).do("lobby.v1.CatalogueService/GetGame", `{"id": "go"}`).(*lobbyv1.GetGameResponse).GetGame()
		texts = append([]string{game.GetName(), game.GetDescription(), game.GetRules()}, game.GetTags()...)
		for _, option := range game.GetOptions() {
			texts = append(texts, option.GetName(), option.GetDescription())
			for _, value := range option.GetValues() {
				texts = append(texts, value.GetName())
			}
		}
		for _, mode := range game.GetModes() {
			texts = append(texts, mode.GetName(), mode.GetDescription())
		}
		for _, set := range game.GetRuleSets() {
			texts = append(texts, set.GetName())
		}
		for _, preset := range game.GetTimeControls() {
			texts = append(texts, preset.GetDescription())
		}
		return texts
	}
	for _, text := range read(words.Pseudo) {
		wantPseudo(t, text, nil)
	}
	for language, ranks := range map[words.Language][]string{
		words.English: {"20k (Easy)", "1d"}, "ja": {"1級", "1段"}, "ko": {"1급", "1단"}, "zh": {"1级", "1段"},
	} {
		if texts := read(language); !slices.Contains(texts, ranks[0]) || !slices.Contains(texts, ranks[1]) {
			t.Errorf("%v lacks %v in %v", language, ranks, texts)
		}
	}
}

func TestEveryMethodsRefusalsAreTranslated(t *testing.T) {
	methods := servedMethods(t)
	synctest.Test(t, func(t *testing.T) {
		s, refusals := servertest.Start(t), 0
		for _, method := range methods {
			guest := logIn(t, s, "").reading(s, words.Pseudo)
			service := caller{t: t, conn: rpc.WithToken(inLanguage{s.Conn(), words.Pseudo}, s.Auth.ServiceToken())}
			requests := []string{"{}"}
			if method.Input().Fields().ByName("id") != nil {
				requests = append(requests, `{"id": "0"}`)
			}
			for _, request := range requests {
				callers := []caller{guest}
				if strings.Contains(nameOf(method), "Moderation") || strings.Contains(nameOf(method), "Webhook") {
					callers = append(callers, service)
				}
				for _, c := range callers {
					if _, err := c.try(nameOf(method), request); err != nil {
						wantPseudoFault(t, err)
						refusals++
					}
				}
			}
		}
		if refusals < len(methods) {
			t.Errorf("only %d calls of %d methods were refused", refusals, len(methods))
		}
	})
}

func TestTheGatewaysRefusalsAreTranslated(t *testing.T) {
	s := servertest.Start(t)
	header := append(logIn(t, s, "").header(), "Accept-Language", "en-XA")
	for _, request := range [][3]string{
		{"GET", "/v1/nothing"},
		{"PUT", "/v1/matches"},
		{"GET", "/v1/matches?pageSize=x"},
		{"GET", "/v1/matches?boardSize=2"},
		{"GET", "/v1/matches?pageToken=x"},
		{"GET", "/v1/socket"},
		{"POST", "/v1/matches", `{`},
		{"POST", "/v1/matches", `{"size": 9}`},
		{"POST", "/v1/matches", `{"rules": "ing"}`},
		{"POST", "/v1/matches", `{"komi": 0.3}`},
		{"POST", "/v1/matches", `{"timeControl": {"perTurn": {"limit": "0s"}}}`},
		{"POST", "/v1/matches", `{"startPosition": {"board": {"rows": ["XO...", "O....", ".....", ".....", "....."]}}}`},
		{"POST", "/v1/records:parse", `(;SZ[9];B[aa];W[aa])`},
		{"POST", "/v1/records:parse", `(;SZ[99])`},
		{"POST", "/v1/reviews", `(;RU[Ing])`},
		{"POST", "/v1/reviews", `(;SZ[9];B[ba];W[ee];B[ab];W[aa])`},
	} {
		e := refusal(t, send(t, s, request[0], request[1], request[2], header...)) //nolint:bodyclose // refusal does
		wantPseudo(t, e.GetMessage(), e.GetMessageValues())
		for _, detail := range e.GetDetails() {
			wantPseudo(t, detail.GetDescription(), detail.GetMessageValues())
		}
	}
}

func TestLogsAndTheInboxAreTranslated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		ann, bob, service := logIn(t, s, "Ann"), logIn(t, s, "Bob"), caller{t: t, conn: s.AsService()}
		id := ann.begin(bob, `"logLevel": "LOG_LEVEL_DETAILED", "handicap": 1`, "A1", "A2").GetId()
		ann.refused(apiv1.Reason_OCCUPIED, "match.v1.MatchService/PlayMove", `{"id": %q, "point": "A2"}`, id)
		for i, point := range []string{"E5", "B1", "pass", "pass"} {
			[]caller{ann, bob}[i%2].do("match.v1.MatchService/PlayMove", `{"id": %q, "point": %q}`, id, point)
		}
		bob.do("match.v1.MatchService/SendMessage", `{"id": %q, "text": "thanks"}`, id)
		bob.do("match.v1.MatchService/Resign", `{"id": %q}`, id)
		log := func(language words.Language) []*matchv1.LogEntry {
			return ann.reading(s, language).do("match.v1.MatchService/ListLog", `{"id": %q}`, id).(*matchv1.ListLogResponse).GetEntries()
		}
		kinds := map[string]bool{}
		for _, entry := range log(words.Pseudo) {
			wantPseudo(t, entry.GetText(), entry.GetMessageValues())
			kinds[entry.GetKind()] = true
		}
		for _, kind := range []string{"created", "joined", "move", "moveTime", "atari", "refusal", "counting", "chat", "finished"} {
			if !kinds[kind] {
				t.Errorf("the log has no %s", kind)
			}
		}
		if got, want := log(words.English)[0].GetText(), "komi 0.5, Black first with no handicap stones;"; !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}

		bob.do("lobby.v1.ChallengeService/CreateChallenge", `{"opponentId": %q}`, ann.id())
		service.do(arrange, `{"blackId": %q, "whiteId": %q}`, ann.id(), bob.id())
		service.do("lobby.v1.ModerationService/RenameAccount", `{"id": %q, "name": "Robert"}`, bob.id())
		time.Sleep(5 * time.Second)
		inbox := func(language words.Language) (messages []string) {
			for _, item := range ann.reading(s, language).do("lobby.v1.InboxService/ListInbox", "{}").(*lobbyv1.Inbox).GetItems() {
				messages = append(messages, item.GetMessage())
			}
			return messages
		}
		for _, message := range inbox(words.Pseudo) {
			wantPseudo(t, message, map[string]string{"name": "Robert"})
		}
		if got, want := inbox("ja"), []string{"Robert さんとの対局が組まれました。", "Robert さんから対局の申し込みがありました。"}; !slices.Equal(got, want) {
			t.Errorf("the inbox is %q, want %q", got, want)
		}
	})
}

func TestEveryValueOfAWordedEnumHasATerm(t *testing.T) {
	for _, names := range []map[int32]string{gamev1.Color_name, gamev1.Rules_name, gamev1.CpuLevel_name, lobbyv1.ChallengeState_name} {
		for number, name := range names {
			if number != 0 && words.English.SayOr(&words.Message{ID: "term." + name}, "") == "" {
				t.Errorf("%s has no term", name)
			}
		}
	}
}

func TestWhatIsStoredIsReadInEachReadersLanguage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		ann := logIn(t, s, "Ann")
		japanese := must.Get(client.New(client.Config{Address: servertest.URL, HTTPClient: s.HTTP, Language: "ja"}))
		defer japanese.Close()
		japanese.SetSession(ann.Session)
		file := &httpbody.HttpBody{Data: []byte(`(;SZ[5]RU[Tibetan]KM[6.5];B[cc])`)}
		parsed := must.Get(japanese.Rules.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: file}))
		if got := parsed.GetRecords()[0].GetWarnings(); !slices.Equal(got, []string{"1行目: RU[Tibetan] はここでは扱えないルールです"}) {
			t.Errorf("the warnings are %q", got)
		}
		review := must.Get(japanese.Reviews.CreateReview(t.Context(), &matchv1.CreateReviewRequest{File: file})).GetReview()
		tournament := ann.do("tournament.v1.TournamentService/CreateTournament", `{"name": "Cup", "system": "SYSTEM_ROUND_ROBIN"}`).(*tournamentv1.TournamentResponse).GetTournament()
		ann.do("tournament.v1.TournamentService/CancelTournament", `{"id": %q}`, tournament.GetId())
		for language, want := range map[words.Language][]string{
			words.English: {"Line 1: RU[Tibetan] names no rule set that is known here.", "The director called it off."},
			"zh":          {"复盘采用日本规则。", "主办者取消了比赛。"},
		} {
			reader := ann.reading(s, language)
			reader.lists("match.v1.ReviewService/GetGameReview", fmt.Sprintf(`{"id": %q}`, review.GetId()), want[:1], nil)
			for _, method := range []string{"GetTournament", "WatchTournament"} {
				reader.lists("tournament.v1.TournamentService/"+method, fmt.Sprintf(`{"id": %q}`, tournament.GetId()), want[1:], nil)
			}
		}
	})
}

func TestASanctionGivesItsReasonAndItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		ann, service := logIn(t, s, "Ann"), caller{t: t, conn: s.AsService()}
		id := ann.begin(logIn(t, s, ""), private).GetId()
		want := func(reason apiv1.Reason, values map[string]string) {
			t.Helper()
			time.Sleep(2 * time.Second)
			_, err := ann.try("match.v1.MatchService/SendMessage", fmt.Sprintf(`{"id": %q, "text": "hi"}`, id))
			if fault.ReasonOf(err) != reason || !maps.Equal(fault.From(err).Wording.Values, values) {
				t.Errorf("got %v, want %v with %v", err, reason, values)
			}
		}
		until := time.Now().Add(time.Hour).UTC().Format(time.RFC3339)
		service.do("lobby.v1.ModerationService/SilenceAccount", `{"id": %q, "reason": "Spam", "duration": "3600s"}`, ann.id())
		want(apiv1.Reason_SILENCED, map[string]string{"reason": "Spam", "until": until})
		service.do("lobby.v1.ModerationService/SuspendAccount", `{"id": %q, "reason": "More spam"}`, ann.id())
		want(apiv1.Reason_SUSPENDED, map[string]string{"reason": "More spam"})
	})
}

func TestTheGoClientGetsWordsAndIdsOverBothProtocols(t *testing.T) {
	listener := bufconn.Listen(1 << 16)
	s := servertest.Start(t, func(c *servertest.Config) { c.GRPC = listener })
	dialer := grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) })
	for _, config := range []client.Config{
		{Language: "ja-JP", Address: servertest.URL, HTTPClient: s.HTTP},
		{Language: "ja-JP", Address: "memory:1,memory:1", DialOptions: []grpc.DialOption{dialer}},
	} {
		c := must.Get(client.New(config))
		t.Cleanup(func() { must.Succeed(t, c.Close()) })
		_, err := c.Accounts.CreateAccount(t.Context(), &lobbyv1.CreateAccountRequest{Name: strings.Repeat("a", 1000), Password: "short"})
		refusal := fault.From(err)
		if len(refusal.Fields) != 2 || refusal.Message != "名前: 256文字以内にしてください; パスワード: 8文字以上にしてください" {
			t.Fatalf("%s: %v", config.Address, err)
		}
		if f := refusal.Fields[1]; f.Description != "8文字以上にしてください" || f.Wording.ID != "field.minLength" || f.Wording.Values["min"] != "8" {
			t.Errorf("%s: %q is %#v", config.Address, f.Description, f.Wording)
		}

		c.SetSession(logIn(t, s, "").Session)
		korean := metadata.AppendToOutgoingContext(t.Context(), "accept-language", "ko")
		_, err = c.Lobby.CreateMatch(korean, &lobbyv1.CreateMatchRequest{BoardSize: 20})
		if want := "바둑판 크기: 5~19 사이여야 합니다(입력한 값: 20)"; fault.From(err).Message != want {
			t.Errorf("%s: got %v, want %q", config.Address, err, want)
		}
	}
}

func TestALimitIsNamed(t *testing.T) {
	s := servertest.Start(t)
	_, err := logIn(t, s, "Ann").try("lobby.v1.AccountService/StartVacation", `{"duration": "9999999s"}`)
	refusal := fault.From(err)
	want := map[string]string{"limit": "vacation", "max": "2592000", "seconds": "2592000"}
	if refusal.Reason != apiv1.Reason_LIMIT_REACHED || refusal.Message != "You have 30 days of vacation left." || !maps.Equal(refusal.Wording.Values, want) {
		t.Errorf("got %v with %#v", err, refusal.Wording)
	}
}
