//go:build !linux

package tuning

func coarsenTimers() {}
