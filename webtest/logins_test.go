package webtest

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestASitesLinkTakesItsStaffToTheAdminPage(t *testing.T) {
	b, s := setUp(t)
	root := s.admin("root")
	link := func(externalID string) string {
		return s.url + "/#/login?page=admin&code=" + root.post("/v1/loginCodes", fields{"externalId": externalID}).at("code")
	}
	id := root.post("/v1/sessions:external", fields{"externalId": "7"}).at("account.id")
	root.post("/v1/admin/accounts/"+id+":setRole", fields{"role": "ROLE_MODERATOR"})

	p, first := b.desktop("mo"), link("7")
	p.open(first)
	p.sees("dialog", "Other players see you as Player")
	p.write("dialog [name=name]", "Mo"+kb.Enter)
	p.sees("#account", "Mo")
	p.sees("h1", "Admin")
	if address := p.eval("location.href"); address != s.url+"/#/admin" {
		t.Errorf("the link ended at %s", address)
	}

	p.eval("location.href = '" + link("8") + "'")
	p.sees("dialog", "You are logged in as Mo")
	p.press("Cancel")
	p.sees("h1", "Admin")
	p.sees("#account", "Mo")

	late := b.desktop("late")
	late.open(first)
	late.sees(".failure", "was already used")
}

func TestChangingOnesName(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.account("ann")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.press("Change name")
	p.write("dialog [name=name]", "Admin"+kb.Enter)
	p.sees("dialog", "That name is taken")
	p.write("dialog [name=name]", "Anna"+kb.Enter)
	p.sees("h1", "Anna")
	p.sees("#account", "Anna")
	p.press("Change name")
	p.sees("dialog", "can be changed again from")
}

func TestAWrongResetCodeIsCalledWrong(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	p := b.desktop("ann")
	p.open(s.url)
	p.press("Log in")
	p.press("Forgot it?")
	p.write("[name=resetCode]", "wrong")
	p.write("[name=newPassword]", password+kb.Enter)
	p.sees("dialog", "The code is not valid")
}

func TestTheSilenceBannerEndsWithTheSilence(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	root, ann := s.admin("root"), s.account("ann")
	p, act := b.desktop("ann").as(ann, "/"), "/v1/admin/accounts/"+ann.id
	root.post(act+":silence", fields{"reason": "For good."})
	p.sees("#standing", "For good.")
	root.post(act+":unsilence", fields{})
	p.lacks("#standing", "")
	root.post(act+":silence", fields{"reason": "Briefly.", "duration": "3s"})
	p.sees("#standing", "Briefly.")
	p.lacks("#standing", "")
}

func TestALogoutWhileTheServerIsDownEndsTheLoginWhenItIsBack(t *testing.T) {
	testenv.LongOnly(t)
	b, s := setUp(t)
	ann := s.account("ann")
	p := b.desktop("ann").as(ann, "/player/"+ann.id)
	p.sees("button", "Log out")
	refreshToken := p.eval(storedLogin + ".refreshToken")
	s.Kill()
	p.press("Log out")
	p.sees("#toast", "will be told when it is back")
	p.until("!JSON.stringify(localStorage).includes('" + refreshToken + "')")
	p.open("about:blank")
	s.start()
	ann.get("/v1/me")
	p.open(s.url)
	testenv.Eventually(t, "the login to end", func() bool {
		status, _ := ann.try(http.MethodGet, "/v1/me", nil)
		return status == http.StatusUnauthorized
	})
}
