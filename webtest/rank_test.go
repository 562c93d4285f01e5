package webtest

import "testing"

func TestTheCPUPlaysAtARankAndFollowsThePlayer(t *testing.T) {
	t.Parallel()
	s, p := startServer(t), startBrowser(t).desktop("ann")
	p.open(s.url)
	p.choose("mode=MODE_SOLO", "boardSize=9", "cpuRank=12k")
	p.lacks("[name=cpuLevel]:checked", "")
	p.choose("cpuFollows=true")
	p.look("rank")
	p.press("Play the CPU")
	p.press("Continue as a guest")
	p.sees(".seat.white", "12k")
	p.press("Resign")
	p.press("Yes, resign")
	p.sees("main", "follows your results")

	// The form must not send 12k again.
	p.press("Lobby")
	p.sees("[name=cpuRank]", "Where I left off: 13k")
	p.press("Play the CPU")
	p.sees(".seat.white", "13k")

	p.open(s.url)
	p.choose("mode=MODE_ONLINE", "color=COLOR_BLACK")
	p.press("Open a match")
	p.press("Add the CPU")
	p.set("dialog [name=cpuRank]", "7k")
	p.press("Play this rank")
	p.sees(".seat.white", "7k")
}
