package webtest

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/getkin/kin-openapi/openapi3filter"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/api/policy"
)

const password = "correct horse"

func TestEveryRouteAnswersAsTheDocumentSays(t *testing.T) {
	// These take minutes, so they have a server of their own in fake time.
	var waiting *contract
	synctest.Test(t, func(t *testing.T) {
		waiting = newContract(t, servertest.Start(t))
		tourAbsence(waiting)
	})
	provider, idToken := startProvider(t)
	s := servertest.Start(t, provider)
	c := newContract(t, s)
	c.succeeded = waiting.succeeded
	admin := tourKeys(c, s.Auth.ServiceToken())
	afterGames := tourFeed(c, admin)
	ann := c.call("", "createAccount", fields{"name": "ann", "password": password}).at("accessToken")
	guest := c.call("", "createGuestSession", nil).at("accessToken")
	bo := c.call(guest, "registerGuest", fields{"name": "bo", "password": password}).at("accessToken")

	inbox := c.watch(ann, "watchPlayer", fields{"ticket": c.call(ann, "createStreamTicket", nil).at("ticket")})
	inbox("snapshot")
	tourCatalogue(c)
	tourAccount(c)
	tourLobby(c, ann)
	tourSolo(c, ann)
	tourOnlineGame(c, ann, bo)
	tourPairing(c, ann, bo)
	tourEngine(c, admin)
	tourSiteLogins(c, admin, idToken)
	tourArrangedMatch(c, admin, ann, bo)
	tourModeration(c, admin, ann)
	tourTournament(c, admin, ann, bo)
	tourBoards(c, admin, ann, bo)
	tourProblems(c, admin, ann, bo)
	afterGames()
	c.watch(admin, "downloadBackup", nil)("data")
	inbox("ticket")
	inbox("finished")

	for _, method := range policy.Methods() {
		name := string(method.Name())
		operation := strings.ToLower(name[:1]) + name[1:]
		if proto.HasExtension(method.Options(), annotations.E_Http) && c.routes[operation] == nil {
			t.Errorf("the document lacks %s", operation)
		}
	}
	for operation := range c.routes {
		if !c.succeeded[operation] {
			t.Errorf("this test never calls %s", operation)
		}
	}
}

func tourCatalogue(c *contract) {
	for _, operation := range []string{"getTime", "listPresets", "listGames"} {
		c.call("", operation, nil)
	}
	c.call("", "getGame", fields{"id": "go"})
}

func tourAccount(c *contract) {
	credentials := fields{"name": "cy", "password": password}
	id := c.call("", "createAccount", credentials).at("account.id")
	session := c.call("", "createSession", credentials)
	session = c.call("", "refreshSession", fields{"refreshToken": session.at("refreshToken")})
	token := session.at("accessToken")
	c.call("", "getAccount", fields{"id": id})
	c.call("", "lookUpAccount", fields{"name": "CY"})
	c.call(token, "getOwnAccount", nil)
	c.call(token, "renameOwnAccount", fields{"name": "cyril"})
	c.call(token, "setStartingRank", fields{"rank": "12k"})
	for _, operation := range []string{"startVacation", "getVacation", "endVacation", "setAutoVacation"} {
		c.call(token, operation, nil)
	}
	made := c.call(token, "createApiToken", fields{"label": "engine", "password": password})
	c.call("", "exchangeApiToken", fields{"apiToken": made.at("secret")})
	c.call(token, "listApiTokens", nil)
	c.call(token, "revokeApiToken", fields{"id": made.at("apiToken.id")})
	session = c.call(token, "changePassword", fields{"password": password, "newPassword": "battery staple"})
	c.call(session.at("accessToken"), "deleteAccount", fields{"password": "battery staple"})
	c.call("", "endSession", fields{"refreshToken": session.at("refreshToken")})
}

func tourLobby(c *contract, host string) {
	lobby := c.watch("", "watchLobby", nil)
	lobby("snapshot")
	match := fields{"id": c.call(host, "createMatch", nil).at("match.id")}
	lobby("opened")
	c.call("", "listMatches", fields{"boardSize": 19, "rules": "RULES_CHINESE", "rated": false})
	c.call(host, "listOwnMatches", nil)
	c.call(host, "cancelMatch", match)
	lobby("closed")

	canadian := fields{"canadian": fields{"main": "60s", "stones": 5, "period": "30s"}}
	c.call(host, "addCpu", fields{"id": c.call(host, "createMatch", fields{"private": true, "timeControl": canadian}).at("match.id")})
}

func tourSolo(c *contract, player string) {
	id := c.call(player, "createMatch", fields{"mode": "MODE_SOLO", "boardSize": 9, "cpuLevel": "CPU_LEVEL_EASY"}).at("match.id")
	match := fields{"id": id}
	events := c.watch(player, "watchMatch", fields{"id": id, "includePrivate": true, "Accept": "text/event-stream"})
	events("snapshot")
	c.call(player, "updateSeat", fields{"id": id, "logLevel": "LOG_LEVEL_DETAILED"})
	c.call(player, "addNote", fields{"id": id, "text": "a note"})
	for _, operation := range []string{"getHint", "getEstimate", "listLegalMoves", "resign", "rematch"} {
		c.call(player, operation, match)
	}
	last := events("finished")

	resumed := c.request(player, "watchMatch", fields{"id": id, "Last-Event-ID": last.at("seq"), "Accept": "text/event-stream"})
	if status, _ := c.send(resumed); status != http.StatusNoContent {
		c.t.Errorf("a stream resumed at the end of the match answers %d", status)
	}
}

func tourOnlineGame(c *contract, black, white string) {
	byoyomi := fields{"byoyomi": fields{"main": "600s", "periods": 3, "period": "30s"}}
	id := c.call(black, "createMatch", fields{"boardSize": 9, "color": "COLOR_BLACK", "timeControl": byoyomi}).at("match.id")
	match := fields{"id": id}
	play := func(first, second, moves string) {
		for i, point := range strings.Fields(moves) {
			c.call([]string{first, second}[i%2], "playMove", fields{"id": id, "point": point})
		}
	}
	c.call(white, "joinMatch", match)
	play(black, white, "A2 A1 B1 G7")
	for _, accept := range []bool{false, true} {
		c.call(white, "requestUndo", fields{"id": id, "moveNumber": 4})
		c.call(black, "answerUndo", fields{"id": id, "accept": accept})
	}
	for _, operation := range []string{"pause", "unpause"} {
		c.call(black, operation, match)
		c.call(white, operation, match)
	}
	c.call(black, "sendMessage", fields{"id": id, "text": "Hello."})
	play(white, black, "C7 pass pass")
	c.call(white, "resume", match)
	play(black, white, "pass pass")
	c.call(black, "mark", fields{"id": id, "deadStones": []string{"A2"}})
	version, err := strconv.Atoi(c.call(black, "mark", fields{"id": id, "deadStones": []string{"C7"}}).at("match.scoring.markingVersion"))
	must.Succeed(c.t, err)
	for _, player := range []string{black, white} {
		c.call(player, "confirm", fields{"id": id, "markingVersion": version})
	}

	c.watch("", "watchMatch", fields{"id": id, "after": 0})("finished")
	for _, operation := range []string{"getMatch", "listLog", "listMessages", "getPosition", "getPicture"} {
		c.call("", operation, match)
	}
	c.call(black, "getReview", match)
	review := c.call(white, "createMatchReview", match).at("review.id")
	c.call(white, "listOwnReviews", fields{"pageSize": 5})
	c.call("", "getGameReview", fields{"id": review, "ownership": true})
	c.call(white, "createReview", fields{"file": string(c.call("", "exportReviewSgf", fields{"id": review}))})
	c.call("", "parseRecords", fields{"file": string(c.call("", "exportSgf", match))})
	c.call(black, "declineChallenge", fields{"id": c.call(white, "rematch", match).at("challenge.id")})
}

func tourPairing(c *contract, ann, bo string) {
	ticket := fields{"id": c.call(ann, "createTicket", fields{"speed": "SPEED_BLITZ"}).at("ticket.id")}
	c.call(ann, "getTicket", ticket)
	c.call(ann, "cancelTicket", ticket)

	slow := fields{"color": "COLOR_WHITE", "timeControl": fields{"perTurn": fields{"limit": "86400s"}}, "minRank": "30k", "maxRank": "9d"}
	planned := c.call(ann, "createMatch", slow).at("match.id")
	c.call(bo, "joinMatch", fields{"id": planned})
	c.call(ann, "planMoves", fields{"id": planned, "lines": []fields{{"points": []string{"D4", "Q16"}}}})

	offer := fields{"opponentName": "bo", "rated": true, "color": "COLOR_BLACK"}
	c.call(ann, "cancelChallenge", fields{"id": c.call(ann, "createChallenge", offer).at("challenge.id")})
	challenge := fields{"id": c.call(ann, "createChallenge", offer).at("challenge.id")}
	c.call(bo, "listChallenges", nil)
	annID := c.call(bo, "getChallenge", challenge).at("challenge.challenger.id")
	id := c.call(bo, "acceptChallenge", challenge).at("match.id")
	c.call(ann, "playMove", fields{"id": id, "point": "D4", "moveNumber": 1})
	c.call(bo, "playMove", fields{"id": id, "point": "Q16", "requestId": "second move"})
	c.call(ann, "playMoveShort", fields{"id": id, "point": "D16"})
	c.call(bo, "playMove", fields{"id": id, "point": "Q4"})
	c.call("", "listCurrentMatches", fields{"id": annID})
	c.call(bo, "resign", fields{"id": id})
	testenv.Eventually(c.t, "the rated game on the leaderboard", func() bool {
		return c.call("", "listLeaderboard", nil).at("accounts.0.id") == annID
	})
	c.call("", "listHistory", fields{"id": annID})
	c.call("", "listRatings", fields{"id": annID})
	c.call(ann, "exportOwnData", nil)
	c.call("", "searchAccounts", fields{"prefix": "a"})
	c.call(bo, "blockAccount", fields{"id": annID})
	c.call(bo, "listBlocks", nil)
	c.call(bo, "unblockAccount", fields{"id": annID})
	c.call(bo, "listInbox", nil)
	c.call(bo, "markInboxRead", nil)
}

// tourAbsence ends a blitz game that White leaves in play, and an untimed one that White leaves in counting.
func tourAbsence(c *contract) {
	black, white := c.call("", "createGuestSession", nil).at("accessToken"), c.call("", "createGuestSession", nil).at("accessToken")
	leave := func(timeControl fields, moves string) (match fields) {
		match = fields{"id": c.call(black, "createMatch", fields{"boardSize": 9, "color": "COLOR_BLACK", "timeControl": timeControl}).at("match.id")}
		c.call(white, "joinMatch", match)
		for i, point := range strings.Fields(moves) {
			c.call([]string{black, white}[i%2], "playMove", fields{"id": match["id"], "point": point})
		}
		visit, err := c.client.Do(c.request(white, "watchMatch", match).Request)
		must.Succeed(c.t, err)
		_, err = visit.Body.Read(make([]byte, 1))
		must.Succeed(c.t, err)
		must.Succeed(c.t, visit.Body.Close())
		return match
	}
	blitz := leave(fields{"absolute": fields{"main": "180s"}}, "D4 F6")
	claimTime, err := time.Parse(time.RFC3339, c.watch(black, "watchMatch", blitz)("presence").at("presence.claimTime"))
	must.Succeed(c.t, err)
	time.Sleep(time.Until(claimTime))
	c.call(black, "claimWin", blitz)

	untimed := leave(fields{"none": fields{}}, "D4 F6 pass pass")
	version, err := strconv.Atoi(c.call(black, "getMatch", untimed).at("match.scoring.markingVersion"))
	must.Succeed(c.t, err)
	c.call(black, "confirm", fields{"id": untimed["id"], "markingVersion": version})
	time.Sleep(6 * time.Minute)
	c.call(black, "adjudicate", untimed)
}

func TestTheDocumentAndTheServerRefuseTheSameRequests(t *testing.T) {
	c := newContract(t, servertest.Start(t))
	token := c.call("", "createGuestSession", nil).at("accessToken")
	id := c.call(token, "createMatch", fields{"mode": "MODE_SOLO"}).at("match.id")
	refused := func(token, operation string, given fields, want int) {
		t.Helper()
		if openapi3filter.ValidateRequest(t.Context(), c.request(token, operation, given)) == nil {
			t.Errorf("the document allows %s with %.80v", operation, given)
		}
		if status, body := c.send(c.request(token, operation, given)); status != want {
			t.Errorf("%s with %.80v: %d %s", operation, given, status, body)
		}
	}
	refused(token, "createMatch", fields{"size": 9}, http.StatusBadRequest)
	refused(token, "createMatch", fields{"rules": "RULES_ING"}, http.StatusBadRequest)
	refused(token, "createMatch", fields{"timeControl": fields{"perTurn": fields{"limit": "5m"}}}, http.StatusBadRequest)
	refused(token, "sendMessage", fields{"id": id}, http.StatusBadRequest)
	refused(token, "sendMessage", fields{"id": id, "text": strings.Repeat("碁", 501)}, http.StatusBadRequest)
	refused(token, "requestUndo", fields{"id": id, "moveNumber": 0}, http.StatusBadRequest)
	refused(token, "listMatches", fields{"boardSize": 20}, http.StatusBadRequest)
	refused(token, "watchMatch", fields{"id": id, "after": -1}, http.StatusBadRequest)
	c.call(token, "sendMessage", fields{"id": id, "text": strings.Repeat("碁", 500)})

	for operation, route := range c.routes {
		if len(*route.Operation.Security) > 1 {
			continue
		}
		given := fields{}
		for _, parameter := range route.Operation.Parameters {
			if parameter.Value.In == "path" {
				given[parameter.Value.Name] = id
			}
		}
		refused("", operation, given, http.StatusUnauthorized)
	}
}
