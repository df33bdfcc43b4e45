package sgf

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// vital lists the properties that decide a game's result or its clock. Damage that may have cost one
// of them is an error. Damage to a name or a comment is not.
var vital = []string{
	"B", "W", "AB", "AW", "AE", "SZ", "KM", "KO", "HA", "RU", "RE", "TB", "TW", "AP",
	"TM", "OT", "TC", "TT", "LC", "LT", "OM", "OP", "BL", "WL", "OB", "OW",
}

// vitalText finds a vital property in text that lies outside any game.
var vitalText = regexp.MustCompile(`[;\]]\s*(` + strings.Join(vital, "|") + `|Black|White)\[`)

var (
	// brokenMove matches a move that has lost its "[" or its colour.
	brokenMove  = regexp.MustCompile(`^([BW] ?([a-t]{2})?\s*[\];)［]|\[[a-t]{2}\])`)
	brokenPoint = regexp.MustCompile(`^[a-t]{2}\]`)
	// brokenName matches two capitals that begin no word of capitals. A line break may lie between them.
	brokenName = regexp.MustCompile(`^([A-Z])[\r\n]*([A-Z])([^A-Z]|[A-Z][a-z+])`)
)

// brokenProperty reports whether text that is no property begins like a vital one: "Wpd]" or "KM=6.5".
// It may also be one more point of the previous property.
func brokenProperty(text []byte, previous string) bool {
	if text[0] != '[' && !isLetter(text[0]) {
		return false // which spares most junk the patterns
	}
	if brokenPoint.Match(text) && slices.Contains(vital, previous) {
		return true
	}
	m := brokenName.FindSubmatch(text)
	return brokenMove.Match(text) || m != nil && slices.Contains(vital, string(m[1])+string(m[2]))
}

// excerpt returns the start of text, up to the end of what looks like one property.
func excerpt(text []byte) []byte {
	text = text[:min(len(text), 20)]
	if end := bytes.IndexAny(text, "];"); end >= 0 {
		return text[:end+1]
	}
	return text
}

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
