// Package faults breaks running deployments while people play on them, and checks
// the promises of docs/durability.md. It has only tests, and they need Linux.
package faults
