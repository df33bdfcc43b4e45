package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// ballast is never touched, so it takes no memory. It keeps a keeper with few games, and so a small
// heap, from collecting garbage many times a second.
var ballast []byte //nolint:unused // it has only to be held

// tuneCollector stands back if the operator has set the collector up.
var tuneCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		// Go's default would keep as much again as all the games take.
		debug.SetGCPercent(50)
		ballast = make([]byte, 64<<20)
	}
})

// tuneScheduler lets two more goroutines run than there are cores. Otherwise the one that has just
// finished a sync queues behind every signature check, and so do all the steps that wait for it.
// It stands back if the operator or a container's quota has set the number.
func tuneScheduler() {
	if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) == runtime.NumCPU() {
		runtime.GOMAXPROCS(runtime.NumCPU() + 2)
	}
}
