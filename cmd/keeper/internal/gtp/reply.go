package gtp

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"
)

// maxReply is far above a list of every point, or of every command.
const maxReply = 1 << 20

var (
	errTooLong = errors.New("wrote over 1 MiB without ending a reply")
	// A reply opens with = or ?, the command's id if it had one, and a space before any text.
	opening = regexp.MustCompile(`^([=?])\d*(?: |$)`)
)

// reply is an engine's answer to one command.
type reply struct {
	ok   bool
	text string
}

// replies reads an engine's output.
type replies struct {
	lines *bufio.Scanner
	// stray gets the lines outside any reply, such as a banner.
	stray func(line string)
}

func newReplies(r io.Reader, stray func(string)) replies {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxReply)
	return replies{lines, stray}
}

// next reads up to the empty line that ends a reply.
func (r replies) next() (reply, error) {
	var (
		status string
		text   []string
	)
	for read := 0; r.lines.Scan(); {
		read += len(r.lines.Bytes()) + 1
		if read > maxReply {
			return reply{}, errTooLong
		}
		line := strings.TrimRight(strings.Map(clean, r.lines.Text()), " ")
		open := opening.FindStringSubmatch(line)
		switch {
		case status != "" && line == "":
			return reply{status == "=", strings.TrimSpace(strings.Join(text, "\n"))}, nil
		case status != "":
			text = append(text, line)
		case open != nil:
			status, text = open[1], []string{line[len(open[0]):]}
		case line != "":
			r.stray(line)
		}
	}
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		return reply{}, errTooLong
	}
	return reply{}, cmp.Or(r.lines.Err(), io.EOF)
}

// clean is the preprocessing that GTP asks of a controller: tabs become spaces, and other control
// characters go. A # starts no comment in a reply.
func clean(c rune) rune {
	switch {
	case c == '\t':
		return ' '
	case c < ' ' || c == 127:
		return -1
	}
	return c
}
