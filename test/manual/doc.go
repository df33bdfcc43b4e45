// Package manual holds the tests that run the manual's shell commands on the real binary, and check its links and flags.
// A test finds a block by the name after its language, as in "```sh serve". The TypeScript examples run in
// sdk/test/manual.test.ts, and the Go one in test/e2e/module_test.go.
package manual
