// Package chain holds the tests that run a keeper against the contracts on a real EVM, through
// nodes that misbehave as providers do. Start with keeper_test.go, which sets the scene.
package chain
