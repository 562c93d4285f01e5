package account

import (
	"regexp"
	"slices"
	"strings"
)

// The words below are English, Japanese, Korean and Chinese, a line each.
const (
	serverWords = `tengen 天元 テンゲン 텐겐`
	// givenOutWords are the names that the server gives out itself.
	givenOutWords = `cpu deletedaccount guest operator
		ゲスト オペレーター
		게스트
		游客 遊客`
	staffWords = `admin administrator moderator staff support system official
		管理者 管理人 運営 運営者 運営チーム 運営事務局 事務局 アドミン モデレーター モデレータ スタッフ サポート システム 公式
		관리자 운영자 운영진 운영팀 어드민 모더레이터 스태프 스탭 고객지원 고객센터 시스템 공식
		管理员 管理員 版主 站长 站長 运营 運營 工作人员 工作人員 客服 系统 系統 官方`
)

var (
	// separators are as they are in a look, where every middle dot is the same one.
	separators = strings.NewReplacer(" ", "", "_", "", "-", "", ".", "", "·", "")
	// reserved matches the looks of the names that would pass for the server's own or its
	// staff's, with nothing between their words.
	reserved  = regexp.MustCompile(`^(tengen|` + anyLook(givenOutWords) + `|` + anyLook(serverWords) + `?` + anyLook(staffWords) + `s?)$`)
	guestName = regexp.MustCompile(`^guest-[\dlO]+$`)
)

// anyLook returns a pattern that matches the look of any of the words.
func anyLook(words string) string {
	var looks []string
	for word := range strings.FieldsSeq(words) {
		looks = append(looks, regexp.QuoteMeta(separators.Replace(skeletons(word)[0])))
	}
	return "(" + strings.Join(looks, "|") + ")"
}

func isReserved(name string) bool {
	both := skeletons(name)
	return slices.ContainsFunc(both[:], func(look string) bool {
		return guestName.MatchString(look) || reserved.MatchString(separators.Replace(look))
	})
}
