package sgf

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// The limits on each game in a file, variations included.
const (
	// OGS nests every move in a variation of its own, so real records are as deep as they are long.
	maxDepth  = 10_000
	maxNodes  = 100_000
	maxValues = 1_000_000
)

const space = " \t\r\n\v\f\u00a0"

// parser reads games from decoded text. It reads past a flaw only if no part of the game can have
// been lost to it: damage.go has those checks.
type parser struct {
	text      []byte
	at        int
	undecoded bool
	// lastBracket is where the text's last "]" is.
	lastBracket int
	// values counts those of the current game, and keptAt is where it first had an unescaped "]", or 0.
	values, keptAt int
}

// seekGame moves to the next game, and reports whether there is one.
func (p *parser) seekGame() (bool, error) {
	skipped := before(opening, p.text[p.at:])
	if at := vitalText.FindIndex(skipped); at != nil {
		p.at += at[0]
		return false, p.errorf(`moves or game information lie outside any game, and would be lost: a "(" is missing, or there is a ")" too many`)
	}
	p.at += len(skipped)
	return p.at < len(p.text), nil
}

// game reads from a "(" to the ")" that closes it.
func (p *parser) game() (MainLine, error) {
	game := MainLine{Undecoded: p.undecoded}
	depth, nodes, onMainLine := 0, 0, true
	// inStray is true after text that is in no property, until a "]" or a property follows it.
	firstStray, inStray, previous := 0, false, ""
	p.values, p.keptAt = 0, 0
	for more := true; more; more = depth > 0 && p.skipSpace() {
		switch p.text[p.at] {
		case '(':
			depth++
			p.at++
		case ')':
			if onMainLine && endsTooSoon(p.text[p.at:], depth, inStray) {
				return MainLine{}, p.errorf(`a ")" ends the main line here, and the moves after it would be lost: %s`, p.cause(`a "]" in a comment needs a backslash, or a "(" is missing`))
			}
			depth, onMainLine = depth-1, false
			p.at++
		case ';':
			if onMainLine {
				game.Nodes = append(game.Nodes, nil)
			}
			nodes++
			p.at++
		default:
			start := p.at
			property, err := p.property(onMainLine)
			if err != nil {
				return MainLine{}, err
			}
			stray := property.Name == "" || property.Values == nil
			if onMainLine && stray && !inStray && brokenProperty(p.text[start:], previous) {
				p.at = start
				return MainLine{}, p.errorf("%q is not a whole property, and would be lost: %s", excerpt(p.text[start:]), p.cause(`a "[" or a letter is missing, or a "]" in a comment needs a backslash`))
			}
			inStray, previous = stray && p.text[start] != ']', property.Name
			if onMainLine && !stray {
				game.add(property)
			} else if onMainLine && firstStray == 0 {
				firstStray = start
			}
		}
		if depth > maxDepth {
			return MainLine{}, p.errorf("variations are nested past the limit of %d", maxDepth)
		}
		if nodes > maxNodes {
			return MainLine{}, p.errorf("the game has over %d nodes, which is the limit", maxNodes)
		}
	}
	game.Warnings = p.warnings(firstStray, depth)
	return game, nil
}

func (m *MainLine) add(p Property) {
	if m.Nodes == nil { // some programs leave out the first semicolon
		m.Nodes = []Node{nil}
	}
	last := len(m.Nodes) - 1
	m.Nodes[last] = append(m.Nodes[last], p)
}

func (p *parser) warnings(firstStray, depth int) (warnings []string) {
	if p.keptAt > 0 {
		warnings = append(warnings, fmt.Sprintf(`a "]" with no backslash was read as part of a value, first on line %d`, p.line(p.keptAt)))
	}
	if firstStray > 0 {
		warnings = append(warnings, fmt.Sprintf("skipped text outside any property, first on line %d: %s", p.line(firstStray), p.cause(`a "]" in a comment needs a backslash`)))
	}
	if depth > 0 {
		warnings = append(warnings, `the record has no closing ")", so it may be cut short`)
	}
	return warnings
}

// property reads a name and its values. At stray text one of the two is missing, and it still advances.
func (p *parser) property(onMainLine bool) (Property, error) {
	start := p.at
	for p.at < len(p.text) && isLetter(p.text[p.at]) {
		p.at++
	}
	property := Property{Name: shortName(string(p.text[start:p.at]))}
	for p.skipSpace() && p.text[p.at] == '[' {
		p.values++
		if p.values > maxValues {
			return Property{}, p.errorf("the game has over %d values, which is the limit", maxValues)
		}
		v, err := p.value()
		if err != nil {
			return Property{}, err
		}
		if name := swallowed(v, onMainLine); name != "" {
			return Property{}, p.errorf("the value of %s runs on into %s, which would be lost: %s", property.Name, name, p.cause(`its "]" is missing, or follows a backslash`))
		}
		property.Values = append(property.Values, v)
	}
	p.at = max(p.at, start+1)
	return property, nil
}

var typedNames = map[string]string{
	"KOMI": "KM", "RESULT": "RE", "SIZE": "SZ", "HANDICAP": "HA", "RULES": "RU", "RULE": "RU", "TIME": "TM", "OVERTIME": "OT",
}

// shortName reads the names that people type, such as "km" and "Komi", and those from before FF[4],
// in which only the capitals count: PlayerBlack is PB.
func shortName(letters string) string {
	upper := strings.ToUpper(letters)
	if len(upper) <= 2 {
		return upper
	}
	if name, ok := typedNames[upper]; ok {
		return name
	}
	capitals := strings.Map(func(c rune) rune {
		if c > 'Z' {
			return -1
		}
		return c
	}, letters)
	return capitals[:min(len(capitals), 16)]
}

// afterValue matches what may follow a value's "]".
var afterValue = regexp.MustCompile(`^[\s;()]*($|\[|` + nameText + `\[)`)

// value reads from a "[" to the "]" that closes it. Some servers do not escape the ranks in their
// chat, as in "guest [3k]: hi". So a "]" is text if it pairs with a "[" in the value and no SGF follows it.
func (p *parser) value() (string, error) {
	var v strings.Builder
	unpaired := 0
	for i := p.at + 1; i < len(p.text); i++ {
		switch {
		case p.text[i] == ']' && (unpaired == 0 || i == p.lastBracket || afterValue.Match(p.text[i+1:])):
			p.at = i + 1
			return strings.TrimSpace(v.String()), nil
		case p.text[i] == ']':
			p.keptAt = cmp.Or(p.keptAt, i)
		case p.text[i] == '\\' && i+1 < len(p.text):
			i++
			if bytes.HasPrefix(p.text[i:], []byte("\r\n")) {
				i++
			}
			if p.text[i] == '\n' || p.text[i] == '\r' {
				continue // an escaped line break only wraps the value
			}
		}
		switch p.text[i] {
		case '[':
			unpaired++
		case ']':
			unpaired = max(0, unpaired-1)
		}
		v.WriteByte(p.text[i])
	}
	return "", p.errorf(`a value has no closing "]": %s`, p.cause("the file is cut short"))
}

// skipSpace reports whether any text is left.
func (p *parser) skipSpace() bool {
	p.at = len(p.text) - len(bytes.TrimLeft(p.text[p.at:], space))
	return p.at < len(p.text)
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func (p *parser) line(at int) int { return 1 + bytes.Count(p.text[:at], []byte("\n")) }

// cause puts the charset first in an undecoded file, where half a character can look like "]" or "\".
func (p *parser) cause(usual string) string {
	if p.undecoded {
		return CharsetAdvice + "; or else " + usual
	}
	return usual
}

func (p *parser) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", p.line(p.at), fmt.Sprintf(format, args...))
}
