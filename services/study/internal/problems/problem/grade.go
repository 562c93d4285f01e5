package problem

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
)

// grade is what a file says of the line through a node.
type grade int

const (
	ungraded grade = iota
	right
	wrong
)

// gradedLength is how far into a comment its verdict is looked for, but for the token.
const gradedLength = 200

const negation = `(?:\bnot|n['’]t|\bnever|\balmost|\bnearly)\s+(?:(?:quite|really|entirely|exactly|the|a)\s+)*`

var (
	// rightToken is the word that problem sites put anywhere in a comment, even against
	// other text. notToken finds the same capitals where they are plain English.
	rightToken = regexp.MustCompile(`(^|[^A-Z])RIGHT($|[^A-Z]|[A-Z][a-z])`)
	notToken   = regexp.MustCompile(`(?i:` + negation + `|\b(?:upper|lower|top|bottom|the)[\s-]+)RIGHT|RIGHT\s+(?i:side|corner|edge)\b`)

	// "Find the correct move" and "the right side" say nothing of a line, so the word must
	// begin a sentence or follow "is".
	rightWords = regexp.MustCompile(`(?im)(?:^|[.!?,:;(-]|\bis\b|['’]s\b)\s*(?:(?:also|the|a)\s+)?correct\b` +
		`|(?:^|[.!?,]|\b(?:this|that) is|\bthat['’]s)\s*(?:also\s+)?right\s*(?:[.!,]|$|answer|move)|正解|正确|正確|정답|정해`)
	// pointer tells where a right line is, which is then another.
	pointer    = regexp.MustCompile(`(?i)\b(?:correct|right)\s+(?:(?:move|answer|solution|line|point)\s+)?(?:is|was|would)\b|正解[は是在]|정답은`)
	wrongWords = regexp.MustCompile(`(?im)\b(?:wrong|incorrect)\b|` + negation + `(?:right|correct)\b|^\s*(?:fail(?:ure|ed|s)?|mistake)\b` +
		`|不正解|不正确|不正確|正解では[なあ]|不是正解|失敗|失败|错误|錯誤|오답|실패|정답이 아`)
	// Each of those words has one of these. Looking for them first spares most comments the patterns.
	stems = strings.Fields("right correct wrong fail mistake 正 失 错 錯 정답 정해 오답 실패")
)

// gradeOf reads a node's grade. The words of a comment outweigh the other properties,
// which judge a move or a position and only imply the line.
func gradeOf(n *sgf.Node, solver goban.Color) grade {
	if g := cmp.Or(gradeOfText(n.Comment), gradeOfText(n.Text("N"))); g != ungraded {
		return g
	}
	goodFor := map[goban.Color]string{goban.Black: "GB", goban.White: "GW"}
	switch own := n.Move.Color == solver; {
	case own && n.Has("BM"), n.Has(goodFor[solver.Opponent()]):
		return wrong
	case own && n.Has("TE"), n.Has(goodFor[solver]):
		return right
	default:
		return ungraded
	}
}

// gradeOfText goes by the first of the words, as in "Correct. White's cut is wrong."
func gradeOfText(text string) grade {
	if hasToken(text) {
		return right
	}
	text = words.Clip(text, gradedLength)
	if lower := strings.ToLower(text); !slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(lower, stem) }) {
		return ungraded
	}
	text = pointer.ReplaceAllString(text, "")
	switch yes, no := rightWords.FindStringIndex(text), wrongWords.FindStringIndex(text); {
	case no != nil && (yes == nil || no[0] < yes[1]):
		return wrong
	case yes != nil:
		return right
	default:
		return ungraded
	}
}

func hasToken(text string) bool {
	return strings.Contains(text, "RIGHT") && rightToken.MatchString(notToken.ReplaceAllString(text, ""))
}

// commentOf returns what a person is to read of a node's comment.
func commentOf(n *sgf.Node) string {
	text := words.Clip(n.Comment, longestComment)
	if hasToken(text) && !notToken.MatchString(text) {
		text = rightToken.ReplaceAllString(text, "$1$2")
	}
	return strings.TrimSpace(text)
}

// join puts two comments together, of which either may be empty.
func join(first, second string) string { return strings.TrimSpace(first + "\n" + second) }
