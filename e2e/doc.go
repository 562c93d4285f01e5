// Package e2e tests the tengen binary from outside, as real processes on real
// stores. It has only tests.
package e2e
