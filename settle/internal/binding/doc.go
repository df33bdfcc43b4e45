// Package binding holds the contracts' bytecode and generated Go bindings.
// Run "npm run build" in settle/contracts to write them again.
package binding
