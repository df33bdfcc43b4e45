package replay

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

const decimal = `(\d+(?:[.,]\d+)?)`

// number reads a decimal number, with a point or, as some locales write it, a comma.
func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > 1e12 {
		return 0, false
	}
	return n, true
}

// fold makes text lower-case and one line, and gives full-width letters and digits their ASCII forms.
func fold(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " ")
}

// amountText matches "6.5 points", "6½", "5目半", "반집" and "1又3/4子".
var amountText = regexp.MustCompile(`(?:(?:(\d+)[又 ])?(\d)/([24])|` + decimal + `|([半반½])) ?(points?|pts?|moku|目|집|子)?([半반½])?`)

// amount returns the first amount in folded text, in points, or 0 if there is none.
func amount(text string) float64 {
	m := amountText.FindStringSubmatch(text)
	if m == nil {
		return 0
	}
	points, _ := number(m[1] + m[4])
	if parts, ok := number(m[3]); ok {
		share, _ := number(m[2])
		points += share / parts
	}
	if m[5]+m[7] != "" {
		points += 0.5
	}
	if m[6] == "子" { // stones
		points *= 2
	}
	return points
}

// wholeAmount reads text that is an amount and nothing else.
func wholeAmount(text string) (float64, bool) {
	text = fold(text)
	return amount(text), amountText.FindString(text) == text
}
