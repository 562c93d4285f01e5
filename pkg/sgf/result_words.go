package sgf

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
)

var (
	// wordsOfResults puts Japanese, Chinese and Korean results into English.
	wordsOfResults = strings.NewReplacer(
		"黒", "black ", "黑", "black ", "흑", "black ", "白", "white ", "백", "white ",
		"勝", " win ", "胜", " win ", "승", " win ", "負", " lose ", "负", " lose ", "패", " lose ",
		"中押", " resign ", "不計", " resign ", "投了", " resign ", "中盘", " resign ", "中盤", " resign ", "불계", " resign ",
		"時間", " time ", "时间", " time ", "超时", " time ", "超時", " time ", "시간", " time ",
		"反則", " forfeit ", "반칙", " forfeit ", "半", " half ", "반", " half ", "子", " stones ",
	)
	sideWord    = regexp.MustCompile(`black|white`)
	outcomeWord = regexp.MustCompile(`win|lose`)
	reasonWord  = regexp.MustCompile(`resign|time|forfeit`)
	marginWord  = regexp.MustCompile(`\d+(?:\.\d+)?(?:\s*[/又])?`)
)

// resultInWords respells words such as "Black wins by 0.5!" or "白2目半勝ち", and
// leaves alone what it does not understand.
func resultInWords(text string) string {
	english := wordsOfResults.Replace(strings.ToLower(text))
	winner, err := goban.ParseColor(sideWord.FindString(english))
	outcome := outcomeWord.FindString(english)
	if err != nil || outcome == "" {
		return text
	}
	if outcome == "lose" {
		winner = winner.Opponent()
	}
	if reason := reasonWord.FindString(english); reason != "" {
		return initial(winner) + "+" + reason
	}
	digits := marginWord.FindString(english)
	margin, err := strconv.ParseFloat(digits, 64)
	if digits != "" && err != nil {
		return text // It has a fraction, such as 3/4.
	}
	if strings.Contains(english, "half") {
		margin += 0.5
	}
	if strings.Contains(english, "stones") {
		margin *= 2
	}
	if margin == 0 {
		return initial(winner) + "+"
	}
	return initial(winner) + "+" + formatNumber(margin)
}
