package sgf

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// Node is a node of a game's whole tree, for an editor. It has a move or a setup, and
// never both: a file's node that has more is read as several in a row.
type Node struct {
	// Move is the zero Move if the node has none.
	Move goban.Move
	// Setup names each point once. A stone whose colour is Empty clears its point.
	Setup []goban.Move
	// ToMove is the side that PL names, if any.
	ToMove  goban.Color
	Comment string
	Marks   []Mark
	// Other has all the remaining properties, such as the game's information. GM, FF,
	// CA and SZ are left out, since [MarshalTree] writes its own.
	Other []Property
	// Children are in the file's order, the main line first.
	Children []*Node
}

// MarkKind is the name of a mark's property.
type MarkKind string

// The kinds of mark.
const (
	Circle   MarkKind = "CR"
	Square   MarkKind = "SQ"
	Triangle MarkKind = "TR"
	Cross    MarkKind = "MA"
	Label    MarkKind = "LB"
)

var markKinds = []MarkKind{Circle, Square, Triangle, Cross, Label}

// Mark is something drawn on a point.
type Mark struct {
	Kind  MarkKind
	Point goban.Point
	// Text is a label's.
	Text string
}

// Property is one that this package does not interpret.
type Property struct {
	Name string
	// Values are as the file has them, with their escapes: only the property's meaning
	// says whether a colon in one is text.
	Values []string
}

// HasMove reports whether the node is a move or a pass.
func (n *Node) HasMove() bool { return n.Move.Color != goban.Empty }

// Has reports whether Other has a property.
func (n *Node) Has(name string) bool { return n.find(name) >= 0 }

// Text returns a property of Other as one line of text, or "" if there is none.
func (n *Node) Text(name string) string {
	if i := n.find(name); i >= 0 {
		return property{values: n.Other[i].Values}.simpleText()
	}
	return ""
}

// SetText gives Other a property with one line of text, in place of any of that name.
// An empty text takes the property out.
func (n *Node) SetText(name, text string) {
	n.Other = slices.DeleteFunc(n.Other, func(p Property) bool { return p.Name == name })
	if text = oneLine(plain(lineBreaks.Replace(text))); text != "" {
		n.Other = append(n.Other, Property{name, []string{escapes.Replace(text)}})
	}
}

func (n *Node) find(name string) int {
	return slices.IndexFunc(n.Other, func(p Property) bool { return p.Name == name })
}
