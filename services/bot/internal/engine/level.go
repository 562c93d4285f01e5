package engine

import (
	"math"
	"time"

	"github.com/tengen-go/tengen/internal/cpurank"
)

// Level is a strength of play. The zero value plays the net's first choice; a
// stronger level searches, and a weaker one has slack.
type Level struct {
	// Visits is the search's budget for a move on a board larger than 9×9.
	Visits int
	// Slack is how far below the net's first choice a move may be rated, in
	// logits: with 3, it may be a twentieth as likely. Slack is for 19×19, and
	// SmallSlack for 9×9, where a game has fewer moves for a gap to show in.
	Slack, SmallSlack float64
}

// calibration holds the levels that were fitted by games, the weakest first. The
// ranks between two rows are interpolated. docs/dev/engine.md says how to fit them again.
var calibration = []struct {
	rank cpurank.Rank
	Level
}{
	{cpurank.Weakest, Level{Slack: 5.15, SmallSlack: 9.6}},
	{-16, Level{Slack: 3.35, SmallSlack: 4.9}},
	{-8, Level{Slack: 1.9, SmallSlack: 1.9}},
	{-3, Level{}},
	{cpurank.Dan + 1, Level{Visits: 45}},
	{cpurank.Dan + 2, Level{Visits: 150}},
	{cpurank.Strongest, Level{Visits: 5000}},
}

// The levels that have names.
var (
	Easy   = LevelOf(cpurank.Easy)
	Medium = LevelOf(cpurank.Medium)
	Hard   = LevelOf(cpurank.Hard)
)

// LevelOf returns how the engine plays a rank, or the nearest that it has.
func LevelOf(rank cpurank.Rank) Level {
	rank = rank.Clamp()
	i := 1
	for calibration[i].rank < rank {
		i++
	}
	low, high := calibration[i-1], calibration[i]
	part := float64(rank-low.rank) / float64(high.rank-low.rank)
	// Each rank takes the same factor of evaluations more. The root is one of them.
	evaluations := float64(low.Visits+1) * math.Pow(float64(high.Visits+1)/float64(low.Visits+1), part)
	return Level{
		Visits: int(math.Round(evaluations)) - 1,
		Slack:  between(low.Slack, high.Slack, part), SmallSlack: between(low.SmallSlack, high.SmallSlack, part),
	}
}

func between(from, to, part float64) float64 { return from*(1-part) + to*part }

func (l Level) slack(size int) float64 {
	return between(l.SmallSlack, l.Slack, float64(max(0, size-9))/(19-9))
}

// defenceVisits is the least search with which any rank answers a stone after its own pass.
const defenceVisits = 45

// thinkingTime is the longest that a move takes, waiting for a worker included.
// It leaves room under a second for the last batch and for the reply.
const thinkingTime = 850 * time.Millisecond

// visits returns the level's budget for a move. A small board has more, since
// they cost little there and reading decides more of its games, but no more than
// the top rank has.
func (l Level) visits(size int) int {
	if size <= 9 {
		return min(l.Visits*5/3, max(l.Visits, Hard.Visits))
	}
	return l.Visits
}
