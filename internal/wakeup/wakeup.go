// Package wakeup names the shared indexes by which the match service gives other
// services work. Their scores are Unix milliseconds.
package wakeup

const (
	// Index holds each match's next wake-up time. The clock service leases from it.
	Index = "match-wake"
	// Unreported holds the matches whose changes the lobby has yet to acknowledge. The
	// lobby watches it, and leases from it through the match service.
	Unreported = "match-unreported"
)
