// Package compare holds the benchmarks that measure Tengen's real processes
// beside a peer, a floor or a baseline. The script named run starts them.
package compare
