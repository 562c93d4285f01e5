package sgf

import (
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	xunicode "golang.org/x/text/encoding/unicode"
)

// A record may have no text but two names, which is too little for the usual
// statistical detectors. So each charset is tried, and the reading made of the
// likeliest characters wins. These are the scores of two bytes of it.
const (
	frequent = 5
	everyday = 2
	rare     = -2
	invalid  = -10
)

// sampleSize is how much of a file decides its charset.
const sampleSize = 1024

type candidate struct {
	charset encoding.Encoding
	score   func(before, r, after rune) int
}

var candidates = sync.OnceValue(func() []candidate {
	return []candidate{
		{xunicode.UTF8, scoreUTF8},
		{charmap.Windows1252, scoreLatin},
		{charmap.Windows1251, scoreCyrillic},
		doubleByte(simplifiedchinese.GBK, frequentSimplified, [2]byte{0xA1, 0xA3}, [2]byte{0xB0, 0xD7}),
		doubleByte(japanese.ShiftJIS, frequentJapanese, [2]byte{0x81, 0x83}, [2]byte{0x88, 0x98}),
		doubleByte(korean.EUCKR, frequentKorean, [2]byte{0xA1, 0xA3}, [2]byte{0xB0, 0xC8}),
		doubleByte(traditionalchinese.Big5, frequentTraditional, [2]byte{0xA1, 0xA1}, [2]byte{0xA4, 0xC6}),
	}
})

// guessCharset picks the charset of text that declares none, or a false one.
func guessCharset(data []byte, declared encoding.Encoding) encoding.Encoding {
	start := max(0, slices.IndexFunc(data, isHigh)-1)
	sample := data[start:min(len(data), start+sampleSize)]
	var best encoding.Encoding
	bestScore := math.MinInt
	for _, c := range candidates() {
		score := 0
		if c.charset == declared {
			score = -invalid // a server may cut a name in mid-character
		}
		text := []rune(" " + convert(sample, c.charset) + " ")
		for i, r := range text {
			if r == utf8.RuneError {
				score += invalid
			} else if r >= utf8.RuneSelf {
				score += c.score(text[i-1], r, text[i+1])
			}
		}
		if score > bestScore {
			best, bestScore = c.charset, score
		}
	}
	return best
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && isLetter(byte(r)) }

// scoreUTF8 doubts only two-byte characters outside the living alphabets: a
// Chinese name such as 时越 is valid UTF-8 by chance.
func scoreUTF8(before, r, _ rune) int {
	alphabetic := r < 0x250 || 0x386 <= r && r <= 0x45F || 0x5D0 <= r // Latin, Greek and Cyrillic, Hebrew and Arabic
	if utf8.RuneLen(r) == 2 && !alphabetic && !isASCIILetter(before) {
		return everyday
	}
	return utf8.RuneLen(r) * frequent / 2
}

// scoreLatin likes accents inside words and lone signs, and not runs of either.
func scoreLatin(before, r, after rune) int {
	inWord := isASCIILetter(before) || isASCIILetter(after)
	if before < utf8.RuneSelf && after < utf8.RuneSelf || inWord && r >= 'À' && unicode.IsLetter(r) {
		return everyday / 2
	}
	return rare / 2
}

// scoreCyrillic likes words of Cyrillic letters alone, with no capital after the
// first. The two-byte charsets put capitals and signs all through a word.
func scoreCyrillic(before, r, after rune) int {
	cyrillic := func(r rune) bool { return 'А' <= r && r <= 'я' || strings.ContainsRune("ЁёЄєІіЇї", r) }
	switch {
	case !cyrillic(r) || isASCIILetter(before) || isASCIILetter(after) || unicode.IsUpper(r) && cyrillic(before):
		return rare
	case !cyrillic(before) && !cyrillic(after):
		return 0
	case unicode.IsUpper(r) || strings.ContainsRune("аеиоклнрств", r):
		return everyday
	default:
		return everyday / 2
	}
}

// doubleByte describes a charset by its frequent characters, and by the ranges
// of first bytes under which its standard puts those in everyday use.
func doubleByte(charset encoding.Encoding, frequentText string, everydayRows ...[2]byte) candidate {
	firstTrail := 0x40
	if charset == simplifiedchinese.GBK || charset == korean.EUCKR {
		firstTrail = 0xA1 // the rest of each row is a later extension
	}
	var pairs []byte
	for _, rows := range everydayRows {
		for lead := rows[0]; lead <= rows[1]; lead++ {
			for trail := firstTrail; trail < 0xFF; trail++ {
				pairs = append(pairs, lead, byte(trail), ' ')
			}
		}
	}
	scores := map[rune]int{}
	for _, r := range convert(pairs, charset) {
		scores[r] = everyday
	}
	for _, r := range frequentText {
		scores[r] = frequent
	}
	return candidate{charset, func(before, r, _ rune) int {
		// Straight after a Latin letter, it is more likely an accent and its neighbour.
		if score, known := scores[r]; known && !isASCIILetter(before) {
			return score
		}
		return rare
	}}
}

// Family names, syllables of given names, Go terms and the commonest words.
const (
	frequentSimplified = "的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里" +
		"好很没吗吧谢请老师棋围黑白胜负盘局手目贴段级先劫杀活死角边空官赛杯届第轮决名联甲队战世界业余职九八七六五四三二" +
		"王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁宋唐许韩冯邓曹彭曾田董袁潘蒋蔡杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖" +
		"贾夏方邹孟熊秦邱江尹薛雷侯龙史陶贺顾毛钱严孔常汤古柯聂连辜柁檀芈党俞力洁卫平晓春明华文志伟军强海东天宇杰浩越笑清源小"
	frequentTraditional = "的一是不了在人有我他這個們中來上大為和國到以說時要就會可也你對能下好很沒謝請棋圍黑白勝負盤局手目貼段級先劫賽盃屆第" +
		"名戰九八七六五四三二王李張劉陳楊黃趙吳周徐孫林許鄭謝蕭賴俊勳元海峰立誠銘正浩嘉宏文志本因坊"
	frequentJapanese = "あいうえおかがきくけこさしすせそただちつってでとなにのはまみめもやよらりるれわをんー、。アイウコスタトドミラリルン" +
		"碁棋黒白勝負局手目半段級先番中押本因坊名人聖戦期第九八七六五四三二初山田井小林藤木村川高大野一太郎秀"
	frequentKorean = "이다는의에을를가은한하고지로기사서도리자어대시나수인아정일있그니것해부보게만적요들으라전상주구습합입네세안녕감" +
		"바둑흑백승패불계집반단급국덤회결선배왕명김박최강조윤장임오신권황송류홍문양손허유남심노곽성차우민진엄채원천방공현함변" +
		"돌창호훈철영환준동석재용태희경미연형규승식광병종혁빈근봉범목"
)
