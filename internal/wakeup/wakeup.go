// Package wakeup names the one thing in the store that two services share.
package wakeup

// Index is the shared index of each match's next wake-up time, in Unix
// milliseconds. The match service writes it, and the clock service leases from it.
const Index = "match-wake"
