package webtest

import "testing"

func TestCallsCanBeTriedInTheReference(t *testing.T) {
	p := startBrowser(t).desktop("reference")
	// The reference is for frontend teams, who are the ones to turn the web client off.
	s := startServer(t, "--web=false")
	p.open(s.url + "/docs")
	p.sees(".item", "/v1/matches/{id}/moves")
	p.look("docs")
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
	p.look("docs-call")
	send("watchMatch")
	p.sees("#watchMatch .output", `"snapshot"`)
	p.click("#watchMatch button", "Stop")

	p.click(`#playMove a[href="#Match"]`, "")
	p.sees("#Match[open]", "The points added to White's score.")

	if status := p.eval("fetch('/').then(answer => answer.status)"); status != "404" {
		t.Errorf("with --web=false, / answers %s", status)
	}
}
