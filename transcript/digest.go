package transcript

import (
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/byoyomi"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/eip712"
)

// A type's hash covers the types that it uses, in alphabetical order.
const (
	termsType          = "Terms(Player black,Player white,address referee,address matchmaker,Board board,Clock clock,uint64 startAtMs,uint32 responseWindowS,bytes32 salt)"
	playerType         = "Player(address wallet,address key)"
	boardType          = "Board(uint8 size,uint8 handicap,int16 komiHalves)"
	territoryBoardType = "Board(uint8 size,uint8 handicap,int16 komiHalves,bool territory)"
	clockType          = "Clock(Stage[] stages,uint32 delayMs,uint32 scoringMs,uint16 lagGainMs)"
	stageType          = "Stage(uint32 timeMs,uint32 incrementMs,uint32 capMs,uint16 moves,uint8 periods)"
	clocksType         = "Clocks(SeatClock black,SeatClock white,uint64 usedMs,uint64 atMs,uint64 startedAtMs)"
	seatClockType      = "SeatClock(uint8 stage,uint64 remainingMs,uint16 moves,uint8 periods,uint16 quotaMs)"
)

var (
	domainStruct         = eip712.Struct("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)")
	termsStruct          = eip712.Struct(termsType + boardType + clockType + playerType + stageType)
	territoryTermsStruct = eip712.Struct(termsType + territoryBoardType + clockType + playerType + stageType)
	attestationStruct    = eip712.Struct("Attestation(bytes32 game,uint32 seq,uint32 forced,bytes32 line,bytes32 transcript,Clocks clocks,uint8 winner,uint8 reason)" +
		clocksType + seatClockType)
	playerStruct         = eip712.Struct(playerType)
	boardStruct          = eip712.Struct(boardType)
	territoryBoardStruct = eip712.Struct(territoryBoardType)
	clockStruct          = eip712.Struct(clockType + stageType)
	stageStruct          = eip712.Struct(stageType)
	clocksStruct         = eip712.Struct(clocksType + seatClockType)
	seatClockStruct      = eip712.Struct(seatClockType)
	stepStruct           = eip712.Struct("Step(bytes32 game,bytes32 line)")
	approvalStruct       = eip712.Struct("Approval(bytes32 game,bytes32 line,uint8 winner,uint8 reason)")
	premovesStruct       = eip712.Struct("Premoves(bytes32 game,uint64 nonce,bytes32[] lines)")
	headStruct           = eip712.Struct("Head(bytes32 game,bytes32 transcript,bytes32 nonce)")
	abortStruct          = eip712.Struct("Abort(bytes32 game)")
	disputeStruct        = eip712.Struct("Dispute(bytes32 game,uint32 epoch)")
	acknowledgeStruct    = eip712.Struct("Acknowledge(bytes32 game,uint32 epoch)")
	reopenStruct         = eip712.Struct("Reopen(bytes32 game,uint32 epoch,bytes32 transcript)")
)

type hashedDomain struct {
	domain    Domain
	separator common.Hash
}

// lastDomain saves four hashes each time: a program nearly always has one domain.
var lastDomain atomic.Pointer[hashedDomain]

func (d Domain) separator() common.Hash {
	if last := lastDomain.Load(); last != nil && last.domain == d {
		return last.separator
	}
	separator := domainStruct.Hash(eip712.String(d.Name), eip712.String(d.Version), eip712.Int(d.ChainID), eip712.Address(d.VerifyingContract))
	lastDomain.Store(&hashedDomain{d, separator})
	return separator
}

// GameID returns the digest of the terms, which the wallets and the matchmaker sign.
func (d Domain) GameID(t Terms) common.Hash {
	player := func(p Player) common.Hash { return playerStruct.Hash(eip712.Address(p.Wallet), eip712.Address(p.Key)) }
	size, handicap, komi := eip712.Int(t.Board.Size), eip712.Int(t.Board.Handicap), eip712.Int(t.Board.KomiHalves)
	terms, board := termsStruct, boardStruct.Hash(size, handicap, komi)
	if t.Board.Territory {
		terms, board = territoryTermsStruct, territoryBoardStruct.Hash(size, handicap, komi, eip712.Int(uint8(1)))
	}
	return eip712.Digest(d.separator(), terms.Hash(
		player(t.Black), player(t.White), eip712.Address(t.Referee), eip712.Address(t.Matchmaker),
		board, PresetID(t.Clock), eip712.Int(t.StartAtMs), eip712.Int(t.ResponseWindowS), t.Salt))
}

// PresetID returns the hash by which the registry allows a clock.
func PresetID(c byoyomi.Clock) common.Hash {
	stages := make([]common.Hash, len(c.Stages))
	for i, s := range c.Stages {
		stages[i] = stageStruct.Hash(eip712.Int(s.TimeMs), eip712.Int(s.IncrementMs), eip712.Int(s.CapMs), eip712.Int(s.Moves), eip712.Int(s.Periods))
	}
	return clockStruct.Hash(eip712.Array(stages), eip712.Int(c.DelayMs), eip712.Int(c.ScoringMs), eip712.Int(c.LagGainMs))
}

// Attestation is the referee's signed account of the state after an entry.
type Attestation struct {
	Game       common.Hash `json:"game"`
	Seq        uint32      `json:"seq"`
	Forced     uint32      `json:"forced"`
	Line       common.Hash `json:"line"`
	Transcript common.Hash `json:"transcript"`
	Clocks     Clocks      `json:"clocks"`
	Winner     uint8       `json:"winner"`
	Reason     Reason      `json:"reason"`
}

// Attestation returns what the referee signs of s.
func (s State) Attestation() Attestation {
	a := Attestation{Game: s.ID, Seq: s.Seq, Forced: s.Forced, Line: s.Line, Transcript: s.Transcript, Clocks: s.Clocks}
	if s.Result != nil {
		a.Winner, a.Reason = uint8(s.Result.Winner), s.Result.Reason
	}
	return a
}

// Digests makes the EIP-712 digests of one game's messages.
type Digests struct{ separator, game common.Hash }

// Digests returns the digests of the game with that id.
func (d Domain) Digests(game common.Hash) Digests { return Digests{d.separator(), game} }

// Digests returns the digests of this game.
func (s State) Digests() Digests { return Digests{s.separator, s.ID} }

// Step is signed by a seat's key, on the line after its step.
func (d Digests) Step(line common.Hash) common.Hash {
	return eip712.Digest(d.separator, stepStruct.Hash(d.game, line))
}

// Approval is signed by a seat's key to settle a result with no replay.
func (d Digests) Approval(line common.Hash, winner goban.Color, reason Reason) common.Hash {
	return eip712.Digest(d.separator, approvalStruct.Hash(d.game, line, eip712.Int(winner), eip712.Int(reason)))
}

// Premoves is signed by a seat's key, on the lines after each of its premoves.
func (d Digests) Premoves(nonce uint64, lines []common.Hash) common.Hash {
	return eip712.Digest(d.separator, premovesStruct.Hash(d.game, eip712.Int(nonce), eip712.Array(lines)))
}

// Head is signed by a seat's key to tell a keeper that the newest history it holds ends in this
// transcript. The keeper chooses the nonce, so that an old answer cannot be used again.
func (d Digests) Head(transcript, nonce common.Hash) common.Hash {
	return eip712.Digest(d.separator, headStruct.Hash(d.game, transcript, nonce))
}

// Abort is signed by the matchmaker or, in an unrated game, by either seat's key.
func (d Digests) Abort() common.Hash { return eip712.Digest(d.separator, abortStruct.Hash(d.game)) }

// Attestation is signed by the referee.
func (d Digests) Attestation(a Attestation) common.Hash {
	seat := func(c byoyomi.SeatClock) common.Hash {
		return seatClockStruct.Hash(eip712.Int(c.Stage), eip712.Int(c.RemainingMs), eip712.Int(c.Moves), eip712.Int(c.Periods), eip712.Int(c.QuotaMs))
	}
	c := a.Clocks
	clocks := clocksStruct.Hash(seat(c.Black), seat(c.White), eip712.Int(c.UsedMs), eip712.Int(c.AtMs), eip712.Int(c.StartedAtMs))
	return eip712.Digest(d.separator, attestationStruct.Hash(
		a.Game, eip712.Int(a.Seq), eip712.Int(a.Forced), a.Line, a.Transcript, clocks, eip712.Int(a.Winner), eip712.Int(a.Reason)))
}

// Dispute is signed by a seat's key to submit an unfinished history.
func (d Digests) Dispute(epoch uint32) common.Hash {
	return eip712.Digest(d.separator, disputeStruct.Hash(d.game, eip712.Int(epoch)))
}

// Acknowledge is signed by the referee to show that it is alive during a dispute.
func (d Digests) Acknowledge(epoch uint32) common.Hash {
	return eip712.Digest(d.separator, acknowledgeStruct.Hash(d.game, eip712.Int(epoch)))
}

// Reopen ends forced play. The referee signs it, or in a casual game both keys.
func (d Digests) Reopen(epoch uint32, anchor common.Hash) common.Hash {
	return eip712.Digest(d.separator, reopenStruct.Hash(d.game, eip712.Int(epoch), anchor))
}
