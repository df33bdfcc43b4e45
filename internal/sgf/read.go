// Package sgf reads and writes game records in the Smart Game Format. [Games] gives the main line of
// each game in a file, with no opinion on what it means, and [Write] records a history.
package sgf

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on a file, and on each game in it, variations included.
const (
	MaxBytes = 16 << 20
	// OGS nests every move in a variation of its own, so real records are as deep as they are long.
	maxDepth  = 10_000
	maxNodes  = 100_000
	maxValues = 1_000_000
)

// Game is the main line of one game tree: the first variation at every fork.
type Game struct {
	Nodes []Node
	// Warnings name what was wrong with the text and could be read past.
	Warnings []string
}

// Node holds its properties in the order written.
type Node []Property

// Property has its short name, and its values without escapes or surrounding space.
type Property struct {
	Name   string
	Values []string
}

// Value returns the first value of a property, or "".
func (n Node) Value(name string) string {
	for _, p := range n {
		if p.Name == name {
			return p.Values[0]
		}
	}
	return ""
}

// Info returns the first value that the main line gives a property, or "". Game information need
// not be in the root.
func (g Game) Info(name string) string {
	for _, n := range g.Nodes {
		if v := n.Value(name); v != "" {
			return v
		}
	}
	return ""
}

var (
	// A bracket in a mail's header or a page's prose does not begin a game.
	opening = regexp.MustCompile(`\(\s*(;\s*[;()]|;?\s*[A-Za-z]+\s*\[)`)
	charset = regexp.MustCompile(`(?:^|[^A-Z])C[a-z]*A[a-z]*\s*\[\s*([\w-]+)\s*\]`)
)

// Games yields each game of a file. An error ends the sequence, and the games before it stand.
func Games(data []byte) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		text, err := decode(data)
		if err != nil {
			yield(Game{}, err)
			return
		}
		// Enough binary data holds an opening by chance.
		if first := opening.FindIndex(text); first == nil || bytes.IndexByte(text[:first[0]], 0) >= 0 {
			yield(Game{}, errors.New(`no SGF record here: a record is text, in which a game begins with "(;"`))
			return
		}
		for r := (reader{text: text}); ; {
			start := opening.FindIndex(text[r.at:])
			if start == nil {
				return
			}
			r.at += start[0]
			if g, err := r.game(); !yield(g, err) || err != nil {
				return
			}
		}
	}
}

// decode comes before parsing because in Shift JIS, GBK and Big5 half a character can look like a
// bracket or a backslash. Editors keep CA when they save as UTF-8, so it applies to other text only.
func decode(data []byte) ([]byte, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the record is over the limit of %d bytes", MaxBytes)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || utf8.Valid(text) {
		return text, err
	}
	if m := charset.FindSubmatch(text); m != nil {
		if enc, _ := htmlindex.Get(string(m[1])); enc != nil {
			return enc.NewDecoder().Bytes(text)
		}
	}
	return text, nil // all that a referee reads is ASCII
}

type reader struct {
	text   []byte
	at     int
	values int
}

// game reads from an opening bracket to the one that closes it.
func (r *reader) game() (g Game, err error) {
	depth, nodes, onMainLine, strayAt := 0, 0, true, 0
	r.values = 0
	for ok := true; ok; ok = depth > 0 && r.skipSpace() {
		switch r.text[r.at] {
		case '(':
			if depth++; depth > maxDepth {
				return Game{}, r.errorf("variations are nested past the limit of %d", maxDepth)
			}
			r.at++
		case ')':
			depth, onMainLine = depth-1, false
			r.at++
		case ';':
			if nodes++; nodes > maxNodes {
				return Game{}, r.errorf("the game has over %d nodes, which is the limit", maxNodes)
			}
			if onMainLine {
				g.Nodes = append(g.Nodes, nil)
			}
			r.at++
		default:
			start := r.at
			p, err := r.property()
			switch {
			case err != nil:
				return Game{}, err
			case !onMainLine:
			case p.Name == "" || p.Values == nil:
				if strayAt == 0 {
					strayAt = start
				}
			case g.Nodes == nil: // some programs leave out the first semicolon
				g.Nodes = []Node{{p}}
			default:
				g.Nodes[len(g.Nodes)-1] = append(g.Nodes[len(g.Nodes)-1], p)
			}
		}
	}
	if strayAt > 0 {
		g.Warnings = append(g.Warnings, fmt.Sprintf(`skipped text outside any property, first on line %d: a "]" in a comment needs a backslash, and a charset needs CA`, r.line(strayAt)))
	}
	if depth > 0 {
		g.Warnings = append(g.Warnings, `the record has no closing ")", so it may be cut short`)
	}
	return g, nil
}

// property reads a name and its values. At stray text one of the two is missing, and it still advances.
func (r *reader) property() (p Property, err error) {
	start := r.at
	for r.at < len(r.text) && isLetter(r.text[r.at]) {
		r.at++
	}
	// Before FF[4], lower-case letters were decoration: PlayerBlack is PB.
	for _, c := range r.text[start:r.at] {
		if c <= 'Z' && len(p.Name) < 16 {
			p.Name += string(rune(c))
		}
	}
	for r.skipSpace() && r.text[r.at] == '[' {
		if r.values++; r.values > maxValues {
			return p, r.errorf("the game has over %d values, which is the limit", maxValues)
		}
		v, err := r.value()
		if err != nil {
			return p, err
		}
		p.Values = append(p.Values, v)
	}
	r.at = max(r.at, start+1)
	return p, nil
}

func (r *reader) value() (string, error) {
	var v strings.Builder
	for i := r.at + 1; i < len(r.text); i++ {
		switch {
		case r.text[i] == ']':
			r.at = i + 1
			return strings.TrimSpace(v.String()), nil
		case r.text[i] == '\\' && i+1 < len(r.text):
			if i++; bytes.HasPrefix(r.text[i:], []byte("\r\n")) {
				i++
			}
			if r.text[i] == '\n' || r.text[i] == '\r' {
				continue // an escaped line break only wraps the value
			}
		}
		v.WriteByte(r.text[i])
	}
	return "", r.errorf(`a value has no closing "]": the file is cut short`)
}

// skipSpace reports whether any text is left.
func (r *reader) skipSpace() bool {
	r.at = len(r.text) - len(bytes.TrimLeft(r.text[r.at:], " \t\r\n\v\f\u00a0"))
	return r.at < len(r.text)
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func (r *reader) line(at int) int { return 1 + bytes.Count(r.text[:at], []byte("\n")) }

func (r *reader) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line(r.at), fmt.Sprintf(format, args...))
}
