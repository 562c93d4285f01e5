package webtest

import "testing"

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
