package timecontrol

import "time"

// Speed is the pace of a time control.
type Speed uint8

// The speeds, by the average time that a player has for each of 90 moves.
const (
	Blitz          Speed = iota + 1 // under 15 seconds
	Live                            // under an hour
	Correspondence                  // an hour or more
	Untimed
)

// typicalMoves is about what one player makes in a game.
const typicalMoves = 90

// PerMove returns the time that a player has for each move of a typical game.
func (c Control) PerMove() time.Duration {
	perMove := c.Main / typicalMoves
	switch c.System {
	case PerTurn:
		perMove = c.Main
	case Fischer:
		perMove += c.Increment
	case Byoyomi:
		perMove += c.Period
	case Canadian:
		perMove += c.Period / time.Duration(max(c.Stones, 1))
	}
	return perMove
}

// Speed returns the control's pace.
func (c Control) Speed() Speed {
	switch perMove := c.PerMove(); {
	case c.System == None:
		return Untimed
	case perMove < 15*time.Second:
		return Blitz
	case perMove < time.Hour:
		return Live
	default:
		return Correspondence
	}
}
