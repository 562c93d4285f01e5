package edition

import (
	"slices"

	"google.golang.org/protobuf/proto"

	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

// list is one of a tournament's lists, with the edition at which each row last changed.
type list[R proto.Message] struct {
	rows      []R
	changedAt []int32
	// wholeAt is the last edition at which a row was taken out or moved.
	wholeAt int32
}

// next returns the list at a later edition. same tells whether two rows are about one thing.
func (l list[R]) next(rows []R, edition int32, same func(a, b R) bool) list[R] {
	next := list[R]{rows: rows, changedAt: slices.Repeat([]int32{edition}, len(rows)), wholeAt: l.wholeAt}
	if len(rows) < len(l.rows) || !slices.EqualFunc(l.rows, rows[:len(l.rows)], same) {
		next.wholeAt = edition
		return next
	}
	for i, row := range l.rows {
		if proto.Equal(row, rows[i]) {
			next.changedAt[i] = l.changedAt[i]
		}
	}
	return next
}

// since returns the rows that have changed after a edition. If that takes the whole
// list, it adds the list's name to those that the changes give whole.
func (l list[R]) since(edition int32, name string, changes *tournamentv1.TournamentChanges) (rows []R) {
	if l.wholeAt > edition {
		changes.Whole = append(changes.Whole, name)
		return l.rows
	}
	for i, row := range l.rows {
		if l.changedAt[i] > edition {
			rows = append(rows, row)
		}
	}
	return rows
}
