package wire

import (
	"errors"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
)

// MoveRefusal gives the API's reason to a board's error about a move at p.
func MoveRefusal(p goban.Point, err error) error {
	switch {
	case errors.Is(err, goban.ErrOccupied):
		return fault.Refused(apiv1.Reason_OCCUPIED, "move.occupied", "{.point} already has a stone.", "point", p)
	case errors.Is(err, goban.ErrSuicide):
		return fault.Refused(apiv1.Reason_SUICIDE, "move.suicide", "{.point} would leave its own group with no liberties.", "point", p)
	case errors.Is(err, goban.ErrKo):
		return fault.Refused(apiv1.Reason_KO, "move.ko", "{.point} retakes the ko; play elsewhere first.", "point", p)
	default:
		return err
	}
}
