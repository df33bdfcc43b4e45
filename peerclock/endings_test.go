package peerclock

import (
	"errors"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/transcript"
)

// claimed returns a game in which White has claimed Black's flag at the first valid instant.
func claimed(t testing.TB) (s *script, claim *record, deadline int64) {
	s = opened(t, casual(bullet))
	deadline = s.now + 60_000
	return s, s.say(white, deadline+81, opClaim), deadline
}

func TestAPeerGameIsCountedByTerritory(t *testing.T) {
	const walls = "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 pass pass"
	for want, ending := range map[string][]string{
		"B+0.5": {"propose A1", "accept"},           // 36 points less a neutral one, against 27 and komi
		"B+1.5": {"resume", "pass", "pass", "pass"}, // the proposer takes the button, and two passes follow
	} {
		s := started(t, casual(bullet, func(t *transcript.Terms) { t.Board.Territory = true }))
		for _, text := range append(strings.Fields(walls), ending...) {
			s.move(100, 20, text)
		}
		v := s.verdict()
		expect(t, v, Confirmed, OnBoard, want)
		if end, err := attest.Verify(v.History); err != nil || end.Result.Text != want {
			t.Errorf("its history ends %+v (%v), want %s", end.Result, err, want)
		}
	}
}

func TestAPeerGameHasNoHostAndSoTakesNoStandingKey(t *testing.T) {
	report := opened(t, casual(bullet)).report()
	report.Signatures.White = fixture.NewGame(fixture.Domain, fixture.Terms()).Standing(white).History.Signatures.White
	if _, _, err := Judge(report); !errors.Is(err, transcript.BadSignature) || !strings.Contains(err.Error(), "casual") {
		t.Errorf("got %v", err)
	}
}

func TestAFlagClaimIsValidOnlyPastTheDeadlinePlusJ(t *testing.T) {
	s := opened(t, casual(bullet))
	s.say(white, s.now+60_000+80, opClaim)
	expect(t, s.verdict(), Unfinished, "", "")
	s.say(white, s.now+60_000+81, opClaim)
	expect(t, s.verdict(), Provisional, FlagClaim, "W+T")
}

func TestNoClaimLiesOnAFreeTurnOrOneThatHasNotBegun(t *testing.T) {
	s := started(t, casual(bullet))
	s.say(white, 500_000, opClaim)
	expect(t, s.verdict(), Unfinished, "", "")

	s = opened(t, casual(bullet))
	s.step(s.now, "D4")
	s.say(black, 500_000, opClaim)
	expect(t, s.verdict(), Unfinished, "", "")
}

func TestAPostdatedClaimIsRefutedByItsAck(t *testing.T) {
	s, claim, _ := claimed(t)
	s.ack(claim, s.now+1000)
	expect(t, s.verdict(), Unfinished, "", "")
}

func TestAnyLateWordOfTheFlaggedSeatConfirmsTheClaim(t *testing.T) {
	for _, late := range []*record{{op: opHeartbeat}, {op: opFlagged}, {op: opCancel}, {op: opDispute, failed: clockRate, target: 1}} {
		s, _, deadline := claimed(t)
		s.sign(black, deadline+1, late)
		expect(t, s.verdict(), Confirmed, FlagClaim, "W+T")
	}
}

func TestAMoveThatCrossesAClaimStandsAndPaysItsExcess(t *testing.T) {
	s, _, deadline := claimed(t)
	s.ack(s.step(deadline, "D4"), deadline+600)
	expect(t, s.verdict(), Unfinished, "", "")
	equal(t, "the pause", s.verdict().PausedMs, 500)
}

func TestABackdatedMoveThatContradictsAHeartbeatLoses(t *testing.T) {
	s, _, deadline := claimed(t)
	beat := s.say(black, deadline-500, opHeartbeat)
	honest := s.report()
	s.step(deadline-501, "D4")
	expect(t, judged(t, s.report(beat), honest), Confirmed, Forfeit, "W+F")
}

func TestARecordDatedAfterAHeartbeatThatCountsItLoses(t *testing.T) {
	s := opened(t, casual(bullet))
	s.say(white, s.now-1-20, opHeartbeat)
	expect(t, s.verdict(), Confirmed, Forfeit, "B+F")
}

func TestALaterHeartbeatCannotBuryOneThatPinsItsSigner(t *testing.T) {
	s, _, deadline := claimed(t)
	s.say(black, deadline+1, opHeartbeat)
	move := s.step(deadline, "D4")
	s.say(black, deadline+2, opHeartbeat)
	_, kept, _ := Judge(s.report(move))
	expect(t, judged(t, kept, s.report(s.beats...)), Confirmed, Forfeit, "W+F")
}

func TestAMoveMadeDuringAnOutageCancelsAndNeverWins(t *testing.T) {
	for name, excuse := range map[string]func(s *script, claim *record, deadline int64){
		"reported later": func(s *script, _ *record, deadline int64) { s.step(deadline, "accept") },
		"after a backdated ACK of the claim": func(s *script, claim *record, deadline int64) {
			s.ack(claim, deadline)
			s.step(deadline, "accept")
		},
		"delivered late": func(s *script, _ *record, deadline int64) { s.ack(s.step(deadline, "accept"), deadline+2101) },
		"delivered late behind LINKs": func(s *script, _ *record, deadline int64) {
			for range settleSamples {
				s.ack(s.say(white, deadline, opLink), deadline+2101)
			}
			s.ack(s.step(deadline, "accept"), deadline+2101)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := opened(t, casual(bullet))
			for _, step := range []string{"pass", "pass", "propose"} {
				s.move(0, 20, step)
			}
			deadline := s.now + 60_000
			claim := s.say(black, deadline+81, opClaim)
			honest := s.report()
			excuse(s, claim, deadline)
			equal(t, "the count", s.state.Result.Winner, white)
			expect(t, judged(t, s.report(), honest), Provisional, Canceled, "")
		})
	}
}

func TestLeavingRecordsOutConfirmsNothingAndTheOtherReportMendsIt(t *testing.T) {
	s := opened(t, casual(bullet))
	cheat := s.fork()
	cheat.say(white, s.now+70_000, opClaim)
	s.step(s.now+1000, "D4")
	expect(t, cheat.verdict(), Provisional, FlagClaim, "W+T")
	one, two := judged(t, cheat.report(), s.report()), judged(t, s.report(), cheat.report())
	expect(t, one, Provisional, Canceled, "")
	if diff := cmp.Diff(one, two); diff != "" {
		t.Error(diff)
	}

	// If the cheat had acknowledged the move, its claim is a fork.
	s.ack(s.chains[0][len(s.chains[0])-1], s.now+1020)
	_, kept, _ := Judge(cheat.report(), s.report())
	expect(t, judged(t, kept), Confirmed, Forfeit, "B+F")
}

func TestWhatNoHonestDeviceSignsForfeits(t *testing.T) {
	for want, offend := range map[string]func(*script){
		"occupied":     func(s *script) { s.step(s.now, "E5") },
		"dated before": func(s *script) { s.step(s.now-1, "D4") },
		"out of order": func(s *script) { s.ack(s.chains[1][0], s.now) },
		"not_your_turn": func(s *script) {
			s.move(0, 20)
			s.step(s.now, "D4")
			s.step(s.now, "D5") // with no ACK of White's move
		},
		"does not follow": func(s *script) {
			s.chains[0][len(s.chains[0])-1].digest[0]++
			s.step(s.now, "D4")
		},
	} {
		s := opened(t, casual(bullet))
		offend(s)
		v := s.verdict()
		expect(t, v, Confirmed, Forfeit, "W+F")
		if !strings.Contains(v.Detail, want) {
			t.Errorf("got %v, want %q", v, want)
		}
	}
}

func TestTwoForksCancel(t *testing.T) {
	s := opened(t, casual(bullet))
	twin := s.fork()
	for _, seat := range bothSeats {
		s.say(seat, s.now+1, opLink)
		twin.say(seat, s.now+2, opLink)
	}
	expect(t, judged(t, s.report(), twin.report()), Confirmed, Canceled, "")
}

func TestAResignationThatCrossesAMoveDropsIt(t *testing.T) {
	s := opened(t, casual(bullet))
	before := s.state
	s.step(s.now+100, "D4")
	s.state = before
	s.ack(s.step(s.now+100, "white resign"), s.now+120)
	v := s.verdict()
	expect(t, v, Confirmed, OnBoard, "B+R")
	if end, err := attest.Verify(v.History); err != nil || end.Seq != 3 {
		t.Errorf("the history has %d steps, and %v", end.Seq, err)
	}
}

func TestADisputeEndsAGameButNotOneThatItsSignerSawEnd(t *testing.T) {
	s := opened(t, casual(bullet))
	over := s.fork()
	s.ack(s.sign(white, s.now, &record{op: opDispute, failed: asymmetry, target: 2}), s.now+20)
	expect(t, s.verdict(), Confirmed, Disputed, "")

	for _, step := range []string{"pass", "pass", "propose", "accept"} {
		over.move(0, 20, step)
	}
	over.sign(black, over.now, &record{op: opDispute, failed: asymmetry, target: 2})
	expect(t, over.verdict(), Confirmed, OnBoard, "W+7.5")
}

func TestABadReportGetsAnErrorThatNamesTheCause(t *testing.T) {
	s := opened(t, casual(bullet))
	other := opened(t, casual(classical)).report()
	for want, spoil := range map[string]func(*Report){
		"black's record 3 is missing":       func(r *Report) { *r = s.report(s.chains[0][2]) },
		"white's record 4, which is":        func(r *Report) { *r = s.report(s.chains[1][3]) },
		"records[1]: bad_signature":         func(r *Report) { r.Records[1] = other.Records[1] },
		"records[0]: bad_request: the reco": func(r *Report) { r.Records[0] = r.Records[0][:50] },
		"heartbeats[0]":                     func(r *Report) { r.Heartbeats = other.Records[:1] },
		"signatures.black":                  func(r *Report) { r.Terms.Clock = classical },
		"needs a clock":                     func(r *Report) { r.Terms.Clock.Stages = nil },
		"upgrade":                           func(r *Report) { r.Version++ },
		"no game has more":                  func(r *Report) { r.Records = append(r.Records[:0:0], make([]hexutil.Bytes, maxReportRecords+1)...) },
	} {
		report := s.report()
		spoil(&report)
		_, _, err := Judge(report)
		if _, coded := errors.AsType[transcript.Code](err); !coded || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, _, err := Judge(s.report(), other); !errors.Is(err, transcript.BadRequest) {
		t.Errorf("two games' reports gave %v", err)
	}
}
