package server_test

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tengen-go/tengen/internal/servertest"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

var letters = map[apiv1.Reason]string{
	apiv1.Reason_REASON_UNSPECIFIED: ".", apiv1.Reason_UNAUTHENTICATED: "U", apiv1.Reason_PERMISSION_DENIED: "D",
	apiv1.Reason_NOT_FOUND: "N", apiv1.Reason_NOT_A_PLAYER: "P", apiv1.Reason_NOT_THE_HOST: "H", apiv1.Reason_NOT_YOUR_TURN: "T",
	apiv1.Reason_OWN_MATCH: "W", apiv1.Reason_ACCOUNT_REQUIRED: "A", apiv1.Reason_BAD_CREDENTIALS: "C",
	apiv1.Reason_NO_UNDO_REQUEST: "R", apiv1.Reason_OPPONENT_PRESENT: "O", apiv1.Reason_WRONG_STATE: "S", apiv1.Reason_INVALID_ARGUMENT: "I",
}

const (
	emptyBoard = `{"rows": [".........", ".........", ".........", ".........", ".........", ".........", ".........", ".........", "........."]}`
	private    = `"private": true`
)

// scene makes what the $words of one request stand for.
type scene struct {
	owner, opponent caller
	code            string
}

func (s *scene) match(m *matchv1.Match) string {
	s.code = m.GetYou().GetInviteCode()
	return m.GetId()
}

// then starts a game, after which the owner makes a call on it.
func (s *scene) then(method, fields string) string {
	id := s.make("playing")
	s.owner.do("match.v1.MatchService/"+method, `{"id": %q %s}`, id, fields)
	return id
}

func (s *scene) apiToken() *lobbyv1.CreateApiTokenResponse {
	for _, old := range s.owner.do("lobby.v1.AccountService/ListApiTokens", "{}").(*lobbyv1.ListApiTokensResponse).GetApiTokens() {
		s.owner.do("lobby.v1.AccountService/RevokeApiToken", `{"id": %q}`, old.GetId())
	}
	return s.owner.do("lobby.v1.AccountService/CreateApiToken", `{"label": "a", "password": %q}`, password).(*lobbyv1.CreateApiTokenResponse)
}

func (s *scene) make(word string) string {
	return map[string]func() string{
		"unique":   func() string { return strings.ToLower(rand.Text()) },
		"password": func() string { return password },
		"owner":    s.owner.GetAccount().GetId,
		"code":     func() string { return s.code },
		"board":    func() string { return emptyBoard },
		"position": func() string { return `{"board": ` + emptyBoard + `}` },
		"refreshToken": func() string {
			return s.owner.do("lobby.v1.AccountService/CreateSession", `{"name": "owner", "password": %q}`, password).(*lobbyv1.Session).GetRefreshToken()
		},
		"apiToken":   func() string { return s.apiToken().GetSecret() },
		"apiTokenId": func() string { return s.apiToken().GetApiToken().GetId() },
		"challenge": func() string {
			answer := s.owner.do("lobby.v1.ChallengeService/CreateChallenge", `{"opponentId": %q}`, s.opponent.GetAccount().GetId())
			return answer.(*lobbyv1.ChallengeResponse).GetChallenge().GetId()
		},
		"ticket": func() string {
			return s.owner.do("lobby.v1.QuickMatchService/CreateTicket", `{"boardSize": 13}`).(*lobbyv1.TicketResponse).GetTicket().GetId()
		},
		"open":      func() string { return s.match(s.owner.open(private)) },
		"listed":    func() string { return s.match(s.owner.open(`"private": false`)) },
		"solo":      func() string { return s.match(s.owner.open(`"mode": "MODE_SOLO"`)) },
		"public":    func() string { return s.match(s.owner.begin(s.opponent, `"private": false`)) },
		"playing":   func() string { return s.match(s.owner.begin(s.opponent, private, "E5", "C3")) },
		"counting":  func() string { return s.match(s.owner.begin(s.opponent, private, "pass", "pass")) },
		"finished":  func() string { return s.then("Resign", "") },
		"undoAsked": func() string { return s.then("RequestUndo", `, "moveNumber": 1`) },
	}[word]()
}

// outcomes makes one call as each kind of caller, and spells the answers.
func outcomes(t *testing.T, s *servertest.Server, owner caller, method, request string) (got string, errs []error) {
	const spectator = 2
	for i := range 6 {
		scene := &scene{owner: owner, opponent: logIn(t, s, "")}
		filled := os.Expand(request, func(word string) string {
			if word == "code" && i != spectator {
				return ""
			}
			return scene.make(word)
		})
		guest := logIn(t, s, "")
		_, err := []caller{nobody(t, s), guest, guest, scene.opponent, owner, {t: t, conn: s.AsService()}}[i].try(method, filled)
		got, errs = got+letters[fault.ReasonOf(err)], append(errs, err)
	}
	return got, errs
}

func TestEveryCallAsEveryCaller(t *testing.T) {
	table := string(must(os.ReadFile("testdata/access.txt")))
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		for _, method := range servedMethods(t, s) {
			if !strings.Contains(table, " "+nameOf(method)+" ") {
				t.Errorf("%s is not in the table", nameOf(method))
			}
		}
		owner := logIn(t, s, "owner")
		for line := range strings.Lines(table) {
			row := strings.SplitN(line, " ", 3)
			if len(row) < 3 || row[0] == "#" {
				continue
			}
			if got, errs := outcomes(t, s, owner, row[1], row[2]); got != row[0] {
				t.Errorf("got %s, want %s%q", got, line, errs)
			}
			for _, c := range owner.do("lobby.v1.ChallengeService/ListChallenges", "{}").(*lobbyv1.ListChallengesResponse).GetOutgoing() {
				owner.do("lobby.v1.ChallengeService/CancelChallenge", `{"id": %q}`, c.GetId())
			}
		}
	})
}
