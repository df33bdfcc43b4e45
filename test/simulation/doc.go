// Package simulation holds tests that run replicas of the real referee in virtual time, break
// their store, their clocks and their processes, and audit the games. A seed fixes a run's settings
// and its dice; goroutines that wake at the same instant may still run in any order.
package simulation
