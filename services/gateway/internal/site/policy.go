package site

import (
	"crypto/sha256"
	"encoding/base64"
	"regexp"
)

var importMap = regexp.MustCompile(`(?s)<script type="importmap">(.*?)</script>`)

// securityPolicy lets a page load from and call its own origin alone. The only
// inline code allowed is the page's import map, which cannot be a file. Trusted
// Types with no policy makes innerHTML and its kin throw, so a name or a line
// of chat can only ever be text.
func securityPolicy(page []byte) string {
	scripts := "'self'"
	if found := importMap.FindSubmatch(page); found != nil {
		sum := sha256.Sum256(found[1])
		scripts += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; script-src " + scripts + "; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
		"require-trusted-types-for 'script'; trusted-types 'none'"
}
