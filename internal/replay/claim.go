package replay

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// claim is how RE says that the game ended.
type claim struct {
	// reason is AgreedCount for any count, and Unfinished where RE is absent or unreadable.
	reason transcript.Reason
	winner goban.Color
	// margin is 0 in a draw, and where it is not given.
	margin float64
}

var (
	drawn  = regexp.MustCompile(`^(0([.,]0+)?$|[bw]\+0([.,]0+)?$|draw|jigo|和|持碁)`)
	winner = regexp.MustCompile(`^(?:(b\b|black|黑|黒|흑)|w\b|white|白|백)\s*\+?\s*(.*)`)
	margin = regexp.MustCompile(`\d+([.,]\d+)?`)

	endings = []struct {
		words  *regexp.Regexp
		reason transcript.Reason
	}{
		{regexp.MustCompile(`^r\b|\bres|中盘|中盤|中押|불계`), transcript.Resignation},
		{regexp.MustCompile(`^t\b|time|超时|超時|时间|時間|시간`), transcript.Time},
		{regexp.MustCompile(`^f\b|forfeit|illegal|disq|disconn|abandon|default|cancel|moderator`), transcript.Abandonment},
	}
)

func readClaim(re string) claim {
	re = strings.ToLower(re)
	m := winner.FindStringSubmatch(re)
	switch {
	case drawn.MatchString(re):
		return claim{reason: transcript.AgreedCount}
	case re == "void":
		return claim{reason: transcript.Void}
	case m == nil:
		return claim{}
	}
	c := claim{reason: transcript.AgreedCount, winner: goban.White}
	if m[1] != "" {
		c.winner = goban.Black
	}
	for _, e := range endings {
		if e.words.MatchString(m[2]) {
			c.reason = e.reason
			return c
		}
	}
	c.margin, _ = number(margin.FindString(m[2]))
	return c
}

// agrees reports whether the referee's result is the one that the record claims.
func (r *record) agrees(result *transcript.Result) bool {
	c := r.claim
	switch {
	case result == nil || result.Winner != c.winner:
		return false
	case result.Reason > transcript.MoveLimit:
		return result.Reason == c.reason
	case c.reason != transcript.AgreedCount:
		return false
	case c.margin == 0:
		return true
	}
	points, _ := strconv.ParseFloat(result.Text[len("B+"):], 64)
	return points == c.margin || r.countsInStones() && points == 2*c.margin
}

// compare warns where the referee's result is not the record's.
func (r *record) compare(result *transcript.Result) {
	switch re := r.Info("RE"); {
	case r.claim.reason == transcript.Unfinished || r.agrees(result):
	case result == nil && r.claim.reason == transcript.AgreedCount:
		r.warnf("the record says %.40s, but stops before the count and marks no territory, so the game is unfinished", re)
	case result == nil:
		r.warnf("the record says %.40s, which no step can bring about here, so the game is unfinished", re)
	case r.territory == nil:
		r.warnf("the area count %s differs from the record's %.40s; the record marks no dead stones (TB, TW)", result.Text, re)
	case result.Reason != transcript.AgreedCount:
		r.warnf("the area count %s differs from the record's %.40s; after a resume, or at the move limit, every stone is alive", result.Text, re)
	default:
		r.warnf("the area count %s differs from the record's %.40s, as it may where rules count territory", result.Text, re)
	}
}
