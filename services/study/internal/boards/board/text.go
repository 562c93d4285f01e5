package board

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// changeNode returns the edit that changes a copy of one node.
func (b *Board) changeNode(id string, change func(*studyv1.BoardNode) error) (*Edit, error) {
	before, err := b.Node(id)
	if err != nil {
		return nil, err
	}
	n := proto.CloneOf(before)
	if err := change(n.GetShown()); err != nil || proto.Equal(n, before) {
		return nil, err
	}
	return b.changeNodes(n), nil
}

func (b *Board) changeNodes(nodes ...*stored.Node) *Edit {
	return b.edit(&stored.Change{Kind: &stored.Change_Nodes{Nodes: &stored.Nodes{Changed: nodes}}})
}

// SetComment replaces a comment, unless it has changed since its writer read it.
func (b *Board) SetComment(authorID string, r *studyv1.SetNodeCommentRequest) (*Edit, error) {
	return b.changeNode(r.GetNodeId(), func(n *studyv1.BoardNode) error {
		switch {
		case n.GetComment() == r.GetComment():
		case n.GetCommentVersion() != r.GetCommentVersion():
			return fault.Refused(apiv1.Reason_STALE_COMMENT, "study.staleComment", "Someone has changed this comment meanwhile. Read it, and write yours again.")
		default:
			setComment(n, authorID, r.GetComment())
		}
		return nil
	})
}

func setComment(n *studyv1.BoardNode, authorID, comment string) {
	if comment == "" {
		authorID = ""
	}
	n.Comment, n.CommentAuthorId = comment, authorID
	n.CommentVersion++
}

// SetMark replaces what is drawn on one point.
func (b *Board) SetMark(authorID string, r *studyv1.SetNodeMarkRequest) (*Edit, error) {
	p, err := b.emptyPosition().intersection(r.GetPoint())
	if err != nil {
		return nil, err
	}
	mark := &studyv1.NodeMark{Point: p.String(), Shape: r.GetShape(), Label: strings.Join(strings.Fields(r.GetLabel()), " ")}
	if isLabel := mark.Shape == studyv1.MarkShape_MARK_SHAPE_LABEL; isLabel != (mark.Label != "") {
		return nil, fault.BadField("label", "study.labelShape", "goes with MARK_SHAPE_LABEL, and only with that")
	} else if isLabel {
		mark.AuthorId = authorID
	}
	return b.changeNode(r.GetNodeId(), func(n *studyv1.BoardNode) error {
		n.Marks = slices.DeleteFunc(n.Marks, func(m *studyv1.NodeMark) bool { return m.GetPoint() == mark.Point })
		if mark.Shape != studyv1.MarkShape_MARK_SHAPE_UNSPECIFIED {
			n.Marks = append(n.Marks, mark)
		}
		return nil
	})
}

// Text is a comment or a label.
type Text struct{ AuthorID, Words string }

// TextsOf returns a node's comment, and then its labels.
func TextsOf(n *stored.Node) (texts []Text) {
	shown := n.GetShown()
	if shown.GetComment() != "" {
		texts = append(texts, Text{shown.GetCommentAuthorId(), shown.GetComment()})
	}
	for _, m := range shown.GetMarks() {
		if m.GetAuthorId() != "" {
			texts = append(texts, Text{m.GetAuthorId(), m.GetLabel()})
		}
	}
	return texts
}

// WordsBy returns the comments and labels that an account has on some nodes.
func WordsBy(authorID string, nodes ...*stored.Node) (words []string) {
	for _, n := range nodes {
		for _, text := range TextsOf(n) {
			if text.AuthorID == authorID {
				words = append(words, text.Words)
			}
		}
	}
	return words
}

func anyone(string) bool { return true }

// erased returns a node without the comment and labels of some authors. It is the same
// node if it has none.
func erased(n *stored.Node, by func(authorID string) bool) *stored.Node {
	if !slices.ContainsFunc(TextsOf(n), func(t Text) bool { return by(t.AuthorID) }) {
		return n
	}
	n = proto.CloneOf(n)
	shown := n.GetShown()
	if shown.GetComment() != "" && by(shown.GetCommentAuthorId()) {
		setComment(shown, "", "")
	}
	shown.Marks = slices.DeleteFunc(shown.Marks, func(m *studyv1.NodeMark) bool { return m.GetAuthorId() != "" && by(m.GetAuthorId()) })
	return n
}

// RemoveText erases a node's comment and labels for good.
func (b *Board) RemoveText(nodeID string) (*Edit, error) {
	n, err := b.Node(nodeID)
	if err != nil {
		return nil, err
	}
	e := b.changeNodes(erased(n, anyone))
	e.Scrub = true
	return e, nil
}

// RemoveTextBy erases all the comments and labels of an account for good.
func (b *Board) RemoveTextBy(accountID string) *Edit {
	var changed []*stored.Node
	for _, n := range b.Nodes {
		if after := erased(n, func(id string) bool { return id == accountID }); after != n {
			changed = append(changed, after)
		}
	}
	e := b.changeNodes(changed...)
	e.Scrub = true
	return e
}
