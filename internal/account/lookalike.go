package account

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// lookIndexes hold each account by a hash of one of its name's two looks.
var lookIndexes = [2]string{"looks-folded", "looks-written"}

// skeletons returns what a name has in common with those that could pass for it, by
// Unicode's confusables (UTS #39). There are two, since case matters to the eye:
// a Cyrillic а passes for a once folded, but a capital I for l only as written.
func skeletons(name string) [2]string {
	return [2]string{confusables.Skeleton(Fold(name)), confusables.Skeleton(Fold(confusables.Skeleton(name)))}
}

func lookScore(look string) int64 {
	digest := sha256.Sum256([]byte(look))
	return int64(binary.BigEndian.Uint64(digest[:]) & store.MaxScore)
}

// HasLookAlike reports whether another account has or claims a name that looks like
// this one. A claim is indexed before it is judged, so of two rivals at least one
// sees the other. Rivals for the very same name meet at that name's entity instead.
func HasLookAlike(ctx context.Context, s store.Store, accountID, name string) (bool, error) {
	mine := skeletons(name)
	for _, look := range slices.Compact(mine[:]) {
		for _, index := range lookIndexes {
			score := lookScore(look)
			entries, err := s.Page(ctx, store.Query{Index: index, After: &store.Entry{Score: score}, Limit: 16})
			if err != nil {
				return false, err
			}
			for _, e := range entries {
				if e.Score != score || e.Member == accountID {
					continue
				}
				other, err := Read(ctx, s, e.Member)
				if theirs := wantedName(other); err != nil || theirs != "" && !SameName(theirs, name) && !kanaAndKanji(theirs, name) {
					return err == nil, err
				}
			}
		}
	}
	return false, nil
}

// kanaAndKanji reports whether one name is all in kana and the other all in Chinese
// characters, as カ and 力 are. Readers take those for different words. A name that mixes
// the two, as 力ード does, could still pass for another.
func kanaAndKanji(a, b string) bool {
	isKanji := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	return allLetters(a, isKana) && allLetters(b, isKanji) || allLetters(a, isKanji) && allLetters(b, isKana)
}

// isKana includes the mark of a long vowel, which Unicode gives to no script.
func isKana(r rune) bool { return r == 'ー' || unicode.In(r, unicode.Hiragana, unicode.Katakana) }

// allLetters reports whether a name has letters, and all of them are in a script.
func allLetters(name string, inScript func(rune) bool) bool {
	return strings.ContainsFunc(name, inScript) && !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) && !inScript(r) })
}

// wantedName returns the name that an account claims, or else has. A guest has none.
func wantedName(a *stored.Account) string {
	if a.GetClaim() != nil || a.Guest() {
		return a.GetClaim().GetName()
	}
	return a.GetName()
}
