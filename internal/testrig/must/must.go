// Package must ends a test on an error that the test is not about.
package must

import "testing"

// Succeed fails the test at once if err is not nil.
func Succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Answer returns a function that gives a call's answer, or fails the test at once.
// The test comes second because Go allows no argument beside a call with two results:
//
//	match := must.Answer(client.GetMatch(ctx, request))(t)
func Answer[T any](answer T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		Succeed(tb, err)
		return answer
	}
}

// Do panics if err is not nil. Unlike [Succeed], it may be called on any goroutine.
func Do(err error) {
	if err != nil {
		panic(err)
	}
}

// Get returns a call's value, and panics on its error.
func Get[T any](value T, err error) T {
	Do(err)
	return value
}
