package sgf

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// ugfReader reads Pandanet's format: sections in brackets, with the game in
// Header and Data. A review adds the game again as a tree of numbered nodes, and
// comments on those.
type ugfReader struct {
	*translation
	size int
	// fromBottom is set if rows are counted upwards.
	fromBottom bool
	// versioned is set if the header names the format's version, as Pandanet's own programs do.
	versioned bool
	// statedMoves is the header's count, which those programs leave at 0.
	statedMoves int

	// open has the review's main line and each variation being read, with how
	// many of its nodes have gone by.
	open     []fork
	numbered map[string]*ugfNode
	// commented is the node that the comment being read is about.
	commented *ugfNode
}

type ugfNode struct {
	line  *line
	index int
}

func (t *translation) readUGF() error {
	u := &ugfReader{translation: t, size: goban.MaxSize, open: []fork{{line: &t.line}}, numbered: map[string]*ugfNode{}}
	section, hasData := "", false
	for row := range t.rows() {
		var err error
		switch {
		case row == "":
		case row[0] == '[' && strings.HasSuffix(row, "]") && !strings.Contains(row, " "):
			section = strings.ToLower(row)
			hasData = hasData || section == "[data]"
		case section == "[header]":
			name, value, _ := strings.Cut(row, "=")
			err = u.readHeader(strings.TrimSpace(name), ugfFields(value))
		case section == "[data]" && t.brokenOff() && ugfFields(row)[2] == "":
			t.warn(words.Error("sgf.endsInLine", "the file ends in the middle of a line, so moves may be missing"))
			return nil
		case section == "[data]":
			err = u.readMove(row)
		case section == "[reviewnode]":
			u.readReviewNode(ugfFields(row))
		case section == "[reviewcomment]":
			u.readComment(row)
		}
		if err != nil {
			return err
		}
	}
	switch moves := len(t.nodes) - 1; {
	case !hasData:
		t.warn(endsBefore("[Data]"))
	case moves < u.statedMoves:
		t.warn(wrongMoveCount(strconv.Itoa(u.statedMoves), moves))
	case section == "[data]" && u.versioned && u.statedMoves == 0 && !u.endsInPasses():
		// The format marks no end, but those programs write another section after the moves.
		t.warn(words.Error("sgf.endsInMoves", "the file ends among its moves, so some may be missing"))
	case section == "[reviewnode]" && (len(u.open) > 1 || u.open[0].nodes < len(t.nodes)):
		t.warn(words.Error("sgf.endsInReview", "the file ends within its review, so comments and variations may be missing"))
	}
	return nil
}

func (u *ugfReader) endsInPasses() bool {
	passes := func(n node) bool { return n[0].values[0] == "" }
	last := len(u.nodes) - 1
	return last >= 2 && passes(u.nodes[last]) && passes(u.nodes[last-1])
}

// ugfFields returns the first five fields of a row, empty where it has none.
func ugfFields(row string) (fields [5]string) {
	for i := range fields {
		fields[i], row, _ = strings.Cut(row, ",")
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

func (u *ugfReader) readHeader(name string, values [5]string) error {
	switch name {
	case "Crypt":
		if cmp.Or(values[0], "0") != "0" {
			return u.fail(u.at, words.Error("sgf.encrypted", "the file is encrypted"))
		}
	case "Ver":
		u.versioned = true
	case "Moves":
		u.statedMoves, _ = strconv.Atoi(values[0]) // What is no number is no count.
	case "Size":
		u.size, _ = strconv.Atoi(values[0]) // The reader refuses what is no number.
		u.set("SZ", values[0])
	case "CoordinateType":
		u.fromBottom = values[0] == "IGS"
	case "Hdcp":
		u.set("HA", values[0])
		u.set("KM", values[1])
	case "Rule":
		u.set("RU", values[0])
	case "Date":
		u.set("DT", values[0])
	case "PlayerB", "PlayerW":
		side := name[len("Player"):]
		u.set("P"+side, values[0])
		u.set(side+"R", values[1])
	case "Winner":
		if _, err := goban.ParseColor(values[0]); err == nil {
			// C stands for chuoshi, a win by resignation.
			u.set("RE", values[0]+"+"+strings.Replace(values[1], "C", "R", 1))
		}
	}
	return nil
}

// point spells a column and a row, both from 0.
func (u *ugfReader) point(x, y int) string {
	if u.fromBottom {
		y = u.size - 1 - y
	}
	return letters(x, y)
}

// readMove reads a row such as "QP,B1,1,0": the point, the player and the move's number.
func (u *ugfReader) readMove(row string) error {
	fields := ugfFields(strings.ToUpper(row))
	if fields[1] == "MK" {
		return nil // a mark on the board
	}
	color, err := goban.ParseColor(strings.TrimRight(fields[1], "0123456789"))
	if err != nil || len(fields[0]) != 2 {
		return u.fail(u.at, notMove(row, "QP,B1,1,0"))
	}
	point := u.point(int(fields[0][0])-'A', int(fields[0][1])-'A')
	switch {
	case fields[0][0] == 'Y':
		return u.move(color, "")
	case fields[2] == "0":
		u.set("A"+initial(color), point)
		return nil
	default:
		return u.move(color, point)
	}
}

// readReviewNode follows the tree of a review, in which a variation stands in
// for the node that comes after its end. A row is "NODE,number,colour,column,row".
func (u *ugfReader) readReviewNode(fields [5]string) {
	last := &u.open[len(u.open)-1]
	switch fields[0] {
	case "VARIATION":
		variation := &line{}
		last.line.branches = append(last.line.branches, branch{min(last.nodes, len(last.line.nodes)), u.at, variation})
		u.open = append(u.open, fork{line: variation})
	case "VARIATIONEND":
		u.open = u.open[:max(1, len(u.open)-1)]
	case "NODE":
		color, isMove := map[string]string{"1": "B", "2": "W"}[fields[2]]
		if len(u.open) > 1 && isMove {
			x, _ := strconv.Atoi(fields[3])
			y, _ := strconv.Atoi(fields[4])
			point := u.point(x-1, y-1)
			if x > u.size {
				point = ""
			}
			last.line.nodes = append(last.line.nodes, node{u.property(color, point)})
		}
		// The main line's first node is the start of the game, which is no move.
		if isMove || len(u.open) == 1 && last.nodes == 0 {
			last.nodes++
		}
		if last.nodes > 0 && last.nodes <= len(last.line.nodes) {
			u.numbered[fields[1]] = &ugfNode{last.line, last.nodes - 1}
		}
	}
}

func (u *ugfReader) readComment(row string) {
	if number, isHeading := strings.CutPrefix(row, ".Comment,"); isHeading {
		u.commented = u.numbered[strings.TrimSpace(number)]
	} else if n := u.commented; n != nil {
		n.line.nodes[n.index] = append(n.line.nodes[n.index], u.property("C", row))
	}
}
