package bridge

import (
	"fmt"
	"slices"

	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// Policy is what the engine's owner agrees to.
type Policy struct {
	Sizes       []int
	Speeds      []clockv1.Speed
	MaxHandicap int
	Rated       bool
	Undo        bool
	// MaxGames is how many games run at once. Further challenges wait their turn.
	MaxGames int
}

// declineReason says why a challenge is not taken, or is empty.
func (p Policy) declineReason(c *lobbyv1.Challenge) string {
	_, knownRules := wire.ReadRules(c.GetRules())
	switch {
	case !knownRules:
		return fmt.Sprint("its rules are ", c.GetRules())
	case !slices.Contains(p.Sizes, int(c.GetBoardSize())):
		return fmt.Sprint("its board size is ", c.GetBoardSize())
	case !slices.Contains(p.Speeds, c.GetSpeed()):
		return fmt.Sprint("its speed is ", c.GetSpeed())
	case int(c.GetHandicap()) > p.MaxHandicap:
		return fmt.Sprint("its handicap is ", c.GetHandicap())
	case c.GetRated() && !p.Rated:
		return "it is rated"
	default:
		return ""
	}
}
