package attest

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// Evidence proves that a referee signed two histories of one game. It holds all that the channel's
// report call needs.
type Evidence struct {
	Version    int                   `json:"version"`
	Domain     transcript.Domain     `json:"domain"`
	Terms      transcript.Terms      `json:"terms"`
	Signatures transcript.Signatures `json:"signatures"`
	Earlier    SignedAttestation     `json:"earlier"`
	Later      SignedAttestation     `json:"later"`
	// If the two seqs differ, Links lead to Later's transcript from From, which is not Earlier's.
	// The second channel needs neither if Earlier ends the game.
	From  common.Hash       `json:"from,omitzero"`
	Links []transcript.Link `json:"links,omitempty"`
}

// SignedAttestation is an attestation with the referee's signature.
type SignedAttestation struct {
	Attestation transcript.Attestation `json:"attestation"`
	Signature   transcript.Signature   `json:"signature"`
}

// Verify returns nil if e proves an equivocation.
func (e *Evidence) Verify() error {
	id := e.Domain.GameID(e.Terms)
	digests := e.Domain.Digests(id)
	for _, signed := range []SignedAttestation{e.Earlier, e.Later} {
		if signed.Attestation.Game != id || !SignedBy(e.Terms.Referee, digests.Attestation(signed.Attestation), signed.Signature) {
			return transcript.BadAttestation.Errorf("referee %v did not attest seq %d of game %v", e.Terms.Referee, signed.Attestation.Seq, id)
		}
	}
	a, b := e.Earlier.Attestation, e.Later.Attestation
	reached := e.From
	for _, link := range e.Links {
		reached = link.After(reached)
	}
	switch {
	case a.Forced != b.Forced:
		return errors.New("the attestations differ in forced steps, so one branch may have been cut off on chain")
	case a.Seq < b.Seq && a.Reason != transcript.Unfinished:
		return nil // no history goes on past its end
	case int64(b.Seq)-int64(a.Seq) != int64(len(e.Links)):
		return errors.New("the links do not span the two attestations")
	case a == b, len(e.Links) > 0 && e.From == a.Transcript:
		return errors.New("the attestations lie on one history")
	case len(e.Links) > 0 && reached != b.Transcript:
		return errors.New("the links do not lead to the later attestation")
	}
	return nil
}

// FindEquivocation compares two histories of one game, and returns evidence if the referee attested
// both though neither continues the other. Either may be sparse. Otherwise it returns nil.
// Both channels accept its evidence.
func FindEquivocation(a, b transcript.History) *Evidence {
	one, two := trailOf(a), trailOf(b)
	fork := 0
	for fork < min(len(one), len(two)) && one[fork].Attestation.Transcript == two[fork].Attestation.Transcript {
		fork++
	}
	// Attestations that are close together need fewer links, so try the smallest gap first.
	for gap := range max(len(one), len(two)) - fork {
		for _, pair := range [][2][]mark{{one, two}, {two, one}} {
			early, late := pair[0], pair[1]
			for i := fork; i < min(len(early), len(late)-gap); i++ {
				x, y := &early[i], &late[i+gap]
				if len(x.Signature) == 0 || len(y.Signature) == 0 || x.Attestation.Forced != y.Attestation.Forced {
					continue
				}
				e := &Evidence{
					Version: transcript.Version, Domain: a.Domain, Terms: a.Terms, Signatures: a.Signatures,
					Earlier: x.SignedAttestation, Later: y.SignedAttestation,
				}
				for _, m := range late[i+1 : i+1+gap] {
					e.From, e.Links = late[i].Attestation.Transcript, append(e.Links, m.link)
				}
				if e.Verify() != nil {
					return nil // an attestation is forged, so that history proves nothing
				}
				return e
			}
		}
	}
	return nil
}

// FindContradiction compares a history with a lone attestation, such as a declared flag. It returns
// evidence if h holds another attestation of the same seq, if h goes on past the end that other
// claims, or if h ends before it. Otherwise it returns nil. Only the second channel accepts the last two.
func FindContradiction(h transcript.History, other SignedAttestation) *Evidence {
	for _, m := range trailOf(h) {
		earlier, later := m.SignedAttestation, other
		if earlier.Attestation.Seq > later.Attestation.Seq {
			earlier, later = later, earlier
		}
		a, b := earlier.Attestation, later.Attestation
		if len(m.Signature) == 0 || a.Forced != b.Forced || (a.Seq < b.Seq && a.Reason == transcript.Unfinished) {
			continue
		}
		e := &Evidence{Version: transcript.Version, Domain: h.Domain, Terms: h.Terms, Signatures: h.Signatures, Earlier: earlier, Later: later}
		if e.Verify() == nil {
			return e
		}
	}
	return nil
}

// mark is an entry as evidence needs it.
type mark struct {
	SignedAttestation
	link transcript.Link
}

// trailOf marks the entries of h up to the first that breaks a rule.
func trailOf(h transcript.History) (trail []mark) {
	s, err := transcript.NewState(h.Domain, h.Terms)
	for i := 0; err == nil && i < len(h.Entries); i++ {
		e := h.Entries[i]
		s, err = s.Apply(e)
		if err == nil {
			trail = append(trail, mark{SignedAttestation{s.Attestation(), e.Attestation}, e.Link(s.Line)})
		}
	}
	return trail
}
