package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tachiai-go/keeper/transcript"
)

// Saver writes each history to a file of its own. If Out is a folder, or ends in a slash, they are
// named after their records. Otherwise the first goes to Out and the rest beside it, numbered.
// No file is replaced but Out itself.
type Saver struct {
	Out string
	// tried counts the names used up for each path.
	tried map[string]int
}

// Save returns the path that it wrote.
func (s *Saver) Save(record string, h transcript.History) (string, error) {
	data, err := json.Marshal(h)
	if err != nil {
		return "", err
	}
	first := s.Out
	info, statErr := os.Stat(s.Out)
	isFolder := statErr == nil && info.IsDir()
	if isFolder || strings.HasSuffix(s.Out, "/") {
		first = filepath.Join(s.Out, strings.TrimSuffix(filepath.Base(record), filepath.Ext(record))+".json")
	}
	if err := os.MkdirAll(filepath.Dir(first), 0o777); err != nil {
		return "", err
	}
	if s.tried == nil {
		s.tried = map[string]int{}
	}
	for {
		path, mode := first, os.O_EXCL
		s.tried[first]++
		if s.tried[first] > 1 {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(first, filepath.Ext(first)), s.tried[first], filepath.Ext(first))
		} else if first == s.Out {
			mode = os.O_TRUNC
		}
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(append(data, '\n'))
		return path, errors.Join(err, f.Close())
	}
}
