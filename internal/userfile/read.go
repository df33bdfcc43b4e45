// Package userfile reads the files that users hand to a command, and writes the ones that they keep.
// It is the only place that decodes a byte-order mark. Start with [Read] or [Create].
package userfile

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxHistory is the limit on a history's JSON, in a file or a request: four times the longest legal one.
const MaxHistory = 4 << 20

// Read returns a file's [Text]. It refuses more than limit bytes of text, without reading the rest.
func Read(path string, limit int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, decoder()), int64(limit)+1))
	if len(text) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d bytes", path, limit)
	}
	return text, err
}

// Text drops a byte-order mark, and turns the UTF-16 that one announces into UTF-8. Data with no
// mark is returned unchanged.
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(decoder(), data)
	return text, err
}

func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }
