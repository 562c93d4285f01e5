// Package board decides what each edit does to a shared board, and what each viewer
// sees of one. It does no I/O.
//
// A [Board] never changes, so any number of callers may hold it. A decision returns an
// [Edit], and [Board.Apply] makes the next Board of that, sharing all that stayed the same.
package board

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/receipt"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// keptReceipts is how many of a board's latest requests are known when they come again.
const keptReceipts = 1000

// Board is a board as one change left it.
type Board struct {
	Head *stored.BoardHead
	// Nodes has each parent before its children, and siblings in their order.
	Nodes    []*stored.Node
	People   []*stored.Person
	Receipts []*receipt.Receipt
	// bytes is the size of Nodes in protobuf.
	bytes int
}

// Edit is a decision to change a board. A nil Edit changes nothing.
type Edit struct {
	// Head is the board's head after it, and may be filled in further.
	Head   *stored.BoardHead
	Change *stored.Change
	// Scrub says that the change erases text, which earlier changes must not keep either.
	Scrub bool
}

func (b *Board) edit(change *stored.Change) *Edit {
	return &Edit{Head: proto.CloneOf(b.Head), Change: change}
}

// FromCheckpoint returns the board that a checkpoint holds, with a head that may be later.
func FromCheckpoint(head *stored.BoardHead, c *stored.Checkpoint) *Board {
	return &Board{Head: head, Nodes: c.GetNodes(), People: c.GetPeople(), Receipts: c.GetReceipts(), bytes: sizeOf(c.GetNodes()...)}
}

// Checkpoint is the inverse of [FromCheckpoint].
func (b *Board) Checkpoint() *stored.Checkpoint {
	return &stored.Checkpoint{Seq: b.Head.GetSeq(), Stamp: b.Head.GetStamp(), Nodes: b.Nodes, People: b.People, Receipts: b.Receipts}
}

// Outline returns the board without its nodes, which is enough to say who may see it
// and what they are told of a change.
func (b *Board) Outline() *Board { return &Board{Head: b.Head, People: b.People} }

// Bytes returns the size of the board's nodes in protobuf.
func (b *Board) Bytes() int { return b.bytes }

// Apply returns the board after some changes, given its head after the last.
func (b *Board) Apply(head *stored.BoardHead, changes ...*stored.Change) *Board {
	next := &Board{Head: head, Nodes: slices.Clone(b.Nodes), People: slices.Clone(b.People), Receipts: slices.Clip(b.Receipts), bytes: b.bytes}
	for _, c := range changes {
		next.applyNodes(c)
		for _, p := range c.GetPeople() {
			next.applyPerson(p)
		}
		next.People = slices.DeleteFunc(next.People, func(p *stored.Person) bool { return slices.Contains(c.GetForgotten(), p.GetAccountId()) })
		if c.GetReceipt() != nil {
			next.Receipts = append(next.Receipts[max(0, len(next.Receipts)+1-keptReceipts):], c.GetReceipt())
		}
	}
	return next
}

// applyPerson keeps the members in the order in which they last joined.
func (b *Board) applyPerson(p *stored.Person) {
	switch i := b.indexOfPerson(p.GetAccountId()); {
	case i < 0:
		b.People = append(b.People, p)
	case b.People[i].GetState() == member:
		b.People[i] = p
	default:
		b.People = append(slices.Delete(b.People, i, i+1), p)
	}
}

func (b *Board) applyNodes(c *stored.Change) {
	switch kind := c.GetKind().(type) {
	case *stored.Change_Nodes:
		for _, n := range kind.Nodes.GetChanged() {
			if i := b.indexOf(idOf(n)); i >= 0 {
				b.Nodes[i], b.bytes = n, b.bytes+sizeOf(n)-sizeOf(b.Nodes[i])
			}
		}
		b.Nodes, b.bytes = append(b.Nodes, kind.Nodes.GetAdded()...), b.bytes+sizeOf(kind.Nodes.GetAdded()...)
	case *stored.Change_Deleted:
		gone := b.subtree(kind.Deleted)
		b.Nodes = slices.DeleteFunc(b.Nodes, func(n *stored.Node) bool {
			if gone[idOf(n)] {
				b.bytes -= sizeOf(n)
			}
			return gone[idOf(n)]
		})
	case *stored.Change_Promoted:
		line, others := b.splitLine(kind.Promoted)
		b.Nodes = append(line, others...)
	}
}

func sizeOf(nodes ...*stored.Node) (bytes int) {
	for _, n := range nodes {
		bytes += proto.Size(n)
	}
	return bytes
}

func idOf(n *stored.Node) string { return n.GetShown().GetId() }

func parentOf(n *stored.Node) string { return n.GetShown().GetParent() }

func hasMove(n *stored.Node) bool { return n.GetShown().GetPoint() != "" }

// indexOf looks from the end, where most edits are.
func (b *Board) indexOf(id string) int {
	for i, n := range slices.Backward(b.Nodes) {
		if idOf(n) == id {
			return i
		}
	}
	return -1
}

var errNoNode = fault.Refused(apiv1.Reason_NOT_FOUND, "study.noNode", "The board has no such node. Someone may have deleted it.")

// Node returns a node, or refuses its id as NOT_FOUND.
func (b *Board) Node(id string) (*stored.Node, error) {
	if i := b.indexOf(id); i >= 0 {
		return b.Nodes[i], nil
	}
	return nil, errNoNode
}

// subtree returns the ids of a node and of all below it.
func (b *Board) subtree(id string) map[string]bool {
	ids := map[string]bool{id: true}
	for _, n := range b.Nodes {
		if ids[parentOf(n)] {
			ids[idOf(n)] = true
		}
	}
	return ids
}

// splitLine returns the nodes from the root to one of them, and all the others.
func (b *Board) splitLine(id string) (line, others []*stored.Node) {
	for _, n := range slices.Backward(b.Nodes) {
		if idOf(n) == id {
			line, id = append(line, n), parentOf(n)
		} else {
			others = append(others, n)
		}
	}
	slices.Reverse(line)
	slices.Reverse(others)
	return line, others
}
