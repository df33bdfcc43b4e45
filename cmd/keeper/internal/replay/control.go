package replay

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/tachiai-go/keeper/byoyomi"
)

// The wordings of OT: those of KGS and OGS, and GoGui's "25 moves / 10 min". Each time in them is
// read by [duration].
var (
	japanese = regexp.MustCompile(`^(\d+) ?[x×*] ?(.+?)(?: ?byo[- ]?yomi)?$`)
	canadian = regexp.MustCompile(`^(\d+)(?: moves?| stones?)? ?/ ?(.+?)(?: ?canadian)?$`)
	perMove  = regexp.MustCompile(`^(.+) (fischer|simple|delay)$`)
	none     = regexp.MustCompile(`^(0 ?)?(none|absolute|sudden death|-)?$`)

	withOvertime = regexp.MustCompile(`^(.*?) ?\((.*)\)$`)
	// In "1,800", the comma marks thousands in some countries and decimals in others.
	unclearComma = regexp.MustCompile(`\b[1-9]\d{0,2},\d{3}(\D|$)`)
)

// timeControl returns the clock that the record declares. It has no stage if the game was untimed.
func (r *record) timeControl() (byoyomi.Clock, error) {
	if err := cmp.Or(oneAnswer("TM", r.Values("TM")), oneAnswer("OT", r.Values("OT"))); err != nil {
		return byoyomi.Clock{}, err
	}
	tm := fold(r.Info("TM"))
	ot := cmp.Or(fold(r.Info("OT")), r.inTwoParts("TC", "x", "TT"), r.inTwoParts("LC", "x", "LT"), r.inTwoParts("OM", "/", "OP"))
	if m := withOvertime.FindStringSubmatch(tm); m != nil { // "40:00(5x1:00)"
		tm, ot = m[1], cmp.Or(ot, m[2])
	}
	var c byoyomi.Clock
	if unclearComma.MatchString(tm + " " + ot) {
		return c, fmt.Errorf("a comma in TM[%.40s] or OT[%.40s] may mark thousands or decimals", r.Info("TM"), r.Info("OT"))
	}
	mainMs, ok := duration(tm)
	if !ok && !none.MatchString(tm) {
		return c, fmt.Errorf("TM[%.40s] is not a time, such as 600, 10:00 or 10m", r.Info("TM"))
	}
	if mainMs > 0 {
		c.Stages = []byoyomi.Stage{{TimeMs: mainMs}}
	}
	if !none.MatchString(ot) && !addOvertime(&c, ot) {
		return c, fmt.Errorf("TM[%.40s] with OT[%.40s] is no time control that is known here", r.Info("TM"), cmp.Or(r.Info("OT"), ot))
	}
	if err := c.Validate(); err != nil {
		return c, fmt.Errorf("TM[%.40s] with OT[%.40s] is no valid clock: %w", r.Info("TM"), r.Info("OT"), err)
	}
	return c, nil
}

// inTwoParts words as OT the overtime that some programs give in two properties, or returns "".
func (r *record) inTwoParts(count, sign, length string) string {
	if n, _ := number(r.Info(count)); n <= 0 || r.Info(length) == "" {
		return ""
	}
	return r.Info(count) + sign + r.Info(length)
}

// addOvertime reports whether it could read ot.
func addOvertime(c *byoyomi.Clock, ot string) (ok bool) {
	var quota byoyomi.Stage
	if m := japanese.FindStringSubmatch(ot); m != nil {
		periods, err := strconv.ParseUint(m[1], 10, 8)
		quota.Moves, quota.Periods = 1, uint8(periods)
		quota.TimeMs, ok = duration(m[2])
		ok = ok && err == nil
	} else if m := canadian.FindStringSubmatch(ot); m != nil {
		moves, err := strconv.ParseUint(m[1], 10, 16)
		quota.Moves, quota.Periods = uint16(moves), 1
		quota.TimeMs, ok = duration(m[2])
		ok = ok && err == nil
	} else if m := perMove.FindStringSubmatch(ot); m != nil {
		var ms uint32
		ms, ok = duration(m[1])
		switch {
		case m[2] == "simple":
			c.Stages, quota = nil, byoyomi.Stage{TimeMs: ms, Moves: 1, Periods: 1}
		case len(c.Stages) == 0:
			return false
		case m[2] == "fischer":
			c.Stages[0].IncrementMs = ms
		default:
			c.DelayMs = ms
		}
	}
	// An overtime of nothing, such as "0x0 byo-yomi", is left out.
	if quota.TimeMs > 0 && quota.Moves > 0 && quota.Periods > 0 {
		c.Stages = append(c.Stages, quota)
	}
	return ok
}

var (
	clockText = regexp.MustCompile(`^(?:(\d+):)?(\d+):(\d\d)$`)
	unitsText = regexp.MustCompile(`^(?:` + decimal + ` ?(?:d|days?) ?)?` +
		`(?:` + decimal + ` ?(?:h|hrs?|hours?|時間|小时|小時|시간) ?)?` +
		`(?:` + decimal + ` ?(?:m|mins?|minutes?|分|分钟|분) ?)?` +
		`(?:` + decimal + ` ?(?:s|secs?|seconds?|秒|초)?)?$`)
)

// duration reads seconds, "40:00", "1:00:00", "3h" or "1 hour 30 min each". A time too long for the
// result becomes one that Validate refuses.
func duration(text string) (ms uint32, ok bool) {
	text = strings.TrimPrefix(strings.TrimSuffix(text, " each"), "各")
	m := clockText.FindStringSubmatch(text)
	if m == nil {
		m = unitsText.FindStringSubmatch(text)
	}
	if m == nil {
		return 0, false
	}
	// Both patterns end in hours, minutes and seconds.
	seconds, units := 0.0, []float64{86400, 3600, 60, 1}
	for i, digits := range m[1:] {
		n, _ := number(digits)
		seconds += n * units[len(units)-len(m[1:])+i]
	}
	return uint32(min(math.Round(1000*seconds), math.MaxUint32)), true
}
