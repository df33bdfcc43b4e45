package main

import (
	"os"
	"runtime"
)

// ballast is never touched, so it takes no memory. It keeps a keeper with few games, and so a small
// heap, from collecting garbage many times a second.
var ballast []byte

// tuneRuntime sets Go up for serving steps, wherever the operator has not.
func tuneRuntime() {
	if os.Getenv("GOMAXPROCS") == "" {
		// A thread in a sync keeps its processor for a while, and the cores would stand idle.
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 2)
	}
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 64<<20)
	}
}
