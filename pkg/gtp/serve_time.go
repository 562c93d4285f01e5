package gtp

import (
	"context"
	"strconv"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
)

// parseTime reads seconds and a number of stones.
func parseTime(seconds, count string) (d time.Duration, stones int, err error) {
	d, timeErr := time.ParseDuration(seconds + "s")
	stones, countErr := strconv.Atoi(count)
	if timeErr != nil || countErr != nil || stones < 0 {
		return 0, 0, errSyntax
	}
	return d, stones, nil
}

func (s *session) timeSettings(_ context.Context, args []string) (string, error) {
	period, stones, err := parseTime(args[1], args[2])
	if _, mainErr := time.ParseDuration(args[0] + "s"); err != nil || mainErr != nil {
		return "", errSyntax
	}
	s.game.TimeLeft, s.game.StonesLeft, s.game.Overtime = [3]time.Duration{}, [3]int{}, 0
	if stones > 0 {
		s.game.Overtime = max(0, period) / time.Duration(stones)
	}
	// A period with no stones is how the protocol says that there is no limit.
	s.untimed = period > 0 && stones == 0
	return "", nil
}

func (s *session) timeLeft(_ context.Context, args []string) (string, error) {
	left, stones, err := parseTime(args[1], args[2])
	color, colorErr := goban.ParseColor(args[0])
	if err != nil || colorErr != nil {
		return "", errSyntax
	}
	if !s.untimed {
		// Zero would read as no clock at all.
		s.game.TimeLeft[color], s.game.StonesLeft[color] = max(left, 1), stones
	}
	return "", nil
}
