package transcript_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func FuzzStepBytesHaveOneReading(f *testing.F) {
	for kind := range transcript.Abort + 2 {
		for seat := range uint8(4) {
			f.Add(seat, uint8(kind), uint8(0), []byte{0, 24, 0xff, 1, 9})
			f.Add(seat, uint8(kind), uint8(0), []byte{0, 25, 0xff, 2})
		}
	}
	f.Fuzz(func(t *testing.T, seat, kind, lines uint8, b []byte) {
		size := goban.MinSize + int(lines)%(goban.MaxSize-goban.MinSize+1)
		step, rest, err := transcript.DecodeStep(goban.Color(seat), transcript.Kind(kind), size, b)
		if err != nil {
			return
		}
		if data, err := step.Data(size); err != nil || !bytes.Equal(append(data, rest...), b) {
			t.Errorf("%x reads as %+v, which is written %x (%v)", b, step, data, err)
		}
		var again transcript.Step
		if err := json.Unmarshal(testkit.Must(json.Marshal(step)), &again); err != nil || !reflect.DeepEqual(again, step) {
			t.Errorf("%+v comes back from JSON as %+v (%v)", step, again, err)
		}
	})
}

func FuzzAHistoryThatReplaysIsWrittenBackTheSame(f *testing.F) {
	for _, file := range testkit.Must(filepath.Glob(testkit.Root("testdata", "vectors", "*valid", "*.json"))) {
		f.Add(testkit.Must(os.ReadFile(file)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := transcript.ParseHistory(data)
		if err != nil {
			return
		}
		end, err := h.Replay()
		if err != nil {
			return
		}
		written := testkit.Must(json.Marshal(h))
		again := testkit.Must(transcript.ParseHistory(written))
		if !bytes.Equal(testkit.Must(json.Marshal(again)), written) || testkit.Must(again.Replay()).Attestation() != end.Attestation() {
			t.Errorf("the history changes when it is read back from %s", written)
		}
	})
}

func TestParseHistoryNamesWhatIsWrong(t *testing.T) {
	good := string(testkit.Must(json.Marshal(fixture.NewGame(fixture.Domain, fixture.Terms()).Play("C3", "D4").History)))
	for want, text := range map[string]string{
		"not a history's JSON":           good[:100],
		`lacks "version"`:                "{}",
		"upgrade":                        `{"version": 2, "entries": "of a later format"}`,
		`entry 2: bad_request: "I4"`:     strings.Replace(good, `"D4"`, `"I4"`, 1),
		`entry 2: bad_request: "purple"`: strings.Replace(good, `"seat":"white"`, `"seat":"purple"`, 1),
		"5001 entries":                   `{"version": 1, "entries": [` + strings.Repeat("{},", 5000) + "{}]}",
		"more values than any game":      `{"version": 1, "entries": [` + strings.Repeat("{},", 1_000_000) + "{}]}",
		"exceeded max depth":             strings.Repeat("[", 1_000_000),
	} {
		if _, err := transcript.ParseHistory([]byte(text)); !errors.Is(err, transcript.BadRequest) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
