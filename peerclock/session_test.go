package peerclock

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/go-cmp/cmp"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func sit(ctx context.Context, g *signedTerms, key attest.Signer) *Session {
	return testkit.Must(NewSession(ctx, g.domain, g.start.Terms, g.signatures, key))
}

func pipe(b, w *Session) io.Closer {
	one, two := net.Pipe()
	go b.Serve(one) //nolint:errcheck // the tests cut links on purpose
	go w.Serve(two) //nolint:errcheck
	synctest.Wait()
	return one
}

func table(t *testing.T) (b, w *Session, link io.Closer) {
	g := casual(bullet)
	b, w = sit(t.Context(), g, fixture.BlackKey), sit(t.Context(), g, fixture.WhiteKey)
	t.Cleanup(func() { time.Sleep(lastWriteTime) })
	return b, w, pipe(b, w)
}

func play(t *testing.T, s *Session, think time.Duration, text string) {
	t.Helper()
	time.Sleep(think)
	if err := s.Play(fixture.Step(s.device.seat, text)); err != nil {
		t.Fatal(err)
	}
	synctest.Wait()
}

func final(s *Session) Verdict {
	for {
		v, changed := s.Watch()
		if v.Done {
			return v.Verdict
		}
		<-changed
	}
}

func TestSessionsShowOneClockAndOutliveALink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, w, link := table(t)
		play(t, b, time.Minute, "E5")
		play(t, w, time.Minute, "C3")
		time.Sleep(10 * time.Second)
		for _, s := range []*Session{b, w} {
			if v, _ := s.Watch(); v.Running != black || v.Left != 50*time.Second || v.Due != (s == b) {
				t.Errorf("%v sees %v with %v left", s.device.seat, v.Running, v.Left)
			}
		}
		link.Close()
		play(t, b, time.Second, "D4")
		time.Sleep(time.Second)
		pipe(b, w)
		play(t, w, time.Second, "resign")

		if v, _ := b.Watch(); !v.Done {
			t.Error("Black waits on, though White has its ACK")
		}
		v := final(b)
		expect(t, v, Confirmed, OnBoard, "B+R")
		equal(t, "the times", [2]int64{v.Black.RemainingMs, v.PausedMs}, [2]int64{49_000, 970})
		if diff := cmp.Diff(v, final(w)) + cmp.Diff(v, judged(t, w.Report())); diff != "" || b.Err() != nil {
			t.Error(diff, b.Err())
		}
	})
}

func TestAStalledLinkHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, w, _ := table(t)
		unread, _ := net.Pipe()
		go b.Serve(unread) //nolint:errcheck
		play(t, b, 0, "E5")
		play(t, w, 0, "C3")
		expect(t, final(b), Confirmed, Flagged, "W+T")
	})
}

func TestAStrangersLinkIsClosedAndTheGameGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, w, _ := table(t)
		for want, sent := range map[string][]byte{
			"does not speak":  []byte("GET / HTTP/1.1\r\n"),
			"did not begin":   frame{kind: framePing, at: 1 << 40}.appendTo(nil),
			"did not sign":    frame{kind: frameRecord, record: opened(t, casual(classical)).chains[1][0].raw}.appendTo(nil),
			"does not belong": frame{kind: frameRecord, record: b.Report().Records[0]}.appendTo(nil),
		} {
			near, far := net.Pipe()
			go far.Write(sent) //nolint:errcheck
			if err := b.Serve(near); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		play(t, b, 0, "E5")
		play(t, w, 0, "resign")
		expect(t, final(b), Confirmed, OnBoard, "B+R")
	})
}

func TestARefusedStepChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, w, _ := table(t)
		play(t, b, 0, "E5")
		for text, want := range map[string]transcript.Code{"white E5": transcript.Occupied, "black D4": transcript.BadRequest, "white accept": transcript.WrongPhase} {
			if err := w.Play(fixture.Step(white, text)); !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", text, err, want)
			}
		}
		play(t, w, 0, "resign")
		final(w)
		if !errors.Is(w.Play(fixture.Step(white, "D4")), transcript.GameOver) {
			t.Error("a step was taken after the end")
		}
	})
}

type brokenSigner struct{ attest.Signer }

func (brokenSigner) Sign(context.Context, common.Hash) (transcript.Signature, error) {
	return nil, io.ErrClosedPipe
}

func TestASessionEndsWithItsSignerOrItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		b, w := sit(ctx, casual(bullet), fixture.BlackKey), sit(t.Context(), casual(bullet), brokenSigner{fixture.WhiteKey})
		pipe(b, w)
		cancel()
		expect(t, final(b), Unfinished, "", "")
		final(w)
		if !errors.Is(b.Err(), context.Canceled) || !errors.Is(w.Err(), io.ErrClosedPipe) {
			t.Errorf("the errors are %v and %v", b.Err(), w.Err())
		}
	})
}
