package webtest

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/oauth2-proxy/mockoidc"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestSigningInAtTheSitesProvider(t *testing.T) {
	provider, err := mockoidc.NewServer(nil)
	must.Succeed(t, err)
	// The provider checks a verifier only if it was given a challenge.
	must.Succeed(t, provider.AddMiddleware(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == mockoidc.AuthorizationEndpoint && r.URL.Query().Get("code_challenge_method") != "S256" {
				t.Errorf("the request has no PKCE challenge: %s", r.URL)
			}
			next.ServeHTTP(w, r)
		})
	}))
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	must.Succeed(t, provider.Start(listener, nil))
	t.Cleanup(func() { _ = provider.Server.Close() })
	provider.QueueUser(&mockoidc.MockUser{Subject: "7", PreferredUsername: "Jane", Email: "jane@example.com"})
	b, s := setUp(t, "--sign-up=false", "--guests=false",
		"--oidc-issuer", provider.Issuer(), "--oidc-client-id", provider.ClientID, "--oidc-client-secret", provider.ClientSecret)

	p := b.desktop("jane")
	p.open(s.url + "/?code=anything&state=foreign")
	p.sees("#toast", "That sign-in was not started here")
	p.visit("/players")
	p.press("Log in")
	p.sees("dialog", "Sign in with 127.0.0.1")
	p.lacks("dialog", "guest")
	p.lacks("dialog", "Create an account")
	p.press("Sign in with")
	p.sees("#account", "Jane")
	if address := p.eval("location.href"); address != s.url+"/#/players" {
		t.Errorf("the sign-in ended at %s", address)
	}
	p.click("#account a", "")
	p.sees("button", "Log out")
	p.lacks("button", "Change password")
}

func TestAChangeOfPasswordRevokesAPITokens(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.account("ann")
	ann.post("/v1/me/apiTokens", fields{"label": "my bot", "password": password})
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.press("Change password")
	p.write("[name=password]", password)
	p.write("[name=newPassword]", "battery staple"+kb.Enter)
	p.sees("#toast", "Your password is changed")
	ann.token = p.eval(storedLogin + ".accessToken")
	if tokens := ann.get("/v1/me/apiTokens").at("apiTokens"); tokens != "[]" {
		t.Errorf("the API tokens are %s", tokens)
	}
}

func TestBlockingAPlayer(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	p := b.desktop("ann").as(ann, "/player/"+bo.id)
	p.press("Block")
	p.press("Yes, block")
	p.sees("button", "Unblock")
	if blocked := ann.get("/v1/me/blocks").at("accounts.0.id"); blocked != bo.id {
		t.Errorf("the blocked account is %q", blocked)
	}
	p.click("#account a", "")
	p.press("Blocked players")
	p.press("Unblock")
	p.sees("dialog", "You have blocked nobody")
}

// download presses a button, and waits for a file that holds some text.
func (p *page) download(label, text string) {
	p.t.Helper()
	dir, ctx := p.t.TempDir(), p.chromium().ctx
	_, err := chromedp.CallBrowser(ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
	})
	must.Succeed(p.t, err)
	p.press(label)
	testenv.Eventually(p.t, "a file with "+text, func() bool {
		files, _ := filepath.Glob(filepath.Join(dir, "*"))
		content, _ := os.ReadFile(strings.Join(files, ""))
		return !strings.HasSuffix(strings.Join(files, ""), ".crdownload") && strings.Contains(string(content), text)
	})
}

func TestExportingAndDeletingAnAccount(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, nil, "C3 G7")
	ann.say(g, "my own words")
	bo.do(g, "resign")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.sees(".rows li", "Won")
	p.press("Export my data")
	p.download("Download everything", `"name": "ann"`)
	p.download("Download the games", "RE[B+R]")
	p.click("dialog .close", "")

	p.press("Delete")
	p.click("[name=removeChat]", "")
	p.write("[name=password]", password)
	p.press("Delete for good")
	p.sees("#account", "Log in")
	testenv.Eventually(t, "the chat to be erased", func() bool { return bo.get(g.api()+"/messages").at("messages.0.removed") == "true" })
}

func TestAStartingRankSetsTheHandicapOfAChallenge(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	bo := s.account("bo")
	p := b.desktop("ann")
	p.open(s.url)
	p.press("Log in")
	p.press("Create an account")
	p.set("[name=startingRank]", "30k")
	p.enter("ann", password)
	p.click("#account a", "ann")
	p.sees(".facts", "30k")
	p.lacks(".facts", "Rating")
	p.press("Starting rank")
	p.set("[name=rank]", "10k")
	p.press("Set the rank")
	p.sees(".facts", "10k")
	p.sees(".facts", "Rating1100")

	p.visit("/player/" + bo.id)
	p.press("Challenge")
	p.click(".options summary", "")
	p.click("[name=autoHandicap]", "")
	p.press("Send the challenge")
	p.sees("#offers mark", "Handicap")
	p.sees("#offers mark", "You play Black")
}

func TestAVacationStopsAClock(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	g := startGame(ann, bo, fields{"timeControl": fields{"perTurn": fields{"limit": "259200s"}}}, "C3 G7")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.press("Vacation")
	p.write("[name=days]", "3"+kb.Enter)
	p.sees("#standing", "You are on vacation")
	p.visit(g.page())
	p.sees(".vacation", "Their clock is stopped")

	p.visit("/player/" + ann.id)
	p.press("Vacation")
	p.press("End the vacation")
	p.lacks("#standing", "")
	bo.await(g, "black.vacationEndTime", "<nil>")
}
