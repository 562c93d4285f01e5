package webtest

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

func cell(point string) string { return fmt.Sprintf("[data-point=%q]", point) }

func stone(side, point string) string {
	return fmt.Sprintf(".stone[data-side=%q][data-at=%q]", side, point)
}

func (p *page) signUp(name string) {
	p.t.Helper()
	p.press("Sign up")
	p.enter(name, password)
	p.sees("#account", name)
}

// enter fills in the open dialog's name and password, and sends them with the Enter key.
func (p *page) enter(name, password string) {
	p.t.Helper()
	p.write("dialog [name=name]", name)
	p.write("dialog [name=password]", password+kb.Enter)
}

// as opens one of the web client's pages with a user's login.
func (p *page) as(u *user, path string) *page {
	p.t.Helper()
	return p.through(u.server.url, u, path)
}

// through is like as, by another address of the server.
func (p *page) through(url string, u *user, path string) *page {
	p.t.Helper()
	p.open(url + "/assets/icon.svg")
	p.eval(fmt.Sprintf("localStorage['tengen.login'] = JSON.stringify({...%s, refreshId: 'first'})", u.session))
	p.open(url + "/#" + path)
	return p
}

// choose sets options of a new game, each as name=value.
func (p *page) choose(options ...string) {
	p.t.Helper()
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		p.sees(".options", "")
		radio, menu := fmt.Sprintf("[name=%q][value=%q]", name, value), fmt.Sprintf(":is(select, [type=number])[name=%q]", name)
		if !p.shows(radio+", "+menu, "") {
			p.click(".options summary", "")
		}
		if !p.shows(radio, "") {
			p.set(menu, value)
			continue
		}
		p.click(radio, "")
		p.sees(radio+":checked", "")
	}
}

// pick tries a move, with the second tap that a phone needs.
func (p *page) pick(point string) {
	p.t.Helper()
	p.sees("#status", "Your move")
	p.click(cell(point), "")
	if p.touch {
		p.press("Play " + point)
	}
}

// play makes a move, and waits until the server has taken it.
func (p *page) play(point string) {
	p.t.Helper()
	if point == "pass" {
		p.press("Pass")
		p.lacks("#status", "Your move")
		return
	}
	p.pick(point)
	p.sees(fmt.Sprintf(".stone[data-at=%q]", point), "")
}

func alternate(first, second *page, moves string) {
	first.t.Helper()
	for i, point := range strings.Fields(moves) {
		[]*page{first, second}[i%2].play(point)
	}
}

func (p *page) say(text string) {
	p.t.Helper()
	p.click("[role=tab]", "Chat")
	p.write("#say", text+kb.Enter)
	p.sees("#panel-chat li", text)
}

func (p *page) resign() {
	p.t.Helper()
	p.press("Resign")
	p.press("Yes, resign")
	p.sees("#status", "wins by resignation")
}

// invite starts a private 9×9 game between two guests, with the host as Black.
func invite(s *server, host, friend *page) {
	host.t.Helper()
	host.open(s.url)
	host.choose("boardSize=9", "color=COLOR_BLACK")
	host.press("Invite a friend")
	host.press("Continue as a guest")
	host.sees("#status", "Waiting for an opponent")
	friend.open(host.eval("find('#invite').value"))
	friend.press("Join as White")
	friend.press("Continue as a guest")
	friend.sees(".seat.white", "You")
}
