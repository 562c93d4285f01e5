package webtest

import (
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestAClosedSiteShowsVisitorsOnlyTheWayIn(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t, "--public-reads=false")
	ann := s.account("ann")
	p := b.desktop("visitor")
	p.open(s.url)
	p.sees("#closed", "This site is for its members")
	p.visit("/player/" + ann.id)
	p.click("#closed button", "Log in")
	p.enter("ann", password)
	p.sees("main h1", "ann")

	pupil := b.desktop("pupil")
	pupil.open(s.url + "/#/login?code=" + s.admin("root").post("/v1/loginCodes", fields{"externalId": "7", "name": "Bo"}).at("code"))
	pupil.sees("#account", "Bo")
}
