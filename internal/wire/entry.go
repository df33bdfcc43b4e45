package wire

import (
	"encoding/hex"
	"encoding/json"
	"strconv"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/transcript"
)

// AppendEntry appends what encoding/json writes for an entry. Every step is answered with one and
// streamed as one, so an ordinary move is laid out by hand. BenchmarkEntry shows the gain.
func AppendEntry(b []byte, e *Entry) ([]byte, error) {
	if e.Step.Kind != transcript.Play || e.Stamp == nil || e.DeadlineMs == nil || e.Result != nil || len(e.Signature) == 0 || len(e.Attestation) == 0 {
		text, err := json.Marshal(*e)
		return append(b, text...), err
	}
	digits := func(before string, bytes []byte) { b = hex.AppendEncode(append(b, before...), bytes) }
	number := func(before string, n int64) { b = strconv.AppendInt(append(b, before...), n, 10) }
	word := func(before, text string) { b = append(append(b, before...), text...) }
	seat := func(before string, c byoyomi.SeatClock) {
		number(before, int64(c.Stage))
		number(`,"remainingMs":`, c.RemainingMs)
		number(`,"moves":`, int64(c.Moves))
		number(`,"periods":`, int64(c.Periods))
		number(`,"quotaMs":`, int64(c.QuotaMs))
	}
	digits(`{"game":"0x`, e.Game[:])
	number(`","seq":`, int64(e.Seq))
	word(`,"step":{"seat":"`, e.Step.Seat.String())
	word(`","kind":"play","point":"`, e.Step.Point.String())
	digits(`"},"signature":"0x`, e.Signature)
	number(`","stamp":{"atMs":`, e.Stamp.AtMs)
	number(`,"refundMs":`, int64(e.Stamp.RefundMs))
	number(`,"pauseMs":`, e.Stamp.PauseMs)
	digits(`},"attestation":"0x`, e.Attestation)
	digits(`","line":"0x`, e.Line[:])
	word(`","due":"`, e.Due.String())
	seat(`","clocks":{"black":{"stage":`, e.Clocks.Black)
	seat(`},"white":{"stage":`, e.Clocks.White)
	number(`},"usedMs":`, e.Clocks.UsedMs)
	number(`,"atMs":`, e.Clocks.AtMs)
	number(`,"startedAtMs":`, e.Clocks.StartedAtMs)
	number(`},"deadlineMs":`, *e.DeadlineMs)
	return append(b, `,"result":null}`...), nil
}
