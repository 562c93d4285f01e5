package words

// What a template's function "term" says for the values of enums.
var _ = []*Message{
	New("term.COLOR_BLACK", "Black"),
	New("term.COLOR_WHITE", "White"),

	New("term.RULES_CHINESE", "Chinese"),
	New("term.RULES_JAPANESE", "Japanese"),
	New("term.RULES_AGA", "AGA"),
	New("term.RULES_KOREAN", "Korean"),
	New("term.RULES_NEW_ZEALAND", "New Zealand"),

	New("term.CPU_LEVEL_EASY", "Easy"),
	New("term.CPU_LEVEL_MEDIUM", "Medium"),
	New("term.CPU_LEVEL_HARD", "Hard"),

	New("term.CHALLENGE_STATE_PENDING", "pending"),
	New("term.CHALLENGE_STATE_ACCEPTED", "accepted"),
	New("term.CHALLENGE_STATE_DECLINED", "declined"),
	New("term.CHALLENGE_STATE_CANCELLED", "cancelled"),
	New("term.CHALLENGE_STATE_EXPIRED", "expired"),
}
