package server_test

import (
	"crypto/rand"
	"encoding/base64"
	"strings"
	"time"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
)

const (
	emptyBoard = `{"rows": [".........", ".........", ".........", ".........", ".........", ".........", ".........", ".........", "........."]}`
	private    = `"private": true`
)

// scene makes what the $words of one request stand for.
type scene struct {
	*cast
	opponent      caller
	code, message string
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

func (s *scene) chatted() string {
	id := s.then("SendMessage", `, "text": "hi"`)
	s.message = s.owner.do("match.v1.MatchService/ListMessages", `{"id": %q}`, id).(*matchv1.ListMessagesResponse).GetMessages()[0].GetId()
	return id
}

// resetCode is for an account of its own, since using it ends every login.
func (s *scene) resetCode() string {
	id := logIn(s.owner.t, s.server, s.make("unique")).GetAccount().GetId()
	return s.service.do("lobby.v1.ModerationService/ResetPassword", `{"id": %q}`, id).(*lobbyv1.ResetPasswordResponse).GetResetCode()
}

// review returns the review of a match, once it is done.
func (s *scene) review() string {
	id := s.make("finished")
	s.owner.do("match.v1.MatchService/GetReview", `{"id": %q}`, id)
	return s.owner.do("match.v1.ReviewService/CreateMatchReview", `{"id": %q}`, id).(*matchv1.GameReviewResponse).GetReview().GetId()
}

// shared returns a board with one move, which the opponent has joined.
func (s *scene) shared() string {
	const boards = "study.v1.BoardService/"
	b := s.owner.do(boards+"CreateBoard", `{"boardSize": 9}`).(*studyv1.BoardResponse).GetBoard()
	s.code = b.GetInviteCode()
	s.owner.do(boards+"AddNode", `{"id": %q, "parent": "0", "point": "E5"}`, b.GetId())
	s.owner.do(boards+"UpdateBoard", `{"id": %q, "leaderId": %q}`, b.GetId(), b.GetOwnerId())
	s.opponent.do(boards+"JoinBoard", `{"id": %q, "inviteCode": %q}`, b.GetId(), s.code)
	return b.GetId()
}

// blunder returns the review of a file in which Black opens in the corner, once it is done.
func (s *scene) blunder() string {
	for {
		answer := s.owner.do("match.v1.ReviewService/CreateReview", `{"file": {"data": %q}}`, base64.StdEncoding.EncodeToString([]byte("(;SZ[7]KM[7];B[aa])")))
		if review := answer.(*matchv1.GameReviewResponse).GetReview(); review.GetDone() {
			return review.GetId()
		}
		time.Sleep(time.Second)
	}
}

func (s *scene) mistake() string {
	answer := s.owner.do("study.v1.ProblemService/AddOwnMistakes", `{"reviewId": %q, "color": "COLOR_BLACK"}`, s.blunder())
	return answer.(*studyv1.AddOwnMistakesResponse).GetProblems()[0].GetId()
}

func (s *scene) problemSet() string {
	answer := s.owner.do("study.v1.ProblemService/CreateProblemSet", `{"file": {"data": "KDtCW2FhXSk="}}`)
	return answer.(*studyv1.ProblemSetResponse).GetProblemSet().GetId()
}

func (s *scene) make(word string) string {
	return map[string]func() string{
		"unique":   func() string { return strings.ToLower(rand.Text()) },
		"password": func() string { return password },
		"owner":    s.owner.GetAccount().GetId,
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
		"open":         func() string { return s.match(s.owner.open(private)) },
		"listed":       func() string { return s.match(s.owner.open(`"private": false`)) },
		"solo":         func() string { return s.match(s.owner.open(`"mode": "MODE_SOLO"`)) },
		"public":       func() string { return s.match(s.owner.begin(s.opponent, `"private": false`)) },
		"playing":      func() string { return s.match(s.owner.begin(s.opponent, private, "E5", "C3")) },
		"counting":     func() string { return s.match(s.owner.begin(s.opponent, private, "pass", "pass")) },
		"finished":     func() string { return s.then("Resign", "") },
		"pauseAsked":   func() string { return s.then("Pause", "") },
		"chatted":      s.chatted,
		"review":       s.review,
		"message":      func() string { return s.message },
		"player":       func() string { return s.player("").GetAccount().GetId() },
		"staff":        func() string { return s.player("ROLE_MODERATOR").GetAccount().GetId() },
		"key":          func() string { return s.key("FEED").GetSecret() },
		"keyId":        func() string { return s.key("FEED").GetKey().GetId() },
		"matchesKeyId": func() string { return s.key("MATCHES").GetKey().GetId() },
		"resetCode":    s.resetCode,
		"arranged": func() string {
			answer := s.service.do("lobby.v1.LobbyService/ArrangeMatch", `{"blackId": %q, "whiteId": %q, "startTime": %q}`,
				s.owner.GetAccount().GetId(), s.opponent.GetAccount().GetId(), time.Now().Add(time.Hour).Format(time.RFC3339))
			return answer.(*lobbyv1.ArrangeMatchResponse).GetMatch().GetId()
		},
		"report": func() string {
			answer := s.owner.do("lobby.v1.ModerationService/CreateReport", `{"accountId": %q, "reason": "rude"}`, s.opponent.GetAccount().GetId())
			return answer.(*lobbyv1.CreateReportResponse).GetId()
		},
		"tournament": func() string {
			answer := s.owner.do("tournament.v1.TournamentService/CreateTournament", `{"name": "Cup", "system": "SYSTEM_SWISS", "rounds": 1}`).ProtoReflect()
			made := answer.Get(answer.Descriptor().Fields().ByName("tournament")).Message()
			return made.Get(made.Descriptor().Fields().ByName("id")).String()
		},
		"problemSet": s.problemSet,
		"blunder":    s.blunder,
		"mistake":    s.mistake,
		"shared":     s.shared,
		"opponent":   s.opponent.GetAccount().GetId,
		"undoAsked":  func() string { return s.then("RequestUndo", `, "moveNumber": 1`) },
	}[word]()
}
