package webtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestAWholeGameInFirefox(t *testing.T) {
	testenv.LongOnly(t)
	firefox, s := startFirefox(t), startServer(t)
	ann, bo := firefox.window("ann"), firefox.window("bo")
	playOnAnotherSite(s, ann, bo)

	// The web client is the same elements, in a page and a policy of its own.
	invite(s, ann, bo)
	alternate(ann, bo, "E5 C3")
	ann.resign()
}

// A firefox is a running Firefox, worked through WebDriver BiDi. Chromium's
// protocol is the only one that chromedp speaks, and Firefox has dropped it.
type firefox struct {
	t     *testing.T
	conn  *websocket.Conn
	calls int
	pages map[string]*page
}

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	program, profile, addr := testenv.Program(t, "firefox-esr"), t.TempDir(), testenv.FreeAddr(t)
	_, port, _ := net.SplitHostPort(addr)
	// With no names to look up, it reaches nothing but the test's own server.
	must.Succeed(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("network.dns.disabled", true);`), 0o600))
	process := testenv.NewProcess(t, "firefox", program, []string{"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", port},
		[]string{"HOME=" + profile, "PATH=" + os.Getenv("PATH")})
	process.Start()
	process.Await("WebDriver BiDi", func() bool { return strings.Contains(process.Output(), "WebDriver BiDi listening") })
	conn, _, err := websocket.Dial(t.Context(), "ws://"+addr+"/session", nil) //nolint:bodyclose // Dial closes it
	must.Succeed(t, err)
	conn.SetReadLimit(-1)
	f := &firefox{t: t, conn: conn, pages: map[string]*page{}}
	t.Cleanup(func() {
		// Killed, it would leave its children writing to the profile.
		if _, err := f.call("browser.close", fields{}); err == nil {
			_ = conn.CloseNow()
			process.Wait()
		}
	})
	f.mustCall("session.new", fields{"capabilities": fields{}})
	f.mustCall("session.subscribe", fields{"events": []string{"log.entryAdded"}})
	return f
}

// A bidiResult has the fields of every answer that these tests read.
type bidiResult struct {
	UserContext, Context string
	Result               struct{ Value any }
	ExceptionDetails     *struct{ Text string }
}

// call sends a command, and passes on the console lines that come before its answer.
func (f *firefox) call(method string, params fields) (bidiResult, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(f.t.Context()), testenv.Patience)
	defer cancel()
	f.calls++
	if err := wsjson.Write(ctx, f.conn, fields{"id": f.calls, "method": method, "params": params}); err != nil {
		return bidiResult{}, err
	}
	for {
		var message struct {
			ID            int
			Type, Message string
			Result        bidiResult
			Params        struct {
				Type, Text, Method string
				Source             struct{ Context string }
			}
		}
		if err := wsjson.Read(ctx, f.conn, &message); err != nil {
			return bidiResult{}, err
		}
		switch line := message.Params; {
		case message.Type == "error":
			return bidiResult{}, fmt.Errorf("%s: %s", method, message.Message)
		case message.ID == f.calls:
			return message.Result, nil
		case f.pages[line.Source.Context] != nil:
			f.pages[line.Source.Context].hear(line.Text, line.Type == "javascript", line.Method == "log")
		}
	}
}

func (f *firefox) mustCall(method string, params fields) bidiResult {
	f.t.Helper()
	result, err := f.call(method, params)
	must.Succeed(f.t, err)
	return result
}

// window opens a window that shares no storage with any other.
func (f *firefox) window(name string) *page {
	f.t.Helper()
	storage := f.mustCall("browser.createUserContext", fields{}).UserContext
	id := f.mustCall("browsingContext.create", fields{"type": "window", "userContext": storage}).Context
	f.mustCall("browsingContext.setViewport", fields{"context": id, "viewport": fields{"width": desktopScreen.width, "height": desktopScreen.height}})
	p := &page{t: f.t, name: name, tab: firefoxTab{f, id}}
	f.pages[id] = p
	f.t.Cleanup(p.logIfFailed)
	f.t.Cleanup(func() {
		// One more call hears what the page has said so far. What follows is no fault of
		// its own: Firefox reports a socket that ends with the server as a script error.
		_, _ = p.tab.evaluate("''")
		delete(f.pages, id)
	})
	return p
}

type firefoxTab struct {
	*firefox
	id string
}

func (f firefoxTab) navigate(url string) error {
	_, err := f.call("browsingContext.navigate", fields{"context": f.id, "url": url, "wait": "complete"})
	return err
}

func (f firefoxTab) evaluate(expression string) (string, error) {
	answer, err := f.call("script.evaluate", fields{"expression": expression, "target": fields{"context": f.id}, "awaitPromise": true})
	if answer.ExceptionDetails != nil {
		return "", errors.New(answer.ExceptionDetails.Text)
	}
	text, _ := answer.Result.Value.(string)
	return text, err
}

func (f firefoxTab) click(x, y float64) error {
	return f.perform("pointer", []fields{
		{"type": "pointerMove", "x": int(x), "y": int(y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	})
}

func (f firefoxTab) keys(keys string) error {
	const webDriverEnter = "\ue007"
	// Only the window in front gets keys.
	if _, err := f.call("browsingContext.activate", fields{"context": f.id}); err != nil {
		return err
	}
	var actions []fields
	for _, key := range strings.ReplaceAll(keys, kb.Enter, webDriverEnter) {
		actions = append(actions, fields{"type": "keyDown", "value": string(key)}, fields{"type": "keyUp", "value": string(key)})
	}
	return f.perform("key", actions)
}

func (f firefoxTab) perform(device string, actions []fields) error {
	_, err := f.call("input.performActions", fields{"context": f.id, "actions": []fields{{"type": device, "id": device, "actions": actions}}})
	return err
}
