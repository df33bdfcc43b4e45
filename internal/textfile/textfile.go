// Package textfile reads the text files that users hand to the commands.
package textfile

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxHistory is the limit on a history's JSON, in a file or a request: four times the longest legal one.
const MaxHistory = 4 << 20

// Read returns a file's text as UTF-8, honouring a byte-order mark. It refuses more than limit bytes.
func Read(path string, limit int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	if len(text) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d bytes", path, limit)
	}
	return text, err
}
