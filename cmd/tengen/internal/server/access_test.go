package server_test

import (
	"cmp"
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

var letters = map[apiv1.Reason]string{
	apiv1.Reason_REASON_UNSPECIFIED: ".", apiv1.Reason_UNAUTHENTICATED: "U", apiv1.Reason_PERMISSION_DENIED: "D",
	apiv1.Reason_NOT_FOUND: "N", apiv1.Reason_NOT_A_PLAYER: "P", apiv1.Reason_NOT_THE_HOST: "H", apiv1.Reason_NOT_YOUR_TURN: "T",
	apiv1.Reason_OWN_MATCH: "W", apiv1.Reason_ACCOUNT_REQUIRED: "A", apiv1.Reason_BAD_CREDENTIALS: "C",
	apiv1.Reason_NO_UNDO_REQUEST: "R", apiv1.Reason_OPPONENT_PRESENT: "O", apiv1.Reason_WRONG_STATE: "S", apiv1.Reason_INVALID_ARGUMENT: "I",
	apiv1.Reason_SUSPENDED: "X", apiv1.Reason_NOT_CONFIGURED: "G", apiv1.Reason_CANNOT_ADJUDICATE: "J", apiv1.Reason_WRONG_PHASE: "F",
	apiv1.Reason_NAME_TAKEN: "K",
}

// The places of some callers in a row.
const (
	asSpectator = 2
	asModerator = 6
	callerCount = 15
)

// cast is the callers who outlast a row.
type cast struct {
	server         *servertest.Server
	owner, service caller
	// others follow the first six.
	others []caller
}

func newCast(t *testing.T, options ...servertest.Option) *cast {
	s := servertest.Start(t, options...)
	c := &cast{server: s, owner: logIn(t, s, "owner"), service: caller{t: t, conn: s.AsService()}}
	suspended := logIn(t, s, "")
	c.service.do("lobby.v1.ModerationService/SuspendAccount", `{"id": %q}`, suspended.GetAccount().GetId())
	c.others = []caller{c.player("ROLE_MODERATOR"), c.player("ROLE_ADMIN"), suspended}
	for _, scope := range []string{"SESSIONS", "FEED", "MATCHES", "ENGINE", "MODERATE", "ADMIN"} {
		c.others = append(c.others, c.withKey(c.key(scope)))
	}
	time.Sleep(5 * time.Second)
	return c
}

// player makes an account with a role, which may be empty, and no password to hash.
func (c *cast) player(role string) caller {
	id := rand.Text()
	logIn := func() *lobbyv1.Session {
		return c.service.do("lobby.v1.AccountService/CreateExternalSession", `{"externalId": %q, "name": %[1]q}`, id).(*lobbyv1.Session)
	}
	session := logIn()
	if role != "" {
		c.service.do("lobby.v1.ModerationService/SetRole", `{"id": %q, "role": %q}`, session.GetAccount().GetId(), role)
		session = logIn()
	}
	return caller{c.owner.t, rpc.WithToken(c.server.Conn(), session.GetAccessToken()), session}
}

func (c *cast) key(scope string) *lobbyv1.CreateKeyResponse {
	return c.service.do("lobby.v1.KeyService/CreateKey", `{"name": "a", "scopes": ["SCOPE_%s"]}`, scope).(*lobbyv1.CreateKeyResponse)
}

func (c *cast) withKey(key *lobbyv1.CreateKeyResponse) caller {
	return caller{t: c.owner.t, conn: rpc.WithToken(c.server.Conn(), key.GetSecret())}
}

// outcomes makes one call as each kind of caller, and spells the answers. A refused
// call changes nothing, so the next caller finds the same scene.
func (c *cast) outcomes(method, request string) (got string, errs []error) {
	t, s := c.owner.t, c.server
	var set *scene
	var filled string
	for i := range callerCount {
		if set == nil {
			set = &scene{cast: c, opponent: logIn(t, s, "")}
			filled = os.Expand(strings.ReplaceAll(request, "$code", "@code"), set.make)
		}
		var code string
		who := append([]caller{nobody(t, s), {}, {}, set.opponent, c.owner, c.service}, c.others...)[i]
		if who.conn == nil {
			who = logIn(t, s, "")
		}
		if i == asSpectator {
			code = set.code
		}
		_, err := who.try(method, strings.ReplaceAll(filled, "@code", code))
		got, errs = got+cmp.Or(letters[fault.ReasonOf(err)], "?"), append(errs, err)
		if err == nil && !reads.MatchString(method) {
			set = nil
			c.tidy(method)
		}
	}
	return got[:asModerator] + " " + got[asModerator:asModerator+3] + " " + got[asModerator+3:], errs
}

var reads = regexp.MustCompile(`/(Get|List|Watch|Inspect|Export)`)

// tidy keeps the owner within the limit on challenges.
func (c *cast) tidy(method string) {
	if !strings.Contains(method, "ChallengeService") {
		return
	}
	for _, sent := range c.owner.do("lobby.v1.ChallengeService/ListChallenges", "{}").(*lobbyv1.ListChallengesResponse).GetOutgoing() {
		c.owner.do("lobby.v1.ChallengeService/CancelChallenge", `{"id": %q}`, sent.GetId())
	}
}

// accessTables returns each service's table by the service's name.
func accessTables() map[string]string {
	tables := map[string]string{}
	for _, file := range must.Get(filepath.Glob("testdata/access/*.txt")) {
		tables[strings.TrimSuffix(filepath.Base(file), ".txt")] = string(must.Get(os.ReadFile(file)))
	}
	return tables
}

func TestEveryCallAsEveryCaller(t *testing.T) {
	tables := accessTables()
	synctest.Test(t, func(t *testing.T) {
		for _, method := range servedMethods(t) {
			service, name, _ := strings.Cut(nameOf(method), "/")
			if !regexp.MustCompile(`(?m)^\S{6} \S{3} \S{6} ` + name + ` `).MatchString(tables[service]) {
				t.Errorf("%s is not in testdata/access/%s.txt", name, service)
			}
		}
	})
	for service, table := range tables {
		t.Run(service, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) { checkTable(newCast(t), service, table) })
		})
	}
}

func checkTable(c *cast, service, table string) {
	for line := range strings.Lines(table) {
		row := strings.SplitN(line, " ", 5)
		if strings.TrimSpace(line) == "" || row[0] == "#" {
			continue
		}
		if got, errs := c.outcomes(service+"/"+row[3], row[4]); got != strings.Join(row[:3], " ") {
			c.owner.t.Errorf("got %s, want %s%q", got, line, errs)
		}
		if row[3] == "DeleteAccount" {
			c.others[0], c.others[1] = c.player("ROLE_MODERATOR"), c.player("ROLE_ADMIN")
		}
		if row[3] == "ChangePassword" {
			session := c.service.do("lobby.v1.AccountService/CreateSession", `{"name": "owner", "password": %q}`, password).(*lobbyv1.Session)
			c.owner = caller{c.owner.t, rpc.WithToken(c.server.Conn(), session.GetAccessToken()), session}
		}
	}
}
