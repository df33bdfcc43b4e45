package attest

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// An envelope is keySignature:65 ‖ fromMs:u64 ‖ untilMs:u64 ‖ walletSignature ‖ envelopeTag.
const (
	fromOffset   = 65
	untilOffset  = fromOffset + 8
	walletOffset = untilOffset + 8
)

var envelopeTag = crypto.Keccak256([]byte("Tachiai standing key"))

// Grant is a standing key with its wallet's signature. Keep it with the key: the two sign the terms
// of any number of games, with no further use of the wallet.
type Grant struct {
	transcript.StandingKey
	// Signature may be empty once the standing key is registered with the channel.
	Signature transcript.Signature `json:"signature"`
}

// NewGrant has the wallet sign a standing key.
func NewGrant(ctx context.Context, wallet Signer, d transcript.Domain, k transcript.StandingKey) (Grant, error) {
	if err := k.Validate(); err != nil {
		return Grant{}, err
	}
	if wallet.Address() != k.Wallet {
		return Grant{}, transcript.BadSignature.Errorf("the standing key is for wallet %v, not %v", k.Wallet, wallet.Address())
	}
	digest := d.StandingKey(k)
	sig, err := wallet.Sign(ctx, digest)
	if err != nil {
		return Grant{}, err
	}
	return Grant{k, normalizeFor(k.Wallet, digest, sig)}, nil
}

// SignTerms returns an envelope, which takes the place of the wallet's signature of the terms.
// It refuses terms that the grant does not cover.
func (g Grant) SignTerms(ctx context.Context, key Signer, d transcript.Domain, t transcript.Terms) (transcript.Signature, error) {
	seat := goban.Black
	if t.White.Wallet == g.Wallet {
		seat = goban.White
	}
	if err := g.Covers(t, seat); err != nil {
		return nil, err
	}
	id := d.GameID(t)
	sig, err := key.Sign(ctx, id)
	if err != nil {
		return nil, err
	}
	if !SignedBy(g.Key, id, sig) {
		return nil, transcript.BadSignature.Errorf("the standing key is %v, and that key did not sign", g.Key)
	}
	return g.envelope(sig), nil
}

func (g Grant) envelope(keySignature transcript.Signature) transcript.Signature {
	span := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, uint64(g.FromMs)), uint64(g.UntilMs))
	return slices.Concat(keySignature, span, g.Signature, envelopeTag)
}

// IsEnvelope reports whether a signature of the terms has the form of a standing key's envelope.
// The first channel takes none.
func IsEnvelope(sig transcript.Signature) bool {
	return len(sig) >= walletOffset+len(envelopeTag) && bytes.HasSuffix(sig, envelopeTag)
}

// ReadGrant returns the grant that a seat's signature of the terms claims, if it is an envelope.
// It checks nothing: [Verifier.Terms] does.
func ReadGrant(t transcript.Terms, seat goban.Color, sig transcript.Signature) (grant Grant, ok bool) {
	if !IsEnvelope(sig) {
		return Grant{}, false
	}
	grant, _ = openEnvelope(t, seat, sig)
	return grant, true
}

func openEnvelope(t transcript.Terms, seat goban.Color, envelope transcript.Signature) (grant Grant, keySignature transcript.Signature) {
	player := t.Player(seat)
	grant.StandingKey = transcript.StandingKey{
		Wallet: player.Wallet, Key: player.Key, Host: t.Host(),
		FromMs:  int64(binary.BigEndian.Uint64(envelope[fromOffset:])),
		UntilMs: int64(binary.BigEndian.Uint64(envelope[untilOffset:])),
	}
	grant.Signature = envelope[walletOffset : len(envelope)-len(envelopeTag)]
	return grant, envelope[:fromOffset]
}

// NormalizeSignatures applies [Normalize] to the ECDSA signatures of a game's terms, those inside
// envelopes included. It leaves a contract wallet's signature as it is.
func NormalizeSignatures(d transcript.Domain, t transcript.Terms, sigs transcript.Signatures) transcript.Signatures {
	id := d.GameID(t)
	normalize := func(seat goban.Color, sig transcript.Signature) transcript.Signature {
		if !IsEnvelope(sig) {
			return normalizeFor(t.Player(seat).Wallet, id, sig)
		}
		grant, keySignature := openEnvelope(t, seat, sig)
		grant.Signature = normalizeFor(grant.Wallet, d.StandingKey(grant.StandingKey), grant.Signature)
		return grant.envelope(Normalize(keySignature))
	}
	return transcript.Signatures{
		Black: normalize(goban.Black, sigs.Black), White: normalize(goban.White, sigs.White), Matchmaker: Normalize(sigs.Matchmaker),
	}
}

// normalizeFor raises v only if that makes sig the wallet's, since a contract wallet may give v
// another meaning.
func normalizeFor(wallet common.Address, digest common.Hash, sig transcript.Signature) transcript.Signature {
	if raised := Normalize(sig); !bytes.Equal(raised, sig) && SignedBy(wallet, digest, raised) {
		return raised
	}
	return sig
}
