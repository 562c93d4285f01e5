package boardstore

import (
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// OwnerIndex names the shared index of the boards that an account owns.
func OwnerIndex(accountID string) string { return "boards-owned " + accountID }

// MemberIndex names that of the boards that it owns or has joined, by when it did.
func MemberIndex(accountID string) string { return "boards-of " + accountID }

// TraceIndex names that of the boards that hold anything of it, though it may have left.
func TraceIndex(accountID string) string { return "boards-with " + accountID }

// indexChanges takes nil for a board that does not exist.
func indexChanges(before, after *board.Board) (changes []store.IndexChange) {
	old, next := indexesOf(before), indexesOf(after)
	for index := range old {
		if !next[index] {
			changes = append(changes, store.IndexChange{Index: index, Remove: true})
		}
	}
	for index := range next {
		if !old[index] {
			changes = append(changes, store.IndexChange{Index: index, Score: time.Now().UnixMicro()})
		}
	}
	return changes
}

func indexesOf(b *board.Board) map[string]bool {
	if b == nil {
		return nil
	}
	indexes := map[string]bool{OwnerIndex(b.Head.GetOwnerId()): true}
	for _, p := range b.People {
		indexes[TraceIndex(p.GetAccountId())] = true
		if p.GetState() == stored.Person_STATE_MEMBER {
			indexes[MemberIndex(p.GetAccountId())] = true
		}
	}
	return indexes
}
