package peerclock

import (
	"testing"
	"time"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/transcript"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestFirstMovesAreFreeAndThinkRunsFromTheMoversAck(t *testing.T) {
	s := opened(t, casual(bullet))
	s.move(1234, 90)
	s.move(4321, 20)
	v := s.verdict()
	equal(t, "Black's time", v.Black.RemainingMs, 60_000-1234)
	equal(t, "White's time", v.White.RemainingMs, 60_000-4321)
	equal(t, "the link", [4]int64{v.RoundTripMs, v.OffsetMs, v.AllowanceMs, v.PausedMs}, [4]int64{40, -whiteLeadMs, 80, 0})
}

func TestAllHandicapStonesAreOneFreeTurn(t *testing.T) {
	s := started(t, casual(bullet, func(t *transcript.Terms) { t.Board.Handicap = 3 }))
	for range 4 {
		s.move(100_000, 20)
	}
	s.move(1000, 20)
	v := s.verdict()
	equal(t, "the times", [2]int64{v.Black.RemainingMs, v.White.RemainingMs}, [2]int64{59_000, 60_000})
}

func TestByoyomiPeriodsAndScoringTimeAreSpentAsARefereeSpendsThem(t *testing.T) {
	s := opened(t, casual(byoyomi.Japanese(10*time.Second, 3, 5*time.Second)))
	s.move(15_001, 20, "pass")
	s.move(0, 20, "pass")
	equal(t, "Black's periods", s.verdict().Black.Periods, 2)
	s.move(65_000, 20, "propose")
	equal(t, "Black's periods", s.verdict().Black.Periods, 2)
	s.move(61_000, 20, "resume")
	s.move(300, 20)
	s.move(700, 20)
	equal(t, "White's time", s.verdict().White.RemainingMs, 10_000-1000-700)
}

func TestAMoveOnTheLimitIsInTimeAndOneLaterIsAFlag(t *testing.T) {
	s := opened(t, casual(bullet))
	late := s.fork()
	s.move(60_000, 20)
	expect(t, s.verdict(), Unfinished, "", "")
	late.move(60_001, 20)
	expect(t, late.verdict(), Confirmed, Flagged, "W+T")
	equal(t, "the steps", len(late.verdict().History.Entries), 2)
}

func TestThePauseBudgetGoesByTheGamesSpeed(t *testing.T) {
	presets := byoyomi.Presets()
	for want, clocks := range map[int64][]byoyomi.Clock{
		2000:   {bullet, absolute(179 * time.Second), byoyomi.Fischer(time.Minute, time.Second, 0)},
		5000:   {absolute(3 * time.Minute), presets["byoyomi-blitz"], presets["fischer-blitz"]},
		10_000: {absolute(8 * time.Minute), presets["byoyomi-rapid"], presets["fischer-rapid"], presets["canadian"]},
		20_000: {classical, presets["byoyomi-10m"], presets["turn-60"]},
	} {
		for _, c := range clocks {
			equal(t, "the budget", pauseBudgetMs(c), want)
		}
	}
}

func TestBothSeatsDrawOnOnePauseBudgetAndOverdrawingItCancels(t *testing.T) {
	s := opened(t, casual(bullet))
	s.move(100, 20+80)
	equal(t, "the pause", s.verdict().PausedMs, 0)
	s.move(100, 20+80+1200)
	s.move(100, 20+80+800)
	equal(t, "the pause", s.verdict().PausedMs, 2000)
	expect(t, s.verdict(), Unfinished, "", "")
	s.move(100, 20+80+1)
	expect(t, s.verdict(), Provisional, Canceled, "")
}

func TestAFloorLastsSixteenSamples(t *testing.T) {
	s := opened(t, casual(bullet))
	s.moves(2*15, 50)
	equal(t, "the round trip", s.verdict().RoundTripMs, 40)
	s.moves(2, 50)
	equal(t, "the round trip", s.verdict().RoundTripMs, 100)
}

func TestASlowerPathDrainsTheBudgetWithoutLinkAndCostsNothingWithIt(t *testing.T) {
	s := opened(t, casual(bullet))
	s.moves(10, 20)
	linked := s.fork()
	s.moves(32, 200)
	expect(t, s.verdict(), Confirmed, Canceled, "")

	linked.link(white, 200)
	linked.moves(32, 200)
	v := linked.verdict()
	expect(t, v, Unfinished, "", "")
	equal(t, "the link", [2]int64{v.PausedMs, v.RoundTripMs}, [2]int64{0, 400})
}

func TestASettleKeepsJUntilFourSamplesEachWayAndThenChargesThem(t *testing.T) {
	s := opened(t, casual(bullet))
	s.link(white, 200)
	s.move(100, 200+800+300)
	s.moves(5, 200)
	v := s.verdict()
	equal(t, "J and the pause", [2]int64{v.AllowanceMs, v.PausedMs}, [2]int64{80, 0})
	s.moves(1, 200)
	v = s.verdict()
	equal(t, "J and the pause", [2]int64{v.AllowanceMs, v.PausedMs}, [2]int64{800, 300})
}

func TestALinkDuringASettleIsVoid(t *testing.T) {
	s := opened(t, casual(bullet))
	for range settleSamples {
		equal(t, "J", s.verdict().AllowanceMs, 80)
		s.link(black, 200)
		s.link(white, 200)
	}
	equal(t, "J", s.verdict().AllowanceMs, 800)
}

func TestTheEndOfTheGameClosesASettle(t *testing.T) {
	for transit, ending := range map[int64]Ending{100 + 2000: OnBoard, 100 + 2001: Canceled} {
		s := opened(t, casual(bullet))
		s.link(black, 20)
		s.move(100, transit)
		equal(t, "the pause", s.verdict().PausedMs, 0)
		s.move(100, 20, "resign")
		equal(t, "the pause", s.verdict().PausedMs, transit-100)
		equal(t, "the ending", s.verdict().Ending, ending)
	}
}

func TestALongStallOneWayIsChargedOnceEvenAsASettlesOnlySample(t *testing.T) {
	s := opened(t, casual(classical))
	s.move(100, 20)
	s.link(black, 20)
	s.link(black, 20)
	s.move(100, 15_000)
	s.step(s.now, "resign")
	equal(t, "the pause", s.verdict().PausedMs, 15_000-980-2000)
}

func TestTooManyLinksForfeit(t *testing.T) {
	s := opened(t, casual(classical))
	for range maxNotices {
		s.say(white, s.now, opLink)
	}
	expect(t, s.verdict(), Unfinished, "", "")
	s.say(white, s.now, opLink)
	expect(t, s.verdict(), Confirmed, Forfeit, "B+F")
}
