//go:build linux && cgo

package main

/*
#include <malloc.h>

// Pebble's cache comes from malloc. glibc would spread it over an arena for each thread, and hold
// four times its size.
static void limitArenas(void) {
#ifdef M_ARENA_MAX
	mallopt(M_ARENA_MAX, 1);
#endif
}
*/
import "C"

func init() { C.limitArenas() }
