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
	p.press("Log in")
	p.write("dialog [name=name]", name)
	p.write("dialog [name=password]", "correct horse")
	p.press("Create account")
	p.sees("#account", name)
}

// choose sets options of a new game, each as name=value.
func (p *page) choose(options ...string) {
	p.t.Helper()
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		radio := fmt.Sprintf("[name=%q][value=%q]", name, value)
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
	p.sees("#panel-Chat li", text)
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
	host.look("invite")
	friend.open(host.eval("document.getElementById('invite').value"))
	friend.press("Join as White")
	friend.press("Continue as a guest")
	friend.sees(".seat.white", "You")
}
