//go:build !unix

package katago

import "os/exec"

func isolate(*exec.Cmd) {}

func lowerPriority(int) {}
