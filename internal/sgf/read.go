// Package sgf reads and writes game records in the Smart Game Format. Start with [Read], which gives
// the main line of each game in a file without interpreting it, or with [Write], which records a history.
package sgf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// MaxBytes is the limit on a file.
const MaxBytes = 16 << 20

// MainLine is one game of a file, following the first variation at every fork.
type MainLine struct {
	Nodes []Node
	// Warnings name flaws in the text that cost the game nothing.
	Warnings []string
	// Undecoded is true if the file is not UTF-8 and its charset is unknown. Only its ASCII can be trusted.
	Undecoded bool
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

// Values returns every value that the main line gives a property, but for empty ones. Game
// information need not be in the root.
func (m MainLine) Values(name string) (values []string) {
	for _, n := range m.Nodes {
		for _, p := range n {
			for _, v := range p.Values {
				if p.Name == name && v != "" {
					values = append(values, v)
				}
			}
		}
	}
	return values
}

// Info returns the first of [MainLine.Values], or "".
func (m MainLine) Info(name string) string {
	if values := m.Values(name); len(values) > 0 {
		return values[0]
	}
	return ""
}

// CharsetAdvice is added to messages about an undecoded file.
const CharsetAdvice = "the file is not UTF-8 and CA names no other charset: give one with --charset, such as shift_jis, gbk, big5 or euc-kr"

// codePages holds the names that Windows and Java programs use, and the web's list lacks.
var codePages = map[string]string{
	"cp932": "shift_jis", "cp936": "gbk", "ms936": "gbk", "cp949": "euc-kr", "ms949": "euc-kr", "euc_kr": "euc-kr", "cp950": "big5", "ms950": "big5",
}

// Charset returns the encoding with that name.
func Charset(name string) (encoding.Encoding, error) {
	charset, err := htmlindex.Get(cmp.Or(codePages[strings.ToLower(name)], name))
	if err != nil || charset == encoding.Replacement {
		return nil, fmt.Errorf("the charset %.40q is not known: use a name such as shift_jis, gbk, big5, euc-kr or latin1", name)
	}
	return charset, nil
}

// nameText matches what stands before a property's "[", and not an ordinary word.
const nameText = `(?:[A-Z][A-Za-z]*\s*|\b[a-z]{1,2})`

var (
	// opening asks for more than a "(", which also occurs in the prose around a record.
	opening         = regexp.MustCompile(`\(\s*(;\s*[;()]|;\s*[A-Za-z]+\s*\[|` + nameText + `\[)`)
	charsetProperty = regexp.MustCompile(`(?:^|[^A-Z])C[a-z]*A[a-z]*\s*\[\s*([\w-]+)\s*\]`)
)

// Read yields each game in a file's text, as package userfile reads it. Text that is not UTF-8 is
// decoded with charset or, if that is nil, as CA says. An error ends the sequence, and the games
// before it stand.
func Read(text []byte, charset encoding.Encoding) iter.Seq2[MainLine, error] {
	return func(yield func(MainLine, error) bool) {
		p, err := newParser(text, charset)
		for err == nil {
			var found bool
			found, err = p.seekGame()
			if !found {
				break
			}
			var game MainLine
			game, err = p.game()
			if err == nil && !yield(game, nil) {
				return
			}
		}
		if err != nil {
			yield(MainLine{}, err)
		}
	}
}

func newParser(text []byte, charset encoding.Encoding) (*parser, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("the record is over the limit of %d bytes", MaxBytes)
	}
	text, err := decode(text, charset)
	if err != nil {
		return nil, err
	}
	// A large binary file holds an opening by chance, but a zero byte comes first.
	first := opening.FindIndex(text)
	if first == nil || bytes.IndexByte(text[:first[0]], 0) >= 0 {
		return nil, errors.New(`no SGF record here: a record is text, in which a game begins with "(;"`)
	}
	return &parser{text: text, undecoded: !utf8.Valid(text), lastBracket: bytes.LastIndexByte(text, ']')}, nil
}

// decode runs before parsing, because in Shift JIS, GBK and Big5 half a character can look like a
// bracket or a backslash. Valid UTF-8 is left alone, since editors keep the old CA when they convert a file.
func decode(text []byte, charset encoding.Encoding) ([]byte, error) {
	const startOfISO2022 = "\x1b$" // which has only 7-bit bytes, and so passes for UTF-8
	if utf8.Valid(text) && !bytes.Contains(text, []byte(startOfISO2022)) {
		return text, nil
	}
	if charset == nil {
		// CA cannot be right about UTF-8 or UTF-16 here: the text is not the first, and CA was found as ASCII.
		m := charsetProperty.FindSubmatch(text)
		if m != nil && !strings.Contains(strings.ToLower(string(m[1])), "utf") {
			charset, _ = Charset(string(m[1]))
		}
	}
	if charset == nil {
		return text, nil
	}
	return charset.NewDecoder().Bytes(text)
}
