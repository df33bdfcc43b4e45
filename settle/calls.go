package settle

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/settle/internal/binding"
	"github.com/tachiai-go/keeper/settle/internal/calldata"
	"github.com/tachiai-go/keeper/transcript"
)

// Call is a transaction's target and data. The channel does not care who sends it.
type Call struct {
	// Name is that of the contract's function, such as "agree".
	Name string `json:"name"`
	// To is zero in a [Deployment].
	To   common.Address `json:"to"`
	Data hexutil.Bytes  `json:"data"`
}

// Open opens a game before it is played, which only one that rests on an ERC-1271 signature needs.
// The wallet must be deployed by then: see [Client.PrepareWallet].
func Open(d transcript.Domain, t transcript.Terms, sigs transcript.Signatures) Call {
	sigs.Black, sigs.White = unwrapped(sigs.Black), unwrapped(sigs.White)
	return Call{"open", d.VerifyingContract, channel.PackOpen(calldata.Terms(t), calldata.Signatures(sigs))}
}

// Agree settles a finished game at once. It fails unless h holds the approvals that its result needs.
func Agree(h transcript.History) (Call, error) {
	s, err := h.Replay()
	if err != nil {
		return Call{}, err
	}
	return agree(h, s)
}

func agree(h transcript.History, s transcript.State) (Call, error) {
	if s.Result == nil || s.Result.Reason == transcript.Void {
		return Call{}, errors.New("only a game that was won or drawn can be agreed")
	}
	last := h.Entries[len(h.Entries)-1]
	if h.Terms.Ranked() && len(last.Attestation) == 0 {
		return Call{}, errors.New("the referee has not attested the last entry")
	}
	var needed transcript.Approvals
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		if h.Terms.Ranked() && seat == s.Result.Winner {
			continue
		}
		*needed.Of(seat) = *h.Approvals.Of(seat)
		if len(*needed.Of(seat)) == 0 {
			return Call{}, fmt.Errorf("%v has not approved the result", seat)
		}
	}
	return Call{"agree", h.Domain.VerifyingContract, channel.PackAgree(
		calldata.Terms(h.Terms), calldata.Signatures(h.Signatures), calldata.Attestation(s.Attestation()),
		last.Attestation, binding.SeatSignatures{Black: needed.Black, White: needed.White})}, nil
}

// Declare starts a dispute on the referee's attestation of h's Flag, with no replay. Only the second
// channel has this call, and takes it only in epoch 0.
func Declare(h transcript.History) (Call, error) {
	s, err := h.Replay()
	if err != nil {
		return Call{}, err
	}
	if s.Result == nil || s.Result.Reason != transcript.Time {
		return Call{}, errors.New("only a game that ended in a Flag can be declared")
	}
	last, signature := s.Attestation(), h.Entries[len(h.Entries)-1].Attestation
	if last.Forced != 0 || len(signature) == 0 {
		return Call{}, errors.New("a Flag can be declared only with its attestation, and if no step was forced")
	}
	data := channel.PackDeclare(calldata.Terms(h.Terms), calldata.Signatures(h.Signatures), calldata.Attestation(last), signature)
	return Call{"declare", h.Domain.VerifyingContract, data}, nil
}

// Submit starts a dispute with h as its candidate, offers h to a dispute under way, or contests a
// declaration. To start or contest with an unfinished history takes a seat's signature of
// [transcript.Digests.Dispute]. Otherwise dispute may be nil.
func Submit(h transcript.History, dispute transcript.Signature) (Call, error) {
	packed, err := calldata.Pack(h.Entries, h.Terms.Board.Size)
	if err != nil {
		return Call{}, err
	}
	history := binding.History{Entries: packed}
	for _, e := range h.Entries {
		history.Attestation = e.Attestation
		switch e.Step.Seat {
		case goban.Black:
			history.LastSteps.Black = e.Signature
		case goban.White:
			history.LastSteps.White = e.Signature
		}
	}
	data := channel.PackSubmit(calldata.Terms(h.Terms), calldata.Signatures(h.Signatures), history, dispute)
	return Call{"submit", h.Domain.VerifyingContract, data}, nil
}

// Acknowledge relays the referee's signature of [transcript.Digests.Acknowledge].
func Acknowledge(d transcript.Domain, t transcript.Terms, referee transcript.Signature) Call {
	return Call{"acknowledge", d.VerifyingContract, channel.PackAcknowledge(calldata.Terms(t), referee)}
}

// Resolve ends the disputes of those games whose deadlines have come, and skips the others.
func Resolve(d transcript.Domain, games ...transcript.Terms) Call {
	list := make([]binding.Terms, len(games))
	for i, t := range games {
		list[i] = calldata.Terms(t)
	}
	return Call{"resolve", d.VerifyingContract, channel.PackResolve(list)}
}

// Force plays the last entry of h on chain: a signed, unstamped step. The rest is the anchor's history.
func Force(h transcript.History) (Call, error) {
	if len(h.Entries) == 0 {
		return Call{}, errors.New("the history has no step to force")
	}
	packed, err := calldata.Pack(h.Entries, h.Terms.Board.Size)
	if err != nil {
		return Call{}, err
	}
	data := channel.PackForce(calldata.Terms(h.Terms), packed, h.Entries[len(h.Entries)-1].Signature)
	return Call{"force", h.Domain.VerifyingContract, data}, nil
}

// Reopen ends forced play in a ranked game, by the referee's signature of [transcript.Digests.Reopen].
func Reopen(d transcript.Domain, t transcript.Terms, referee transcript.Signature) Call {
	return Call{"reopen", d.VerifyingContract, channel.PackReopen(calldata.Terms(t), referee, binding.SeatSignatures{})}
}

// ReopenCasual ends forced play in a casual game, by both keys' signatures of [transcript.Digests.Reopen].
func ReopenCasual(d transcript.Domain, t transcript.Terms, black, white transcript.Signature) Call {
	return Call{"reopen", d.VerifyingContract, channel.PackReopen(calldata.Terms(t), nil, binding.SeatSignatures{Black: black, White: white})}
}

// Claim settles a game against the seat that let a deadline of forced play pass.
func Claim(d transcript.Domain, t transcript.Terms) Call {
	return Call{"claim", d.VerifyingContract, channel.PackClaim(calldata.Terms(t))}
}

// Report strikes a referee that equivocated, and voids the game unless it is settled.
func Report(e *attest.Evidence) Call {
	return Call{"report", e.Domain.VerifyingContract, channel.PackReport(calldata.Terms(e.Terms), calldata.Signatures(e.Signatures), binding.Evidence{
		Earlier: calldata.Attestation(e.Earlier.Attestation), EarlierSignature: e.Earlier.Signature,
		Later: calldata.Attestation(e.Later.Attestation), LaterSignature: e.Later.Signature,
		Fork: e.From, Links: calldata.Links(e.Links),
	})}
}
