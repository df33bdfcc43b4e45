package backup

import (
	"fmt"
	"io"
	"os"

	"github.com/tachiai-go/keeper/internal/userfile"
)

// Save makes a private file of what write gives. The file appears only once it is whole and synced.
func Save(path string, write func(io.Writer) (Summary, error)) (Summary, error) {
	if _, err := os.Lstat(path); err == nil {
		return Summary{}, fmt.Errorf("%s exists: choose another name, or remove it", path)
	}
	var summary Summary
	err := userfile.Create(path, func(w io.Writer) (err error) {
		summary, err = write(w)
		return err
	})
	return summary, err
}
