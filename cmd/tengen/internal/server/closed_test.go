package server_test

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

var loginPageNeeds = []string{"ListGames", "GetGame", "GetTime", "ListPresets"}

func closed(c *servertest.Config) { c.NoPublicReads = true }

func TestAClosedSiteAnswersOnlyMembers(t *testing.T) {
	for service, table := range accessTables() {
		var rows strings.Builder
		for line := range strings.Lines(table) {
			row := strings.SplitN(line, " ", 5)
			if len(row) < 5 || row[0] == "#" {
				continue
			}
			switch p := policy.Of("/tengen." + service + "/" + row[3]); {
			case p.Access != apiv1.Access_ACCESS_ANYONE:
			case p.WithoutLogin || slices.Contains(loginPageNeeds, row[3]):
				rows.WriteString(line)
			default:
				rows.WriteString("U" + line[1:])
			}
		}
		if rows.Len() > 0 {
			t.Run(service, func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) { checkTable(newCast(t, closed), service, rows.String()) })
			})
		}
	}
}

// events opens a stream through the gateway, and returns what reads it up to a line that
// has some text. That returns all that it has read, and fails the test at the stream's end.
func events(t *testing.T, client *http.Client, token, path string) (until func(text string) string) {
	t.Helper()
	request := must.Get(http.NewRequestWithContext(t.Context(), http.MethodGet, servertest.URL+path, nil))
	request.Header.Set("Accept", "text/event-stream")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response := must.Get(client.Do(request)) //nolint:bodyclose // when the test ends
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func(text string) string {
		t.Helper()
		defer time.AfterFunc(time.Minute, func() { _ = response.Body.Close() }).Stop()
		var read strings.Builder
		for lines.Scan() {
			if read.WriteString(lines.Text()); strings.Contains(lines.Text(), text) {
				return read.String()
			}
		}
		t.Fatalf("%s never sent %q, only %s", path, text, &read)
		return ""
	}
}

func TestALobbysFlagsCloseAndOpenTheOtherProcesses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := servertest.Start(t)
		id := logIn(t, first, "").begin(logIn(t, first, ""), `"private": false`).GetId()
		games := servertest.Start(t, servertest.On(first.Store), servertest.Only(servertest.Match, servertest.Rules, servertest.Bot))
		visitor, member := nobody(t, games), logIn(t, first, "")
		member.conn = rpc.WithToken(games.Conn(), member.GetAccessToken())
		stream := must.Get(matchv1.NewMatchServiceClient(games.Conn()).WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id}))
		must.Get(stream.Recv())

		servertest.Start(t, servertest.On(first.Store), closed)
		if _, err := stream.Recv(); fault.ReasonOf(err) != apiv1.Reason_UNAUTHENTICATED {
			t.Errorf("a visitor's stream got %v when the site closed", err)
		}
		visitor.refused(apiv1.Reason_UNAUTHENTICATED, "match.v1.MatchService/GetMatch", `{"id": %q}`, id)
		visitor.refused(apiv1.Reason_UNAUTHENTICATED, "rules.v1.RulesService/Setup", `{"boardSize": 9}`)
		member.do("match.v1.MatchService/GetMatch", `{"id": %q}`, id)

		servertest.Start(t, servertest.On(first.Store))
		time.Sleep(2 * time.Second)
		visitor.do("match.v1.MatchService/GetMatch", `{"id": %q}`, id)
	})
}

func TestProcessesWithNoStoreLearnFromTheLobbyThatTheSiteHasClosed(t *testing.T) {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	core := servertest.Start(t, func(c *servertest.Config) { c.GRPC = listener })
	id := logIn(t, core, "").begin(logIn(t, core, ""), `"private": false`).GetId()
	web := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	address := listener.Addr().String()
	edge := must.Get(server.Start(server.Config{
		Services: []server.Name{server.Gateway, server.Rules}, Auth: core.Auth, Logger: servertest.Logger(t), HTTP: web,
		Peers: map[server.Name]string{server.Lobby: address, server.Match: address, server.Clock: address},
	}))
	t.Cleanup(edge.Close)
	transport := &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, web.Addr().String())
	}}
	visitor := caller{t: t, conn: edge.Conn()}
	visitor.do("rules.v1.RulesService/Setup", `{"boardSize": 9}`)
	until := events(t, &http.Client{Transport: transport}, "", "/v1/matches/"+id+"/events")
	until(`"snapshot"`)

	servertest.Start(t, servertest.On(core.Store), closed)
	until("UNAUTHENTICATED")
	visitor.refused(apiv1.Reason_UNAUTHENTICATED, "rules.v1.RulesService/Setup", `{"boardSize": 9}`)
}

func TestABackupKeyDoesNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCast(t)
		key := c.withKey(c.key("BACKUP"))
		key.do("match.v1.BackupService/DownloadBackup", "{}")
		for _, method := range servedMethods(t) {
			if method.Name() != "DownloadBackup" && policy.Read(method).Access != apiv1.Access_ACCESS_ANYONE {
				key.refused(apiv1.Reason_PERMISSION_DENIED, nameOf(method), "{}")
			}
		}
	})
}
