// Package freshstack keeps the stack of a long-lived goroutine small. A stack that
// has grown stays so for a long while, and a server has one for every open stream.
package freshstack

// Run does deep work on another goroutine's stack, and waits for it. A panic there
// becomes the caller's.
func Run(work func()) {
	done := make(chan any)
	go func() {
		defer func() { done <- recover() }()
		work()
	}()
	if cause := <-done; cause != nil {
		panic(cause)
	}
}
