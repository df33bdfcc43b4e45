package replay

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/transcript"
)

// claim is how RE says that the game ended.
type claim struct {
	// reason is AgreedCount for any count, and Unfinished where RE gives no result.
	reason transcript.Reason
	winner goban.Color
	// margin is 0 in a draw, and where it is not given.
	margin float64
}

// The wordings of RE, folded: SGF's own, and English, Chinese, Japanese and Korean.
var (
	moveCount = regexp.MustCompile(`[共(]?\d+ ?(手完?|수 ?끝?|moves?)[ ,、.:;)-]*|\bmove \d+`)
	noResult  = regexp.MustCompile(`^(\?|-*$|unknown|unfinished)`)
	voided    = regexp.MustCompile(`^(void|no result|無勝負|无胜负)`)
	drawn     = regexp.MustCompile(`^(0([.,]0+)?$|[bw]\+0([.,]0+)?$|draw|jigo|tie$|和|持碁|ジゴ|무승부|빅)`)

	colour = regexp.MustCompile(`(\bb\b|black|黑|黒|흑)|\bw\b|white|白|백`)
	// A colour with no verb is the winner, as in "B+R", "W 3.5", "White by resignation" and "黑中盘".
	terse = regexp.MustCompile(`^ *(\+|-? *(\d|[rtf]$)|by |on time|中盘$|中盤$|中押し?$|불계$)`)
	won   = regexp.MustCompile(`\bwins?\b|\bwon\b|胜|勝|승`)
	lost  = regexp.MustCompile(`resign(s|ed)|\blos(t|es)\b|forfeit(s|ed)|out of time|timed out|负|負|败|敗|패|投了|认输|認輸`)

	// A margin next to the winner shows a count, whatever a remark after it says: "B+3.5 (time penalty)".
	byMargin = regexp.MustCompile(`^ *(\+|(wins?|won) by|by|胜|勝) *\d`)
	// inWords matches a way of winning that is spelled out, and byCount those that mean a count.
	inWords = regexp.MustCompile(`(\+|\bby) *\pL`)
	byCount = regexp.MustCompile(`score|point|pts|count`)

	endings = []struct {
		words  *regexp.Regexp
		reason transcript.Reason
	}{
		{regexp.MustCompile(`\br\b|\bres(\b|ig)|中盘|中盤|中押|불계|投了|认输|認輸`), transcript.Resignation},
		{regexp.MustCompile(`\bt\b|time|超时|超時|时间|時間|시간`), transcript.Time},
		{regexp.MustCompile(`\bf\b|forfeit|illegal|disq|disconn|abandon|default|cancel|moderator|反則|犯规|不戦|不战|弃权|棄権|반칙|기권|부전`), transcript.Abandonment},
	}
)

func (r *record) readClaim() {
	re := r.Info("RE")
	c, ok := parseClaim(re)
	if !ok {
		r.warnf("RE[%.40s] was not read as a result%s", re, r.charsetAdvice(re))
	}
	r.claim = c
}

// charsetAdvice explains a value that could not be read, if its charset may be the cause.
func (r *record) charsetAdvice(value string) string {
	if r.Undecoded && strings.ContainsFunc(value, func(c rune) bool { return c >= utf8.RuneSelf }) {
		return ": " + sgf.CharsetAdvice
	}
	return ""
}

func parseClaim(re string) (c claim, ok bool) {
	if !utf8.ValidString(re) {
		// Of undecoded text, only the ASCII before the first other byte can be trusted.
		re = re[:strings.IndexFunc(re, func(c rune) bool { return c >= utf8.RuneSelf })]
		c, ok = parseClaim(re)
		// "B+" alone is no count here, since the rest may say how Black won.
		if !ok || c.reason == transcript.Unfinished || c.reason == transcript.AgreedCount && c.winner != goban.Empty && c.margin == 0 {
			return claim{}, false
		}
		return c, true
	}
	re = strings.TrimSpace(moveCount.ReplaceAllString(fold(re), " "))
	winner, words := findWinner(re)
	switch {
	case noResult.MatchString(re):
		return claim{}, true
	case voided.MatchString(re):
		return claim{reason: transcript.Void}, true
	case drawn.MatchString(re) && !won.MatchString(words): // some tournaments give White a jigo
		return claim{reason: transcript.AgreedCount}, true
	case winner == goban.Empty:
		return claim{}, false
	}
	for _, e := range endings {
		if e.words.MatchString(re) && !byMargin.MatchString(words) {
			return claim{reason: e.reason, winner: winner}, true
		}
	}
	margin := amount(words)
	if margin == 0 && inWords.MatchString(words) && !byCount.MatchString(words) {
		return claim{}, false
	}
	return claim{reason: transcript.AgreedCount, winner: winner, margin: margin}, true
}

// findWinner reads what is said of each colour, up to the next one: "White resigned" names the loser.
// It returns the words that decided, or Empty if none do or two disagree.
func findWinner(re string) (winner goban.Color, words string) {
	mentions := colour.FindAllStringSubmatchIndex(re, -1)
	for i, at := range mentions {
		seat, said := goban.White, re[at[1]:]
		if at[2] >= 0 {
			seat = goban.Black
		}
		if i+1 < len(mentions) {
			said = re[at[1]:mentions[i+1][0]]
		}
		switch {
		case won.MatchString(said) || strings.HasPrefix(strings.TrimSpace(said), "+"):
		case lost.MatchString(said):
			seat = seat.Opponent()
		case !terse.MatchString(said):
			continue
		}
		if winner == seat.Opponent() {
			return goban.Empty, ""
		}
		winner, words = seat, words+said
	}
	return winner, words
}

// agrees reports whether the referee's result is the one that the record claims.
func (r *record) agrees(result *transcript.Result) bool {
	c := r.claim
	switch {
	case result == nil || result.Winner != c.winner:
		return false
	case !isCount(result):
		return result.Reason == c.reason
	case c.reason != transcript.AgreedCount:
		return false
	case c.margin == 0:
		return true
	}
	points, _ := strconv.ParseFloat(result.Text[len("B+"):], 64)
	return points == c.margin || r.inStones && points == 2*c.margin
}

func isCount(result *transcript.Result) bool {
	return result != nil && result.Reason <= transcript.MoveLimit
}

// result returns the game's result, given the referee's, and warns where the record says otherwise.
func (r *record) result(refereed *transcript.Result) *transcript.Result {
	c, re := r.claim, r.Info("RE")
	if isCount(refereed) && !r.knowsRules() {
		r.warnf("RU[%.40s] names no rules that are known here, so the count is by area%s", r.Info("RU"), r.charsetAdvice(r.Info("RU")))
	}
	// In the keeper's own record, an RE that the steps do not give is the chain's.
	chainsCount := r.isOwn() && c.margin == 0 && r.territory == nil
	switch {
	case c.reason == transcript.Unfinished || r.agrees(refereed):
	case c.reason == transcript.Abandonment || c.reason == transcript.Void || chainsCount:
		r.warnf("the result is the record's %.40s, which no step here can bring about, so the history does not show it", re)
		return transcript.NewResult(c.winner, c.reason)
	case refereed == nil && c.reason == transcript.AgreedCount:
		r.warnf("the record says %.40s, but stops before the count and marks no territory, so the game is unfinished", re)
	case refereed == nil:
		r.warnf("the record says %.40s, which no step can bring about here, so the game is unfinished", re)
	case r.territory == nil:
		r.warnf("the count %s differs from the record's %.40s; the record marks no dead stones (TB, TW)", refereed.Text, re)
	case refereed.Reason != transcript.AgreedCount:
		r.warnf("the count %s differs from the record's %.40s; after a resume, or at the move limit, every stone is alive", refereed.Text, re)
	case !r.board.Territory:
		r.warnf("the count %s differs from the record's %.40s; it is by area, since RU is not Japanese or Korean", refereed.Text, re)
	default:
		r.warnf("the count %s differs from the record's %.40s; it follows the record's moves, komi, TB and TW", refereed.Text, re)
	}
	return refereed
}
