package mistake

import (
	"time"

	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const day = 24 * time.Hour

// rests is how long a mistake stays away, by how many times in a row it has been solved.
var rests = []time.Duration{day, 14 * day, 60 * day, 365 * day}

// Note records a try. Only a try that was due earns a rest, so a miss comes back even if
// the next try gets it right, and a retry of the call changes nothing.
func Note(m *stored.Mistake, solved bool, now time.Time) {
	due := m.GetDueMs() <= now.UnixMilli()
	m.Solved = solved
	switch {
	case solved && due:
		m.Streak++
	case !solved && (due || m.GetStreak() > 0):
		m.Streak = 0
	default:
		return
	}
	m.DueMs = now.Add(rests[min(int(m.GetStreak()), len(rests)-1)]).UnixMilli()
}
