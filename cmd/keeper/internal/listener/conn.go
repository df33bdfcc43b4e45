package listener

import (
	"bytes"
	"container/list"
	"errors"
	"net"
	"sync/atomic"
)

// maxHeaderLines bounds the headers of a request that is still arriving. net/http limits only their
// bytes, and a line of four bytes takes a hundred in its map.
const maxHeaderLines = 128

var errTooManyHeaders = errors.New("the request has too many headers")

type conn struct {
	*net.TCPConn
	listener *Listener
	address  *address
	// in is the list that holds the connection at place, or nil once it is closed. The listener's mu guards both.
	in    *list.List
	place *list.Element

	busy        atomic.Bool
	headerLines atomic.Int64
}

// Read fails only on the read after too many lines. The read that ends the headers may hold lines of the body too.
func (c *conn) Read(p []byte) (int, error) {
	if c.busy.Load() {
		return c.TCPConn.Read(p)
	}
	if c.headerLines.Load() > maxHeaderLines {
		return 0, errTooManyHeaders
	}
	n, err := c.TCPConn.Read(p)
	c.headerLines.Add(int64(bytes.Count(p[:n], []byte("\n"))))
	return n, err
}

func (c *conn) Close() error {
	c.listener.remove(c)
	return c.TCPConn.Close()
}
