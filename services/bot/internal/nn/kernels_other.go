//go:build purego || !(amd64 || arm64)

package nn

func accelerated() []*kernels { return nil }

func acceleratedBytes() byteKernel { return nil }
