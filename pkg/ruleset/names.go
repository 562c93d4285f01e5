package ruleset

import (
	"slices"
	"strings"
)

// Keyword returns the name as one word in lower case, such as "new_zealand".
// That is how GTP's kgs-rules command and KataGo take it.
func (s Set) Keyword() string { return strings.ReplaceAll(strings.ToLower(s.Name), " ", "_") }

// otherNames are what game records call the rule sets, as [squeeze] leaves them.
var otherNames = map[Set][]string{
	Chinese:    {"china", "cn", "zh", "中国", "中国规则", "中國", "中國規則"},
	Japanese:   {"japan", "jp", "jpn", "ja", "日本", "日本规则", "日本規則", "日本ルール"},
	AGA:        {"american"},
	Korean:     {"korea", "kr", "ko", "한국", "韩国", "韩国规则"},
	NewZealand: {"nz"},
}

var separators = strings.NewReplacer(" ", "", "_", "", "-", "")

func normalize(name string) string {
	return strings.TrimSuffix(separators.Replace(strings.ToLower(name)), "rules")
}

// Named returns the rule set that a person, a game record or another program
// calls by that name, and whether there is one.
func Named(name string) (Set, bool) {
	name = normalize(name)
	for _, s := range all {
		if name == normalize(s.Name) || slices.Contains(otherNames[s], name) {
			return s, true
		}
	}
	return Set{}, false
}

// suicideNames are rule sets that are not in the table, and that count area and
// allow suicide as New Zealand's does.
var suicideNames = []string{"goe", "ing", "ingsst", "sst", "应氏", "应氏规则", "應氏", "應氏規則", "tromptaylor"}

// Nearest is [Named], but also gives a stand-in for Ing and Tromp-Taylor rules.
func Nearest(name string) (Set, bool) {
	if slices.Contains(suicideNames, normalize(name)) {
		return NewZealand, true
	}
	return Named(name)
}
