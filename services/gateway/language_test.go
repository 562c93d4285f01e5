package gateway_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

func TestAMessageOverrulesTheLanguageOfItsSocket(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := connectWith(t, s, http.Header{"Accept-Language": {"ko-KR,en;q=0.8"}})
		const catalogue = `"method": "GET", "path": "/v1/games/go"`
		p.want(p.send(catalogue+`, "language": "ja"`), "body.game.name", "囲碁")
		p.want(p.send(catalogue+`, "language": "fr"`), "body.game.name", "Go")
		p.want(p.send(catalogue), "body.game.name", "바둑")
		p.want(p.send(`"token": "wrong", "language": "zh-CN"`), "body.error.message", "访问令牌无效。")
		p.want(p.send(`"path": "/v1/games"`), "body.error.messageValues.field", "method")
	})
}

func TestEachStreamHasItsOwnLanguage(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		black, white := guest(t, s), guest(t, s)
		match := black.begin(white)
		black.call("POST", match+"/notes", `{"text": "a note"}`)
		want := map[string]string{"ja": "1手目の考慮時間は", "en": "Move 1 took you ", "zh": "第1手你用时"}
		streams := map[string]int{}
		for language := range want {
			streams[language] = black.send(`"method": "GET", "path": "%s/events?includePrivate=true", "language": %q`, match, language)
			black.next(streams[language])
		}
		black.call("POST", match+"/moves", `{"point": "D4"}`)
		for language, id := range streams {
			black.want(id, "event.move.point", "D4")
			if entry := black.want(id, "event.privateEntry.messageId", "log.moveTime"); !strings.HasPrefix(entry.at("event.privateEntry.text"), want[language]) {
				t.Errorf("in %s: %v", language, entry)
			}
		}
	})
}

func TestTheErrorThatEndsAStreamIsInItsLanguage(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := connect(t, s)
		session := p.call("POST", "/v1/sessions:guest", "{}")
		p.want(p.send(`"token": %q`, session.at("body.accessToken")), "status", "200")
		english, japanese := p.watch("/v1/me/events"), p.send(`"method": "GET", "path": "/v1/me/events", "language": "ja"`)
		p.next(english)
		p.next(japanese)
		p.call("POST", "/v1/sessions:logout", fmt.Sprintf(`{"refreshToken": %q}`, session.at("body.refreshToken")))
		p.want(japanese, "body.error.message", "ログインが終了しました。もう一度ログインしてください。")
		p.want(english, "body.error.message", "This login has ended; log in again.")
	})
}

func TestAnAnswerNamesItsLanguage(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		for _, path := range []string{"/v1/games/go", "/v1/games/chess", "/v1/nothing", "/nothing"} {
			r := must.Get(http.NewRequestWithContext(t.Context(), http.MethodGet, servertest.URL+path, nil))
			r.Header = http.Header{"Accept-Language": {"zh-CN,zh;q=0.9"}, "Origin": {"https://example.org"}}
			response, err := s.HTTP.Do(r)
			must.Succeed(t, err)
			must.Succeed(t, response.Body.Close())
			if h := response.Header; h.Get("Content-Language") != "zh" || !slices.Equal(h["Vary"], []string{"Origin", "Accept-Language"}) {
				t.Errorf("%s: %v", path, h)
			}
		}
	})
}
