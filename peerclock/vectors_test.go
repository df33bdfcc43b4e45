package peerclock

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/tachiai-go/keeper/test/testkit"
)

var update = flag.Bool("update", false, "write the vectors in testdata afresh")

// vectors returns games that between them hold every op and every ending.
func vectors(t testing.TB) map[string]*script {
	count := opened(t, casual(bullet))
	count.move(1500, 350, "G7")
	count.link(white, 200)
	for _, step := range []string{"pass", "G3", "pass", "pass", "propose C3", "accept"} {
		count.move(800, 200, step)
	}
	flagged := opened(t, casual(bullet))
	flagged.ack(flagged.say(black, flagged.now+60_001, opFlagged), flagged.now+60_021)
	claim, _, deadline := claimed(t)
	confirmed, outage := claim.fork(), claim.fork()
	confirmed.say(black, deadline+1, opHeartbeat)
	outage.step(deadline, "D4")
	backdated := confirmed.fork()
	backdated.step(deadline, "D4")
	disputed, canceled := opened(t, casual(bullet)), opened(t, casual(bullet))
	disputed.ack(disputed.sign(white, disputed.now, &record{op: opDispute, failed: earlySend, target: 3}), disputed.now+20)
	canceled.step(canceled.now+1000, "D4")
	canceled.say(black, canceled.now+8001, opCancel)
	return map[string]*script{
		"count": count, "flagged": flagged, "claim-provisional": claim, "claim-confirmed": confirmed,
		"outage-move": outage, "backdated-move": backdated, "disputed": disputed, "canceled": canceled,
	}
}

func golden(t *testing.T, name string, v any) []byte {
	t.Helper()
	path, want := "testdata/vectors/"+name+".json", append(testkit.Must(json.MarshalIndent(v, "", " ")), '\n')
	if *update {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got := testkit.Must(os.ReadFile(path))
	if !bytes.Equal(got, want) {
		t.Errorf("%s is not what the code makes; a change to it needs a new format version", path)
	}
	return got
}

func TestThePublishedVectorsHold(t *testing.T) {
	expected := map[string]map[string]any{}
	for name, s := range vectors(t) {
		v := judged(t, testkit.Must(ParseReport(golden(t, name, s.report()))))
		var fields map[string]any
		if err := json.Unmarshal(testkit.Must(json.Marshal(v)), &fields); err != nil {
			t.Fatal(err)
		}
		delete(fields, "detail")
		fields["entries"], expected[name] = len(v.History.Entries), fields
	}
	golden(t, "expected", expected)
}

func TestARecordsDigestIsWhatAGeneralEIP712LibraryMakes(t *testing.T) {
	s := opened(t, casual(bullet))
	r := s.chains[0][2]
	digest, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {{Name: "name", Type: "string"}, {Name: "version", Type: "string"}},
			"Record":       {{Name: "game", Type: "bytes32"}, {Name: "record", Type: "bytes"}},
		},
		PrimaryType: "Record", Domain: apitypes.TypedDataDomain{Name: "Tachiai peer clocks", Version: "1"},
		Message: map[string]any{"game": s.state.ID.Hex(), "record": hexutil.Encode(r.raw[:len(r.raw)-signatureSize])},
	})
	if err != nil || !bytes.Equal(digest, r.digest[:]) {
		t.Errorf("got %x and %v, want %v", digest, err, r.digest)
	}
}

func FuzzWhatParsesAsARecordEncodesBackToItsBytes(f *testing.F) {
	for _, s := range vectors(f) {
		report := s.report()
		for _, raw := range append(report.Records, report.Heartbeats...) {
			f.Add([]byte(raw), uint8(4))
		}
	}
	f.Fuzz(func(t *testing.T, raw []byte, n uint8) {
		size := 5 + int(n%15)
		if r, err := parseRecord(raw, size); err == nil && !bytes.Equal(r.encode(size), raw[:len(raw)-signatureSize]) {
			t.Errorf("%x encodes back to %x", raw, r.encode(size))
		}
	})
}

func FuzzWhatParsesAsAFrameEncodesBackToItsBytes(f *testing.F) {
	for kind := frameRecord; kind <= frameResend; kind++ {
		f.Add(frame{kind: kind, at: 250, echo: 200, signed: 3, held: 2, record: []byte{1}}.appendTo(nil))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		if got, err := readFrame(bytes.NewReader(raw)); err == nil && !bytes.HasPrefix(raw, got.appendTo(nil)) {
			t.Errorf("%x encodes back to %x", raw, got.appendTo(nil))
		}
	})
}
