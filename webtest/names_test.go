package webtest

import "testing"

func TestAModeratorWatchesAPrivateGameAndSeesItsNamesChange(t *testing.T) {
	b, s := setUp(t)
	root := s.admin("root")
	ids := map[string]string{}
	for _, name := range []string{"Ann", "Bo", "Mo"} {
		ids[name] = root.post("/v1/sessions:external", fields{"externalId": name, "name": name}).at("account.id")
	}
	root.post("/v1/admin/accounts/"+ids["Mo"]+":setRole", fields{"role": "ROLE_MODERATOR"})
	match := root.post("/v1/matches:arrange", fields{"blackId": ids["Ann"], "whiteId": ids["Bo"], "private": true}).at("match.id")

	p := b.desktop("mo")
	p.open(s.url + "/#/login?page=match/" + match + "&code=" + root.post("/v1/loginCodes", fields{"externalId": "Mo"}).at("code"))
	p.sees(".seat", "Ann")
	root.post("/v1/admin/accounts/"+ids["Ann"]+":rename", fields{"name": "Renee"})
	p.sees(".seat", "Renee")
	root.post("/v1/admin/accounts/"+ids["Bo"]+":delete", fields{})
	p.sees(".seat", "Deleted account")
}
