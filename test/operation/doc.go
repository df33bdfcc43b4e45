// Package operation tests what an operator relies on, with the real binary and real stores:
// replicas, outages of the store, backups, and the sample settings.
package operation
