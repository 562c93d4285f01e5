package board

import (
	"slices"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const (
	member  = stored.Person_STATE_MEMBER
	left    = stored.Person_STATE_LEFT
	removed = stored.Person_STATE_REMOVED
)

var (
	errNoMember    = fault.Refused(apiv1.Reason_NOT_FOUND, "study.noMember", "That account is not a member of this board.")
	errOwnerLeaves = fault.Refused(apiv1.Reason_WRONG_STATE, "study.ownerLeaves", "The owner cannot leave a board, but may delete it.")
)

func (b *Board) indexOfPerson(accountID string) int {
	return slices.IndexFunc(b.People, func(p *stored.Person) bool { return p.GetAccountId() == accountID })
}

// person returns nil for an account that has had no part in the board.
func (b *Board) person(accountID string) *stored.Person {
	if i := b.indexOfPerson(accountID); i >= 0 {
		return b.People[i]
	}
	return nil
}

// IsMember reports whether an account owns the board or has joined it.
func (b *Board) IsMember(accountID string) bool { return b.person(accountID).GetState() == member }

func (b *Board) changePerson(p *stored.Person) *Edit {
	e := b.edit(&stored.Change{People: []*stored.Person{p}, Kind: &stored.Change_Person{Person: true}})
	if p.GetState() != member && b.Head.GetLeaderId() == p.GetAccountId() {
		e.Head.LeaderId = ""
	}
	return e
}

// Join makes a member of an account that the link has let in.
func (b *Board) Join(accountID string) (*Edit, error) {
	if b.IsMember(accountID) {
		return nil, nil
	}
	if present := slices.DeleteFunc(slices.Clone(b.People), func(p *stored.Person) bool { return p.GetState() == left }); len(present) >= mostMembers {
		return nil, fault.LimitReached("limit.boardMembers", "A board may have {.max} members.", "max", mostMembers)
	}
	return b.changePerson(&stored.Person{AccountId: accountID, State: member}), nil
}

// Leave ends an account's membership, if it has one.
func (b *Board) Leave(accountID string) (*Edit, error) {
	switch {
	case accountID == b.Head.GetOwnerId():
		return nil, errOwnerLeaves
	case !b.IsMember(accountID):
		return nil, nil
	default:
		return b.changePerson(&stored.Person{AccountId: accountID, State: left}), nil
	}
}

// Release is [Board.Leave] for a deleted account, which need not be kept out either.
func (b *Board) Release(accountID string) *Edit {
	if p := b.person(accountID); p == nil || p.GetState() == left {
		return nil
	}
	return b.changePerson(&stored.Person{AccountId: accountID, State: left})
}

// RemoveMember ends a membership, and keeps the account from coming back by the same link.
func (b *Board) RemoveMember(accountID string) (*Edit, error) {
	switch {
	case accountID == b.Head.GetOwnerId():
		return nil, errOwnerLeaves
	case !b.IsMember(accountID):
		return nil, errNoMember
	default:
		return b.changePerson(&stored.Person{AccountId: accountID, State: removed}), nil
	}
}

// SetEditor chooses a member to edit, or no longer.
func (b *Board) SetEditor(accountID string, editor bool) (*Edit, error) {
	switch p := b.person(accountID); {
	case p.GetState() != member:
		return nil, errNoMember
	case p.GetEditor() == editor:
		return nil, nil
	default:
		return b.changePerson(&stored.Person{AccountId: accountID, State: member, Editor: editor}), nil
	}
}

// Traceless returns the former members who have no text on the board.
func (b *Board) Traceless() (ids []string) {
	authors := map[string]bool{}
	for _, n := range b.Nodes {
		for _, text := range TextsOf(n) {
			authors[text.AuthorID] = true
		}
	}
	for _, p := range b.People {
		if p.GetState() == left && !authors[p.GetAccountId()] {
			ids = append(ids, p.GetAccountId())
		}
	}
	return ids
}

// Accounts returns the ids of those whose names a viewer is shown.
func (b *Board) Accounts() []string {
	ids := []string{b.Head.GetGame().GetBlack().GetAccountId(), b.Head.GetGame().GetWhite().GetAccountId()}
	for _, p := range b.People {
		if p.GetState() == member {
			ids = append(ids, p.GetAccountId())
		}
	}
	return ids
}
