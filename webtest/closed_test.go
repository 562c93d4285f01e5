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
	p.open(s.url + "/#/player/" + ann.id)
	p.click("#closed button", "Log in")
	p.enter("ann", password)
	p.sees("main h1", "ann")
}
