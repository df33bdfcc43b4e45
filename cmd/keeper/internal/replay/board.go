package replay

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// readHandicap counts the stones that Black has on the board before White moves. Most programs write
// them as AB. Fox writes B moves under HA[0], and OGS writes an ordinary first move as one AB.
func (r *record) readHandicap() error {
	placed := len(r.moves) - r.recorded()
	stones := 0
	for stones < len(r.moves) && r.moves[stones].step.Seat == goban.Black && r.moves[stones].step.Kind == transcript.Play {
		stones++
	}
	declared, _ := number(r.Info("HA"))
	first := goban.Empty
	if r.recorded() > 0 {
		first = r.moves[placed].step.Seat
	}
	switch {
	case placed > 9:
		return outside("%d setup stones (AB), a handicap over 9", placed)
	case placed > 0 && first == goban.Black:
		return outside("setup stones (AB) with Black to move, so that one colour moves twice")
	case placed > 0 && declared >= 2 && declared != float64(placed):
		r.warnf("HA[%g] does not match the setup stones (AB), which number %d and are what is played", declared, placed)
	case placed == 0 && declared > 9:
		return outside("a handicap over 9 (HA[%g])", declared)
	case placed == 0 && first == goban.White && declared >= 2:
		return outside("White moves first: HA[%g] is declared, but no handicap stone is placed", declared)
	case placed == 0 && first == goban.White:
		return outside("White moves first")
	case placed == 0 && declared >= 2:
		stones = int(declared)
	case stones > 9:
		return outside("Black opens with %d moves, a handicap over 9", stones)
	}
	if stones >= 2 {
		r.board.Handicap = uint8(stones)
	}
	return nil
}

// The names that RU gives to rules.
var (
	territoryRules = regexp.MustCompile(`(?i)^(japan|korea|(jp|jpn|ja|kr|ko)$|territory|日|韩|韓|한국|일본)`)
	// Under these area rules White gets a point for each handicap stone, for all but one, or for none.
	compensatesAll       = regexp.MustCompile(`(?i)chin|\b(cn|zh|goe|ing)\b|中国|中國|应氏|應氏`)
	compensatesAllButOne = regexp.MustCompile(`(?i)\b(aga|bga|american|british|french)\b`)
	compensatesNone      = regexp.MustCompile(`(?i)\bnz\b|zealand|tromp|^area|^$`)
)

// knowsRules reports whether RU names rules that are known here. Others are counted by area.
func (r *record) knowsRules() bool {
	ru := r.Info("RU")
	return r.board.Territory || compensatesAll.MatchString(ru) || compensatesAllButOne.MatchString(ru) || compensatesNone.MatchString(ru)
}

var koPoint = regexp.MustCompile(`^[a-t]{2}$`)

// komiValues includes KO, which some old programs use for the komi. Others give it the point of a ko,
// and in FF[4] it has no value.
func (r *record) komiValues() []string {
	return append(r.Values("KM"), slices.DeleteFunc(r.Values("KO"), koPoint.MatchString)...)
}

// readKomi reads the rules too, and adds to the komi what they give White for a handicap.
func (r *record) readKomi() error {
	ru, stones := r.Info("RU"), float64(r.board.Handicap)
	r.board.Territory = territoryRules.MatchString(ru)
	komi := r.writtenKomi()
	switch {
	case stones == 0 || r.board.Territory:
	case compensatesAll.MatchString(ru):
		komi += stones
	case compensatesAllButOne.MatchString(ru):
		komi += stones - 1
	}
	if math.Abs(komi) > float64(r.board.Size)*float64(r.board.Size) {
		return outside("a komi of %g is more than the board holds", komi)
	}
	r.board.KomiHalves = int16(2 * komi)
	return nil
}

// writtenKomi returns the record's komi in whole or half points.
func (r *record) writtenKomi() float64 {
	fox := r.applications["foxwq"]
	r.inStones = fox && compensatesAll.MatchString(r.Info("RU"))
	values := r.komiValues()
	if len(values) == 0 {
		return 0
	}
	komi, ok := number(values[0])
	if !ok {
		komi, ok = wholeAmount(values[0])
	}
	if !ok {
		r.uncountable = fmt.Errorf("the komi %.20q is not a number of points%s", values[0], r.charsetAdvice(values[0]))
		return 0
	}
	// Fox and Gokifu write hundredths, which an editor keeps when it replaces AP. From 275 to 400
	// they are hundredths of a stone, as Chinese counting has it. So are quarters, such as 3.75.
	hundredths := math.Mod(komi, 25) == 0 && (fox || komi >= 275 && komi <= 750 && !r.isOwn())
	if hundredths {
		komi /= 100
	}
	if hundredths && komi >= 2.75 && komi <= 4 || math.Abs(math.Mod(komi, 0.5)) == 0.25 || r.inStones && komi == 3.5 {
		komi, r.inStones = 2*komi, true
	}
	rounded := math.Round(2*komi) / 2
	if rounded != komi {
		r.warnf("the komi %.20q is not a whole number of half points: counting with %g", values[0], rounded)
	}
	return rounded
}
