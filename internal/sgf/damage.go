package sgf

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// vital lists the properties that decide a game's result or its clock. Damage that may have cost one
// of them is an error. Damage to a name or a comment is not.
var vital = []string{"B", "W", "AB", "AW", "AE", "SZ", "KM", "KO", "HA", "RU", "RE", "TB", "TW", "AP", "TM", "OT"}

// vitalText finds a vital property in text that lies outside any game.
var vitalText = regexp.MustCompile(`[;\]]\s*(` + strings.Join(vital, "|") + `|Black|White)\[`)

// swallowed returns the property that a value has run on into, or "". That happens when the value's
// own "]" is missing or looks escaped, so that it ends in something like "KM[6.5".
func swallowed(value string, onMainLine bool) string {
	open := strings.LastIndexAny(value, "[]")
	if open < 0 || value[open] == ']' {
		return ""
	}
	head := strings.TrimRight(value[:open], space)
	start := len(head)
	for start > 0 && isLetter(head[start-1]) {
		start--
	}
	name := shortName(head[start:])
	// A swallowed "(" or ")" changes which moves are the main line, whatever property follows it.
	text := strings.TrimRight(head[:start], space+";()")
	tookAFork := strings.HasSuffix(text, "]") && strings.ContainsAny(head[len(text):start], "()")
	if tookAFork || onMainLine && slices.Contains(vital, name) {
		return name
	}
	return ""
}

var propertyStart = regexp.MustCompile(nameText + `\[`)

// endsTooSoon reports whether the ")" that rest begins with may not be the true end of the main
// line. It may be a smiley's, in a comment that an unescaped "]" has closed early. What is left of
// such a comment shows as a bracket that belongs to no property.
func endsTooSoon(rest []byte, depth int, afterStray bool) bool {
	if afterStray {
		return bytes.IndexByte(rest, ']') >= 0
	}
	between := before(propertyStart, rest)
	bracket := bytes.IndexAny(between, "[]")
	// Prose may follow a whole game, with brackets of its own.
	return bracket >= 0 && (depth > 1 || between[bracket] == ']') || vitalText.Match(before(opening, rest))
}

// before returns the text up to a pattern's first match, or all of it.
func before(pattern *regexp.Regexp, text []byte) []byte {
	if at := pattern.FindIndex(text); at != nil {
		return text[:at[0]]
	}
	return text
}
