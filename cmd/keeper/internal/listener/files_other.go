//go:build !unix

package listener

func fileLimit() uint64 { return 1 << 16 }
