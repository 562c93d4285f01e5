package webtest

import (
	"slices"
	"testing"
)

func TestCallsCanBeTriedInTheReference(t *testing.T) {
	t.Parallel()
	p := startBrowser(t).desktop("reference")
	// The reference is for frontend teams, who are the ones to turn the web client off.
	s := startServer(t, "--web=false")
	p.open(s.url + "/docs")
	p.sees(".item", "/v1/matches/{id}/moves")
	send := func(operation string) {
		p.click("#"+operation+" > summary", "")
		p.click("#"+operation+" button", "Send")
	}

	send("createMatch")
	p.sees("#createMatch .output", "UNAUTHENTICATED")
	p.press("Log in as a guest")
	p.sees("#who", "Logged in")
	p.click("#createMatch button", "Send")
	p.sees("#createMatch .output", "PHASE_PLAYING")
	send("playMove")
	p.sees("#playMove .output", `"moveCount"`)
	send("watchMatch")
	p.sees("#watchMatch .output", `"snapshot"`)
	p.click("#watchMatch button", "Stop")

	// A form that is open already follows the newest match.
	p.click("#createMatch button", "Send")
	p.until(`all('#playMove [name=id]')[0].value === JSON.parse(all('#createMatch .output')[0].textContent).match.id`)
	p.write("#filter", "create match")
	p.lacks("#playMove", "")
	p.sees("#createMatch", "")
	p.set("#filter", "")

	p.click(`#playMove a[href="#Match"]`, "")
	p.sees("#Match[open]", "The points added to White's score.")

	if status := p.eval("fetch('/').then(answer => answer.status)"); status != "404" {
		t.Errorf("with --web=false, / answers %s", status)
	}
}

func TestEachTrialKeepsItsStreamAndSaysWhyItEnded(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("reference")
	p.open(s.url + "/docs")
	p.press("Log in as a guest")
	p.sees("#who", "Logged in")
	for _, operation := range []string{"watchLobby", "watchPlayer", "getTime"} {
		p.click("#"+operation+" > summary", "")
		p.click("#"+operation+" button", "Send")
		p.sees("#"+operation+" .status", "200")
	}
	p.sees("#watchLobby .output", "snapshot")
	p.sees("#watchLobby .output", string(s.guest().host(nil)))
	p.sees("#watchLobby .status", "The stream is open")
	p.sees("#watchLobby > summary", "Stream open")

	p.click("#watchLobby button", "Stop")
	p.sees("#watchLobby .status", "The stream has ended: you stopped it")
	p.lacks("#watchLobby .status", "200")
	p.lacks("#watchLobby > summary", "Stream open")
	p.sees("#watchPlayer .status", "The stream is open")
	(&user{server: s, token: p.eval("all('#token')[0].value")}).post("/v1/me:delete", fields{})
	p.sees("#watchPlayer .status.danger", "The stream has ended with UNAUTHENTICATED")
}

func TestTheReferencesFilterFindsWhatPeopleType(t *testing.T) {
	b, s := setUp(t)
	p := b.desktop("reference")
	p.open(s.url + "/docs")
	for query, want := range map[string]string{
		"login":                  "createSession",
		"Log  In":                "createSession",
		"sign in":                "createSession",
		"sign up":                "createAccount",
		"SIGNUP":                 "createAccount",
		"logout":                 "endSession",
		"ban user":               "suspendAccount",
		"playmove":               "playMove",
		"/v1/matches/{id}/moves": "playMove",
		"quick match":            "createTicket",
		"european go federation": "exportEgfTable",
	} {
		p.set("#filter", query)
		first, err := evaluate[[]string](p, "all('.item').filter(e => e.checkVisibility()).slice(0, 3).map(e => e.id)")
		if err != nil || !slices.Contains(first, want) {
			t.Errorf("%q finds %q first, want %s among them (%v)", query, first, want, err)
		}
	}
	p.set("#filter", "login")
	p.look("reference-filtered")
	p.set("#filter", "zebra")
	p.sees("#matches", "Nothing matches “zebra”")
	p.lacks(".item", "")
}
