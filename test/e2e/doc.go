// Package e2e holds the tests that run the real binary as its users do.
package e2e
