package attest_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/fixture"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

func vector(t *testing.T, name string, into any) []byte {
	data := testkit.Must(os.ReadFile(testkit.Root("testdata", "vectors", name)))
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestHistoryVectors(t *testing.T) {
	var rows []struct {
		File, Why    string
		FirstBadSeq  uint32
		ID, PresetID common.Hash
		Result       *transcript.Result
		After        []struct {
			Line, Transcript, AttestationDigest common.Hash
			Clocks                              *transcript.Clocks
		}
	}
	vector(t, "expected.json", &rows)
	for _, row := range rows {
		t.Run(row.File, func(t *testing.T) {
			var asGiven, asWritten any
			h := testkit.Must(transcript.ParseHistory(vector(t, row.File, &asGiven)))
			end, err := attest.Verify(h)
			if row.Why != "" {
				bad, _ := errors.AsType[*transcript.EntryError](err)
				if bad == nil || bad.Seq != row.FirstBadSeq || !errors.Is(err, transcript.Code(row.Why)) {
					t.Fatalf("got %v, want %s at entry %d", err, row.Why, row.FirstBadSeq)
				}
				return
			}
			if err != nil || end.ID != row.ID || transcript.PresetID(h.Terms.Clock) != row.PresetID || !reflect.DeepEqual(end.Result, row.Result) {
				t.Fatalf("game %v ended %+v (%v), want game %v ending %+v", end.ID, end.Result, err, row.ID, row.Result)
			}
			s := testkit.Must(transcript.NewState(h.Domain, h.Terms))
			for i, want := range row.After {
				s = testkit.Must(s.Apply(h.Entries[i]))
				if s.Line != want.Line || s.Transcript != want.Transcript || want.Clocks != nil && s.Clocks != *want.Clocks {
					t.Fatalf("after entry %d: %+v, want %+v", s.Seq, s.Attestation(), want)
				}
				if got := s.Digests().Attestation(s.Attestation()); h.Entries[i].Stamp != nil && got != want.AttestationDigest {
					t.Fatalf("after entry %d: digest %v, want %v", s.Seq, got, want.AttestationDigest)
				}
			}
			if err := json.Unmarshal(testkit.Must(json.Marshal(h)), &asWritten); err != nil || !reflect.DeepEqual(asGiven, asWritten) {
				t.Errorf("written back as %v (%v)", asWritten, err)
			}
		})
	}
}

func TestTerritoryVectors(t *testing.T) {
	var rows []struct {
		Name    string
		Game    common.Hash
		Result  *transcript.Result
		History json.RawMessage
	}
	vector(t, "territory.json", &rows)
	for _, row := range rows {
		h := testkit.Must(transcript.ParseHistory(row.History))
		end, err := attest.Verify(h)
		if err != nil || end.ID != row.Game || !reflect.DeepEqual(end.Result, row.Result) {
			t.Errorf("%s: game %v ended %+v (%v), want game %v ending %+v", row.Name, end.ID, end.Result, err, row.Game, row.Result)
		}
		var asGiven, asWritten any
		err = errors.Join(json.Unmarshal(row.History, &asGiven), json.Unmarshal(testkit.Must(json.Marshal(h)), &asWritten))
		if err != nil || !reflect.DeepEqual(asGiven, asWritten) {
			t.Errorf("%s: written back as %v (%v)", row.Name, asWritten, err)
		}
	}
}

func TestStandingKeyVectors(t *testing.T) {
	var rows []struct {
		Name    string
		Valid   bool
		Digest  common.Hash
		Message transcript.StandingKey
		History transcript.History
	}
	vector(t, "standing-keys.json", &rows)
	for _, row := range rows {
		h := row.History
		if got := h.Domain.StandingKey(row.Message); got != row.Digest {
			t.Errorf("%s: digest %v, want %v", row.Name, got, row.Digest)
		}
		_, err := attest.Verify(h)
		if row.Valid != (err == nil) || !row.Valid && !errors.Is(err, transcript.BadSignature) {
			t.Errorf("%s: %v", row.Name, err)
		}
		if row.Valid {
			grant := testkit.Must(attest.NewGrant(t.Context(), fixture.WhiteWallet, h.Domain, row.Message))
			if made := testkit.Must(grant.SignTerms(t.Context(), fixture.WhiteKey, h.Domain, h.Terms)); !bytes.Equal(made, h.Signatures.White) {
				t.Errorf("%s: made the envelope %v", row.Name, made)
			}
		}
	}
}

// go-ethereum's general encoder is the reference for the one message that has no vector.
func TestHeadDigest(t *testing.T) {
	game, head, nonce := common.Hash{1}, common.Hash{2}, common.Hash{3}
	want, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {{Name: "name", Type: "string"}, {Name: "version", Type: "string"}, {Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"}},
			"Head":         {{Name: "game", Type: "bytes32"}, {Name: "transcript", Type: "bytes32"}, {Name: "nonce", Type: "bytes32"}},
		},
		PrimaryType: "Head",
		Domain:      apitypes.TypedDataDomain{Name: "Tachiai", Version: "1", ChainId: math.NewHexOrDecimal256(1), VerifyingContract: common.Address{}.Hex()},
		Message:     apitypes.TypedDataMessage{"game": game.Hex(), "transcript": head.Hex(), "nonce": nonce.Hex()},
	})
	if got := fixture.Domain.Digests(game).Head(head, nonce); err != nil || !bytes.Equal(got[:], want) {
		t.Errorf("digest %v, want %x (%v)", got, want, err)
	}
}

func TestMessageVectors(t *testing.T) {
	var rows []struct {
		Domain  transcript.Domain
		Type    string
		Digest  common.Hash
		Message struct {
			Game, Line, Transcript common.Hash
			Winner                 uint8
			Reason                 transcript.Reason
			Nonce                  uint64
			Lines                  []common.Hash
			Epoch                  uint32
		}
	}
	vector(t, "messages.json", &rows)
	for _, row := range rows {
		m := row.Message
		d := row.Domain.Digests(m.Game)
		got := map[string]common.Hash{
			"Step": d.Step(m.Line), "Approval": d.Approval(m.Line, goban.Color(m.Winner), m.Reason),
			"Premoves": d.Premoves(m.Nonce, m.Lines), "Abort": d.Abort(), "Dispute": d.Dispute(m.Epoch),
			"Acknowledge": d.Acknowledge(m.Epoch), "Reopen": d.Reopen(m.Epoch, m.Transcript),
		}[row.Type]
		if got != row.Digest {
			t.Errorf("%s: digest %v, want %v", row.Type, got, row.Digest)
		}
	}
}
