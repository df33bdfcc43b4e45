package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/tachiai-go/keeper/internal/userfile"
)

var errInputEnded = errors.New("input ended before the game did")

// Console is where a command talks to its user.
type Console struct {
	In io.Reader
	// Terminal says that a person types at In.
	Terminal bool
	// Out takes the game and its result, and Notices takes prompts and advice.
	Out, Notices io.Writer

	reading sync.Once
	lines   chan string
}

// readLine leaves In alone until it is first called, since reading stops a process in the background.
func (c *Console) readLine(ctx context.Context) (string, error) {
	c.reading.Do(func() {
		c.lines = make(chan string)
		go func() {
			defer close(c.lines)
			for lines := bufio.NewScanner(c.In); lines.Scan(); {
				line, _ := userfile.Text(lines.Bytes()) // a line that cannot be decoded is no step, and is asked for again
				c.lines <- string(line)
			}
		}()
	})
	select {
	case <-ctx.Done():
		fmt.Fprintln(c.Notices)
		return "", context.Cause(ctx)
	case line, open := <-c.lines:
		if !open {
			return "", errInputEnded
		}
		return line, nil
	}
}

// agrees asks a question, to which anything but yes means no.
func (c *Console) agrees(ctx context.Context, question string) (bool, error) {
	fmt.Fprintf(c.Notices, "%s [y/N] ", question)
	line, err := c.readLine(ctx)
	if errors.Is(err, errInputEnded) {
		return false, nil
	}
	answer := strings.ToLower(strings.TrimSpace(line))
	return answer == "y" || answer == "yes", err
}
