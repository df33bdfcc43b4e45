package peerclock

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/eip712"
	"github.com/tachiai-go/keeper/transcript"
)

// op is what a record says.
type op uint8

const (
	opStart op = 230 + iota
	opStep
	opAck
	opFlagged
	opLink
	opClaim
	opDispute
	opCancel
	opHeartbeat
)

const (
	headerSize    = 1 + 1 + 1 + 4 + 8 + common.HashLength
	signatureSize = 65
	maxAtMs       = 1<<48 - 1
	// maxRecords of one seat hold the longest game, both seats' notices, and an ACK for each.
	maxRecords = 2048
)

// The game id binds a record to its chain and contract, so the domain need not. A domain of its
// own keeps every record apart from what the contract accepts.
var (
	separator    = eip712.Struct("EIP712Domain(string name,string version)").Hash(eip712.String("Tachiai peer clocks"), eip712.String("1"))
	recordStruct = eip712.Struct("Record(bytes32 game,bytes record)")
)

// record is one signed statement of a seat. A heartbeat has the same form but takes no place in
// the chain: its seq and prev name the signer's newest record.
type record struct {
	seat goban.Color
	op   op
	seq  int
	at   int64
	prev common.Hash

	step          transcript.Step // of a STEP, with the protocol's signature
	stepSignature transcript.Signature
	target        int         // the opponent's record that an ACK or a DISPUTE names
	targetDigest  common.Hash // of an ACK
	failed        check       // of a DISPUTE

	digest common.Hash
	raw    []byte
	// after caches the game after a STEP. That is safe because the signed line fixes the state before it.
	after *transcript.State
}

// signedTerms is what every record of a game is bound to.
type signedTerms struct {
	domain     transcript.Domain
	signatures transcript.Signatures
	start      *transcript.State
}

func verifyTerms(d transcript.Domain, t transcript.Terms, sigs transcript.Signatures) (*signedTerms, error) {
	if t.Ranked() || len(t.Clock.Stages) == 0 {
		return nil, transcript.InvalidTerms.Errorf("a peer game names no referee, and needs a clock with at least one stage")
	}
	start, err := attest.Verifier{}.Terms(d, t, sigs)
	return &signedTerms{d, sigs, &start}, err
}

func (g *signedTerms) digest(unsigned []byte) common.Hash {
	return eip712.Digest(separator, recordStruct.Hash(g.start.ID, crypto.Keccak256Hash(unsigned)))
}

// encode returns the record's bytes up to its signature.
func (r *record) encode(size int) []byte {
	b := append(make([]byte, 0, 192), Version, byte(r.seat-goban.Black), byte(r.op))
	b = binary.BigEndian.AppendUint32(b, uint32(r.seq))
	b = append(binary.BigEndian.AppendUint64(b, uint64(r.at)), r.prev[:]...)
	switch r.op {
	case opStep:
		data, _ := r.step.Data(size) // the step was applied or decoded, so it has an encoding
		b = append(append(append(b, byte(r.step.Kind)), data...), r.stepSignature...)
	case opAck:
		b = append(binary.BigEndian.AppendUint32(b, uint32(r.target)), r.targetDigest[:]...)
	case opDispute:
		b = append(binary.BigEndian.AppendUint32(b, uint32(r.target)), byte(r.failed))
	}
	return b
}

// seal signs r.
func (g *signedTerms) seal(ctx context.Context, key attest.Signer, r *record) error {
	unsigned := r.encode(g.start.Board.Size())
	r.digest = g.digest(unsigned)
	signature, err := key.Sign(ctx, r.digest)
	r.raw = append(unsigned, signature...)
	return err
}

// open reads a record and checks its signature.
func (g *signedTerms) open(raw []byte) (*record, error) {
	r, err := parseRecord(raw, g.start.Board.Size())
	if err != nil {
		return nil, transcript.BadRequest.Errorf("%v", err) //nolint:errorlint // one code is enough
	}
	cut := len(raw) - signatureSize
	r.digest = g.digest(raw[:cut])
	if key := g.start.Terms.Player(r.seat).Key; !attest.SignedBy(key, r.digest, raw[cut:]) {
		return nil, transcript.BadSignature.Errorf("%v's key %v did not sign this record for game %v", r.seat, key, g.start.ID)
	}
	return r, nil
}

func parseRecord(raw []byte, size int) (*record, error) {
	switch {
	case len(raw) > 0 && raw[0] != Version:
		return nil, fmt.Errorf("the record has format version %d and this program reads version %d", raw[0], Version)
	case len(raw) < headerSize+signatureSize:
		return nil, fmt.Errorf("the record is cut short at %d bytes", len(raw))
	}
	seq, at := binary.BigEndian.Uint32(raw[3:]), binary.BigEndian.Uint64(raw[7:])
	r := &record{seat: goban.Black + goban.Color(raw[1]), op: op(raw[2]), seq: int(seq), at: int64(at), prev: common.Hash(raw[15:headerSize]), raw: raw}
	switch {
	case raw[1] > 1:
		return nil, fmt.Errorf("seat %d is neither black (0) nor white (1)", raw[1])
	case r.op < opStart || r.op > opHeartbeat:
		return nil, fmt.Errorf("op %d is no kind of record", r.op)
	case seq == 0 || seq > maxRecords || at > maxAtMs:
		return nil, fmt.Errorf("seq %d or time %d is out of range", seq, at)
	case r.op != opHeartbeat && (r.op == opStart) != (seq == 1):
		return nil, errors.New("a seat's first record is its START, and no other is")
	}
	return r, r.parseBody(raw[headerSize:len(raw)-signatureSize], size)
}

func (r *record) parseBody(b []byte, size int) (err error) {
	switch {
	case r.op == opStep && len(b) > signatureSize:
		r.step, r.stepSignature, err = transcript.DecodeStep(r.seat, transcript.Kind(b[0]), size, b[1:])
		if err != nil {
			return err
		}
		if len(r.stepSignature) == signatureSize {
			return nil
		}
	case r.op == opAck && len(b) == 4+common.HashLength:
		r.targetDigest = common.Hash(b[4:])
		return r.parseTarget(b)
	case r.op == opDispute && len(b) == 5 && check(b[4]) >= earlySend && check(b[4]) <= clockRate:
		r.failed = check(b[4])
		return r.parseTarget(b)
	case r.op != opStep && r.op != opAck && r.op != opDispute && len(b) == 0:
		return nil
	}
	return fmt.Errorf("these %d bytes are not the body of op %d", len(b), r.op)
}

func (r *record) parseTarget(b []byte) error {
	target := binary.BigEndian.Uint32(b)
	if target == 0 || target > maxRecords {
		return fmt.Errorf("it names record %d, which is out of range", target)
	}
	r.target = int(target)
	return nil
}

// seats holds one value for each seat.
type seats[T any] [2]T

func (s *seats[T]) of(seat goban.Color) *T { return &s[seat-goban.Black] }

var bothSeats = [...]goban.Color{goban.Black, goban.White}
