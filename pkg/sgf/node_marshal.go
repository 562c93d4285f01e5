package sgf

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
)

// MarshalTree writes a whole tree, on a board of that size, as a file in UTF-8. Unlike
// [Marshal] it does not play the moves. Control characters are taken out of its text.
func MarshalTree(size int, root *Node) []byte {
	w := &writer{size: size}
	fmt.Fprintf(w, "(;GM[1]FF[4]CA[UTF-8]SZ[%d]", size)
	w.tree(root)
	w.WriteString(")\n")
	return w.Bytes()
}

// tree writes a node whose semicolon is written, and all below it.
func (w *writer) tree(n *Node) {
	for w.node(n); len(n.Children) == 1; w.node(n) {
		w.WriteString("\n;")
		n = n.Children[0]
	}
	for _, child := range n.Children {
		w.WriteString("\n(;")
		w.tree(child)
		w.WriteString(")")
	}
}

func (w *writer) node(n *Node) {
	if n.HasMove() {
		w.property(initial(n.Move.Color), formatPoint(n.Move.Point, w.size))
	}
	for _, p := range n.Other {
		name := p.Name
		for _, value := range p.Values {
			w.property(name, mended(value))
			name = ""
		}
	}
	var stones [3][]goban.Point
	for _, stone := range n.Setup {
		stones[stone.Color] = append(stones[stone.Color], stone.Point)
	}
	w.points("AB", stones[goban.Black])
	w.points("AW", stones[goban.White])
	w.points("AE", stones[goban.Empty])
	if n.ToMove != goban.Empty {
		w.property("PL", initial(n.ToMove))
	}
	for _, kind := range markKinds {
		w.marks(kind, n.Marks)
	}
	w.text("C", n.Comment)
}

func (w *writer) marks(kind MarkKind, marks []Mark) {
	name := string(kind)
	for _, m := range marks {
		if m.Kind != kind {
			continue
		}
		value := formatPoint(m.Point, w.size)
		if kind == Label {
			value += ":" + strings.ReplaceAll(escapes.Replace(oneLine(plain(m.Text))), ":", `\:`)
		}
		w.property(name, value)
		name = ""
	}
}

var escapeOrBracket = regexp.MustCompile(`(?s)\\.|[\]\\]`)

// mended escapes what would end a value early or late. [Parse] lets some such brackets pass.
func mended(value string) string {
	return escapeOrBracket.ReplaceAllStringFunc(plain(value), func(found string) string {
		if len(found) == 1 {
			return `\` + found
		}
		return found
	})
}
