package sgf

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/words"
)

// singleValued are the properties that are read, and of which a node can mean only one value.
var singleValued = [...]string{
	"B", "W", "BL", "WL", "OB", "OW", "PL", "GM", "FF", "CA", "SZ", "KM", "HA", "RU", "RE", "DT", "PB", "PW", "BR", "WR", "TM", "OT",
}

// withoutRepeats returns a node with only the first value of each such property, and
// notes the others on the main line. Moves on different points stay, since some
// programs write a handicap so.
func (l *line) withoutRepeats(n node) node {
	if len(n) == 1 && len(n[0].values) == 1 {
		return n
	}
	var seen [len(singleValued)][]string
	kept := n[:0]
	for _, p := range n {
		i := slices.Index(singleValued[:], p.name)
		if i < 0 {
			kept = append(kept, p)
			continue
		}
		_, isMove := moveColors[p.name]
		again := seen[i] != nil && (!isMove || seen[i][0] == p.values[0])
		if !again {
			seen[i] = p.values[:1]
			kept = append(kept, property{p.name, seen[i], p.at})
		}
		if (again || len(p.values) > 1) && len(l.notes) < maxWarnings {
			l.notes = append(l.notes, note{p.at, words.Error("sgf.repeated", "{.name} is given more than once, and only {.property} is read",
				"name", p.name, "property", property{name: p.name, values: seen[i]})})
		}
	}
	return kept
}
