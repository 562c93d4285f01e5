package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/internal/admin"
	"github.com/tengen-go/tengen/cmd/tengen/internal/server"
	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// console runs "tengen admin" against a server that made its own secret.
type console struct {
	t         *testing.T
	url, data string
	// ran holds the commands that have succeeded.
	ran map[string]bool
}

func startConsole(t *testing.T) console {
	for _, variable := range []string{"TENGEN_KEY", "TENGEN_SECRET", "TENGEN_SECRET_FILE"} {
		t.Setenv(variable, "")
	}
	listener, data := must.Get(net.Listen("tcp", "127.0.0.1:0")), t.TempDir()
	authority := must.Get((&serveOptions{Config: server.Config{Services: server.Names()}, storeOptions: storeOptions{data: data}}).authority())
	servertest.Start(t, func(c *server.Config) { c.HTTP, c.Auth = listener, authority })
	return console{t, "http://" + listener.Addr().String(), data, map[string]bool{}}
}

func (c console) try(line string) (string, error) {
	var out strings.Builder
	args := append(strings.Fields("admin "+line), "--server", c.url, "--data", c.data)
	err := run(c.t.Context(), args, nil, &out, c.t.Output())
	return out.String(), err
}

// want runs a command whose output must match a pattern, and returns the pattern's last group.
func (c console) want(line, pattern string) string {
	c.t.Helper()
	out, err := c.try(line)
	found := regexp.MustCompile(pattern).FindStringSubmatch(out)
	if err != nil || found == nil {
		c.t.Fatalf("%s: got %v and\n%s\nwant %s", line, err, out, pattern)
	}
	c.ran[strings.Join(strings.Fields(line)[:2], " ")] = true
	return found[len(found)-1]
}

func (c console) wantRefusal(line, cause string) {
	c.t.Helper()
	if out, err := c.try(line); err == nil || !strings.Contains(err.Error(), cause) {
		c.t.Errorf("%s: got %q and %v, want a refusal with %q", line, out, err, cause)
	}
}

func (c console) signUp(name string) (player *client.Client, id string) {
	player = must.Get(client.New(client.Config{Address: c.url}))
	c.t.Cleanup(func() { _ = player.Close() })
	return player, must.Get(player.Accounts.CreateAccount(c.t.Context(), &lobbyv1.CreateAccountRequest{Name: name, Password: "a long password"})).GetAccount().GetId()
}

func TestEveryAdminCommandWorks(t *testing.T) {
	c, ctx := startConsole(t), t.Context()
	ann, _ := c.signUp("ann")
	bo, boID := c.signUp("bo")
	match := must.Get(ann.Lobby.CreateMatch(ctx, &lobbyv1.CreateMatchRequest{Color: lobbyv1.Color_COLOR_BLACK, Private: true}))
	id := match.GetMatch().GetId()
	must.Get(bo.Lobby.JoinMatch(ctx, &lobbyv1.JoinMatchRequest{Id: id, InviteCode: match.GetInviteCode()}))
	must.Get(bo.Matches.SendMessage(ctx, &matchv1.SendMessageRequest{Id: id, Text: "rude"}))
	said := must.Get(ann.Matches.ListMessages(ctx, &matchv1.ListMessagesRequest{Id: id})).GetMessages()[0].GetId()
	must.Get(ann.Moderation.CreateReport(ctx, &lobbyv1.CreateReportRequest{MatchId: id, MessageId: said, Reason: "unkind"}))

	c.want("matches list bo", `\n`+id+` +ann +bo +playing`)
	c.want("matches list", `^ID.*\n$`)
	c.want("matches log "+id, `chat +.*rude`)
	report := c.want("reports list", `\n(\S+) +\S+ +ann +bo +`+id+` +`+said+` +- +- +rude +unkind +-\n$`)
	c.want("matches remove-message "+id+" "+said, `^$`)
	c.want("reports resolve "+report+" --reason done", `unkind +operator\n$`)
	c.want("reports list", `^ID.*\n$`)
	if out := c.want("reports list --resolved", `(?s)^.*`+report+`.*`); strings.Contains(out, "rude") {
		t.Errorf("the removed message is still shown:\n%s", out)
	}
	c.want("matches show "+id, `ann +bo +playing`)
	c.want("matches end "+id+" --winner black", `finished +0 +B\+`)
	c.want("matches annul "+id, `yes\n$`)

	c.want("accounts set-role ann admin", `ann +password +admin`)
	c.want("accounts list --staff", `^ID.*\n\S+ +ann .*\n$`)
	c.want("accounts silence bo --for 1h", `- +until \S+\n$`)
	c.want("accounts unsilence bo", `- +-\n$`)
	c.want("accounts suspend "+boID+" --reason again", `for good +-\n$`)
	c.want("accounts list --suspended", `^ID.*\n`+boID+` .*\n$`)
	c.want("accounts reinstate bo", `- +-\n$`)
	c.want("accounts rename bo cy", boID+` +cy `)
	c.want("accounts set-rating cy 1800 --deviation 90", `1800±90`)
	c.want("accounts show cy --json", `"value": 1800,`)
	code := c.want("accounts reset-password cy", `^(\S+)\n$`)
	must.Get(bo.Accounts.RedeemResetCode(ctx, &lobbyv1.RedeemResetCodeRequest{ResetCode: code, NewPassword: "another long password"}))
	c.want("audit list --subject "+boID, `operator +SuspendAccount +`+boID+` .* again\n`)
	c.want("accounts export cy", `"name": ?"cy"`)
	c.want("accounts delete cy --reason asked", `^deleted\n$`)
	c.wantRefusal("accounts export nobody --external", "no such account")

	c.want("keys create rewards --scope feed,matches --expires 1h", `^\S+\n$`)
	c.want("keys revoke "+c.want("keys list", `\n(\S+) +rewards +feed,matches +\S+Z +- +\S+Z +-\n$`), `Z\n$`)
	leagueKey := func(name string) string {
		return c.want("keys create "+name+" --scope matches --json", `"id": +"(\w+)"`)
	}
	c.want("keys hand-over "+leagueKey("spring")+" "+leagueKey("autumn"), `^$`)

	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer receiver.Close()
	first := c.want("webhooks create "+receiver.URL+" --type account.deleted", `^(whsec_\S+)\n$`)
	hook := c.want("webhooks list", `\n(\S+) +http\S+ +account.deleted +- `)
	c.want("webhooks test "+hook, `webhook.test +1 +\S+ +yes`)
	c.want("webhooks deliveries "+hook, `webhook.test`)
	if c.want("webhooks rotate-secret "+hook, `^(whsec_\S+)\n$`) == first {
		t.Error("the secret is the same after a rotation")
	}
	c.want("webhooks pause "+hook, `deleted +yes`)
	c.want("webhooks replay "+hook+" --after 0-0000000000000000", hook)
	c.want("webhooks resume "+hook, `deleted +-`)
	receiver.Close()
	c.wantRefusal("webhooks test "+hook, "did not take")
	c.want("webhooks delete "+hook, `^$`)

	for _, group := range admin.Groups() {
		for _, command := range group.Commands {
			if name := group.Name + " " + strings.Fields(command.Synopsis)[0]; !c.ran[name] {
				t.Errorf("nothing tests %q", name)
			}
		}
	}
}

func TestAdminProvesItselfWithTheSecretOrAKey(t *testing.T) {
	c := startConsole(t)
	key, secretFile := c.want("keys create helper --scope moderate", `^(\S+)\n$`), filepath.Join(c.data, "secret")
	c.data = t.TempDir()
	c.wantRefusal("keys list", "no secret in "+c.data)
	if made, _ := os.ReadDir(c.data); len(made) > 0 {
		t.Errorf("the command made %v", made)
	}
	t.Setenv("TENGEN_SECRET_FILE", secretFile)
	c.want("keys list", "helper")
	t.Setenv("TENGEN_SECRET_FILE", "")
	t.Setenv("TENGEN_SECRET", string(must.Get(os.ReadFile(secretFile))))
	c.want("keys list", "helper")
	t.Setenv("TENGEN_SECRET", "the secret of some other deployment")
	c.wantRefusal("keys list", "not one that this server accepts")
	t.Setenv("TENGEN_KEY", key)
	c.want("audit list", "CreateKey")
	c.wantRefusal("keys list", "PERMISSION_DENIED")
}

func TestAdminNamesWhatIsWrong(t *testing.T) {
	c := startConsole(t)
	c.signUp("ann")
	for line, cause := range map[string]string{
		"keys make":                        `unknown command "make"`,
		"keys create":                      "keys create NAME",
		"keys create a":                    "--scope",
		"keys create a --scope feed,all":   `"all" is not`,
		"keys create a --scope none":       `"none" is not`,
		"keys list more":                   "the command is",
		"accounts show nobody":             `the name "nobody"`,
		"accounts set-role ann king":       "none, moderator, admin",
		"accounts set-rating ann high":     "not a number",
		"accounts suspend ann --for 0s":    "duration",
		"matches end none --winner yellow": "none, black, white",
	} {
		c.wantRefusal(line, cause)
	}
}

func TestAdminReadsAsManyPagesAsItsLimitNeeds(t *testing.T) {
	c := startConsole(t)
	operator := must.Get(client.New(must.Get((&remoteOptions{server: c.url}).clientConfig(c.data))))
	defer operator.Close()
	for i := range 105 {
		must.Get(operator.Accounts.CreateExternalSession(t.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: fmt.Sprint(i), Name: fmt.Sprint("user", i)}))
	}
	for limit, want := range map[string]int{"": 100, "--limit 3": 3, "--limit 102": 102, "--limit 0": 105} {
		var page struct {
			Accounts      []any
			NextPageToken string
		}
		err := json.Unmarshal([]byte(c.want("accounts list --json "+limit, `(?s).*`)), &page)
		if err != nil || len(page.Accounts) != want || (page.NextPageToken == "") != (want == 105) {
			t.Errorf("%q gave %d accounts and the token %q (%v), want %d", limit, len(page.Accounts), page.NextPageToken, err, want)
		}
	}
}
