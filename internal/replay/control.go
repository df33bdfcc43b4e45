package replay

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/tachiai-go/keeper/byoyomi"
)

const decimal = `(\d+(?:[.,]\d+)?)`

// The wordings of OT: those of KGS and OGS, and GoGui's "25 moves / 10 min".
var (
	japanese = regexp.MustCompile(`^(\d+) ?[x×*] ?` + decimal + ` ?(min|m|sec|s)?(?: ?byo[- ]?yomi)?$`)
	canadian = regexp.MustCompile(`^(\d+)(?: moves?| stones?)? ?/ ?` + decimal + ` ?(min|m|sec|s)?(?: ?canadian)?$`)
	perMove  = regexp.MustCompile(`^` + decimal + ` ?(?:sec|s)? (fischer|simple|delay)$`)
	none     = regexp.MustCompile(`^(0 ?)?(none|absolute|sudden death)?$`)
)

// timeControl returns the clock that the record declares. It has no stage if the game was untimed.
func (r *record) timeControl() (c byoyomi.Clock, err error) {
	tm, ot := r.Info("TM"), strings.ToLower(r.Info("OT"))
	main, ok := number(cmp.Or(tm, "0"))
	if !ok || main < 0 {
		return c, fmt.Errorf("TM[%.40s] is not a number of seconds", tm)
	}
	if periods, _ := number(r.Info("TC")); ot == "" && periods > 0 && r.Info("TT") != "" { // Fox
		ot = r.Info("TC") + "x" + r.Info("TT")
	}
	if main > 0 {
		c.Stages = []byoyomi.Stage{{TimeMs: milliseconds(main)}}
	}

	if m := japanese.FindStringSubmatch(ot); m != nil {
		c.Stages = withQuota(c.Stages, byoyomi.Stage{TimeMs: duration(m[2], m[3]), Moves: 1, Periods: uint8(count(m[1], math.MaxUint8))})
	} else if m := canadian.FindStringSubmatch(ot); m != nil {
		c.Stages = withQuota(c.Stages, byoyomi.Stage{TimeMs: duration(m[2], m[3]), Moves: uint16(count(m[1], math.MaxUint16)), Periods: 1})
	} else if m := perMove.FindStringSubmatch(ot); m != nil && m[2] == "simple" {
		c.Stages = withQuota(nil, byoyomi.Stage{TimeMs: duration(m[1], ""), Moves: 1, Periods: 1})
	} else if m != nil && m[2] == "fischer" && main > 0 {
		c.Stages[0].IncrementMs = duration(m[1], "")
	} else if m != nil && main > 0 {
		c.DelayMs = duration(m[1], "")
	} else if !none.MatchString(ot) {
		return c, fmt.Errorf("TM[%.40s] with OT[%.40s] is no time control that is known here", tm, r.Info("OT"))
	}
	if err := c.Validate(); err != nil {
		return c, fmt.Errorf("TM[%.40s] with OT[%.40s] is no valid clock: %w", tm, r.Info("OT"), err)
	}
	return c, nil
}

// withQuota leaves out an overtime of nothing, such as "0x0 byo-yomi".
func withQuota(stages []byoyomi.Stage, quota byoyomi.Stage) []byoyomi.Stage {
	if quota.TimeMs == 0 || quota.Moves == 0 || quota.Periods == 0 {
		return stages
	}
	return append(stages, quota)
}

func count(digits string, most float64) float64 {
	n, _ := number(digits)
	return min(n, most)
}

func duration(digits, unit string) uint32 {
	n, _ := number(digits)
	if strings.HasPrefix(unit, "m") {
		n *= 60
	}
	return milliseconds(n)
}

// milliseconds turns a time that does not fit into one that Validate refuses.
func milliseconds(seconds float64) uint32 {
	return uint32(min(math.Round(1000*seconds), math.MaxUint32))
}
