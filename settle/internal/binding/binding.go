// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package binding

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Attestation is an auto generated low-level Go binding around an user-defined struct.
type Attestation struct {
	Game       [32]byte
	Seq        uint32
	Forced     uint32
	Line       [32]byte
	Transcript [32]byte
	Clocks     Clocks
	Winner     uint8
	Reason     uint8
}

// Board is an auto generated low-level Go binding around an user-defined struct.
type Board struct {
	Size       uint8
	Handicap   uint8
	KomiHalves int16
}

// Clock is an auto generated low-level Go binding around an user-defined struct.
type Clock struct {
	Stages    []Stage
	DelayMs   uint32
	ScoringMs uint32
	LagGainMs uint16
}

// Clocks is an auto generated low-level Go binding around an user-defined struct.
type Clocks struct {
	Black       SeatClock
	White       SeatClock
	UsedMs      uint64
	AtMs        uint64
	StartedAtMs uint64
}

// Evidence is an auto generated low-level Go binding around an user-defined struct.
type Evidence struct {
	Earlier          Attestation
	EarlierSignature []byte
	Later            Attestation
	LaterSignature   []byte
	Fork             [32]byte
	Links            []byte
}

// Game is an auto generated low-level Go binding around an user-defined struct.
type Game struct {
	Status       uint8
	Epoch        uint32
	Deadline     *big.Int
	Acknowledged bool
	Rated        bool
	AnchorSeq    uint16
	Seq          uint32
	Support      uint16
	Due          uint8
	WhiteMoved   bool
	Winner       uint8
	Reason       uint8
	StartedAtMs  *big.Int
	Anchor       [32]byte
	Candidate    [32]byte
}

// History is an auto generated low-level Go binding around an user-defined struct.
type History struct {
	Entries     []byte
	LastSteps   SeatSignatures
	Attestation []byte
}

// IRegistrySpan is an auto generated low-level Go binding around an user-defined struct.
type IRegistrySpan struct {
	FromMs  uint64
	UntilMs uint64
}

// Player is an auto generated low-level Go binding around an user-defined struct.
type Player struct {
	Wallet common.Address
	Key    common.Address
}

// SeatClock is an auto generated low-level Go binding around an user-defined struct.
type SeatClock struct {
	Stage       uint8
	RemainingMs uint64
	Moves       uint16
	Periods     uint8
	QuotaMs     uint16
}

// SeatSignatures is an auto generated low-level Go binding around an user-defined struct.
type SeatSignatures struct {
	Black []byte
	White []byte
}

// Stage is an auto generated low-level Go binding around an user-defined struct.
type Stage struct {
	TimeMs      uint32
	IncrementMs uint32
	CapMs       uint32
	Moves       uint16
	Periods     uint8
}

// StandingKey is an auto generated low-level Go binding around an user-defined struct.
type StandingKey struct {
	Wallet  common.Address
	Key     common.Address
	Host    common.Address
	FromMs  uint64
	UntilMs uint64
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Black           Player
	White           Player
	Referee         common.Address
	Matchmaker      common.Address
	Board           Board
	Clock           Clock
	StartAtMs       uint64
	ResponseWindowS uint32
	Salt            [32]byte
}

// TermsSignatures is an auto generated low-level Go binding around an user-defined struct.
type TermsSignatures struct {
	Black      []byte
	White      []byte
	Matchmaker []byte
}

// ChannelMetaData contains all meta data concerning the Channel contract.
var ChannelMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"registryOwner\",\"type\":\"address\"},{\"internalType\":\"uint32\",\"name\":\"minWindowS\",\"type\":\"uint32\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"}],\"name\":\"BadEnvelope\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BadProposal\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"signer\",\"type\":\"address\"}],\"name\":\"BadSignature\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BadStamp\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"}],\"name\":\"DeadlineNotReached\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"}],\"name\":\"DeadlinePassed\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"DisputeNotSigned\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"DoesNotOutrank\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"EarlyFlag\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"GameOver\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidBoard\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidClock\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidParties\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidSchedule\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MalformedEntry\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MissesAnchor\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoEquivocation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAgreeable\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotDeclarable\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"NotFirstEpoch\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotOneStep\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotYourTurn\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Occupied\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OffBoard\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OutOfTime\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Suicide\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Superko\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnstampedEntry\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongPhase\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"}],\"name\":\"WrongStatus\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"Acknowledged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"indexed\":false,\"internalType\":\"structAttestation\",\"name\":\"last\",\"type\":\"tuple\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"}],\"name\":\"Declared\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"entry\",\"type\":\"bytes\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"Forced\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"indexed\":false,\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"indexed\":false,\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"}],\"name\":\"Opened\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"host\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"indexed\":false,\"internalType\":\"structStandingKey\",\"name\":\"key\",\"type\":\"tuple\"}],\"name\":\"Registered\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"Reopened\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"Reported\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"anchor\",\"type\":\"bytes32\"}],\"name\":\"Resolved\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"black\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"white\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"entries\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"rated\",\"type\":\"bool\"}],\"name\":\"Settled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"lastSteps\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"}],\"indexed\":false,\"internalType\":\"structHistory\",\"name\":\"history\",\"type\":\"tuple\"}],\"name\":\"Submitted\",\"type\":\"event\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"acknowledge\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"last\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"approvals\",\"type\":\"tuple\"}],\"name\":\"agree\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"claim\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"last\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"}],\"name\":\"declare\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"}],\"name\":\"declared\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"force\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"gameId\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"games\",\"outputs\":[{\"components\":[{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"internalType\":\"bool\",\"name\":\"acknowledged\",\"type\":\"bool\"},{\"internalType\":\"bool\",\"name\":\"rated\",\"type\":\"bool\"},{\"internalType\":\"uint16\",\"name\":\"anchorSeq\",\"type\":\"uint16\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"support\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"due\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"whiteMoved\",\"type\":\"bool\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"},{\"internalType\":\"uint48\",\"name\":\"startedAtMs\",\"type\":\"uint48\"},{\"internalType\":\"bytes32\",\"name\":\"anchor\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"candidate\",\"type\":\"bytes32\"}],\"internalType\":\"structGame\",\"name\":\"g\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"minResponseWindowS\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"}],\"name\":\"open\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"host\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"internalType\":\"structStandingKey\",\"name\":\"key\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"register\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"digest\",\"type\":\"bytes32\"}],\"name\":\"registered\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"registry\",\"outputs\":[{\"internalType\":\"contractIRegistry\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"referee\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"seats\",\"type\":\"tuple\"}],\"name\":\"reopen\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"}],\"name\":\"replay\",\"outputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"state\",\"type\":\"tuple\"},{\"internalType\":\"uint256\",\"name\":\"support\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"earlier\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"earlierSignature\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"later\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"laterSignature\",\"type\":\"bytes\"},{\"internalType\":\"bytes32\",\"name\":\"fork\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"links\",\"type\":\"bytes\"}],\"internalType\":\"structEvidence\",\"name\":\"evidence\",\"type\":\"tuple\"}],\"name\":\"report\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms[]\",\"name\":\"list\",\"type\":\"tuple[]\"}],\"name\":\"resolve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"revision\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"lastSteps\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"}],\"internalType\":\"structHistory\",\"name\":\"history\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"dispute\",\"type\":\"bytes\"}],\"name\":\"submit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "1002724cb57257567eac9692c608014c77",
	Bin: "0x6101c0806040523461027557604081617ba180380380916100208285610279565b8339810103126102755780516001600160a01b038116919082900361027557602001519063ffffffff821680830361027557604051610060604082610279565b600781526020810190665461636869616960c81b825260405191610085604084610279565b600183526020830191603160f81b835261009e8161029c565b610120526100ab8461029c565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261011460c082610279565b5190206080523060c052604051611d5b8082016001600160401b03811183821017610245578291614d40833903905ff0801561023a576101a0528015908115610268575b5061025957604051906111068083016001600160401b03811184821017610245576020928492616a9b843981520301905ff0801561023a576001600160a01b03166101605261018052604051614a38908161030882396080518161444e015260a05181614505015260c0518161441f015260e0518161449d015261010051816144c301526101205181610b0401526101405181610b2e015261016051818181610f050152818161109a0152818161209901526132ab0152610180518181816103df01528181611cbd01526134cd01526101a051818181611d3c01526138670152f35b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b631b742d9d60e31b5f5260045ffd5b62093a809150115f610158565b5f80fd5b601f909101601f19168101906001600160401b0382119082101761024557604052565b601f8151116102c75760208151910151602082106102b8571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe608060405260033611610010575f80fd5b5f5f3560e01c80630bc3317114611e9957806321faef0514611dbb57806341bf605a14611c9057806349bf08391461197a5780634d4ef875146114e45780635524d548146114b557806357033b3e146112605780635a2a72041461123157806374fcbf4d14610f295780637b10399914610ee55780637cc9638014610ec9578063807fe23114610e5e5780638306cfa214610be657806384b0196e14610aea5780639b3aa65814610a3f578063a0c3920e1461076a578063b3c82195146106a3578063b76b902f14610403578063f368778e146103c25763f579f882146100f5575f80fd5b346103bf5760203660031901126103bf576040516101e081018181106001600160401b038211176103ab576040528181528160208201528160408201528160608201528160808201528160a08201528160c08201528160e08201528161010082015281610120820152816101408201528161016082015281610180820152816101a0820152816101c0820152600435825260036020526040822080549060ff8260581c161515606084015265ffffffffffff8260281c16604084015263ffffffff8260081c166020840152600560ff831610156103975760ff82600492826101e09795168652828260b01c161515610120870152828260a81c1661010087015261ffff8260981c1660e087015263ffffffff8260781c1660c0870152828260601c161515608087015265ffffffffffff8260c81c16610180870152828260c01c16610160870152828260b81c16610140870152600260018201549101546101c08701526101a086015261ffff8160681c1660a0860152161480610389575b610373575b5061ffff60a08201511615610365575b6101c06040519161029a83825161290b565b63ffffffff602082015116602084015265ffffffffffff604082015116604084015260608101511515606084015260808101511515608084015261ffff60a08201511660a084015263ffffffff60c08201511660c084015261ffff60e08201511660e084015260ff61010082015116610100840152610120810151151561012084015260ff6101408201511661014084015260ff6101608201511661016084015265ffffffffffff610180820151166101808401526101a08101516101a084015201516101c0820152f35b6004356101a0820152610288565b6101c0820180519190526101a08201525f610278565b506101c08201511515610273565b634e487b7160e01b84526021600452602484fd5b634e487b7160e01b83526041600452602483fd5b80fd5b50346103bf57806003193601126103bf57602060405163ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346103bf5760603660031901126103bf576004356001600160401b03811161069f57610434903690600401612296565b6024356001600160401b03811161069b576104539036906004016124e0565b91906044356001600160401b038111610697576104749036906004016124e0565b92909161048082612f1e565b93909461048c85613386565b610499878486888a6137cc565b9663ffffffff60208951015116600161ffff885460681c160161ffff81116106835761ffff1614801590610677575b61066857889361061184846106038c6105d065ffffffffffff976105b58f9b8f908f908f9d8f917f73fb84b36e81c52a7bb50ec86abc04c380ab9b15a186137ff0a9022b1039590f9f9261054a9360808b01511590505f1461064e576105446001600160a01b0360208751015116915b60608c51015190613e81565b90613399565b60ff60e0875161056c60208a015160408b015160608c01511515918489613930565b602081015160808201516001870155855461ffff60681b191660689190911b61ffff60681b161785550151161580159f5061063f5763ffffffff60e06004925b0151169161305a565b8d54978160c063ffffffff6020875101511695015191612f06565b9091604051988863ffffffff8b9a60081c168a5260281c166020890152604088015260a0606088015260a0870191612d79565b918483036080860152612d79565b0390a261061c578480f35b61063793519160ff60e08160c086015116940151169361311d565b5f8080808480f35b63ffffffff60e06003926105ac565b6105446001600160a01b0360208088015101511691610538565b631982a01f60e01b8952600489fd5b5060e0880151156104c8565b634e487b7160e01b8b52601160045260248bfd5b8480fd5b8280fd5b5080fd5b50346103bf57366003190160c0811261069f5760a0136103bf576040516106c98161215b565b6004356001600160a01b038116810361069b5781526024356001600160a01b038116810361069b5760208201526044356001600160a01b038116810361069b5760408201526064356001600160401b038116810361069b5760608201526084356001600160401b038116810361069b57608082015260a435906001600160401b03821161069b576107616107679236906004016124e0565b91612e24565b80f35b50346103bf576102e03660031901126103bf576004356001600160401b03811161069f5761079c903690600401612296565b602435906001600160401b03821161069b576060600319833603011261069b576107c5366126e1565b906102c435916001600160401b038311610697576107ea6108049336906004016124e0565b9190926107f681612f1e565b9590966004018287896134af565b60ff8554166005811015610a2b5760018103610a13575063ffffffff855460081c1680610a015750858251148015906109f1575b6109e25792826109c26109d69361089e63ffffffff60e0896108957fde016698f55ba4c157d55066635d16b576eca875ebf436b6c66e3a33d0332cef9c9a896001600160a01b03604065ffffffffffff9f0151166105448961368c565b01511687612fdf565b61091f60ff60c08301600182825116145f146109dc5760015b60208501518a5463ffffffff60781b191660789190911b63ffffffff60781b16178a55895491517fffffffffffffffff0000000000ffffffffffffffffffffffffffffffffffffff90921660a89190911b60ff60a81b1617911660b81b60ff60b81b16178755565b60e0810151865460ff60c01b191660c09190911b60ff60c01b1617865560a081015160800151865465ffffffffffff60c81b191690881660c81b65ffffffffffff60c81b1617865560808101516002870155600160f81b7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff87541617809655604051968663ffffffff899860081c16885260281c166020870152604086019061255b565b6102e06102c08501526102e0840191612d79565b0390a280f35b8c6108b7565b631bef33b560e01b8752600487fd5b506109fb82613cbb565b15610838565b6312d010a960e11b8852600452602487fd5b87610a29602492630d64047360e21b83526128fd565bfd5b634e487b7160e01b88526021600452602488fd5b50346103bf5760403660031901126103bf576004356001600160401b03811161069f57610a70903690600401612296565b90602435916001600160401b03831161069f576060600319843603011261069f57610a9a81612f1e565b805460ff16949192916005861015610ad65785610ac057610767949550600401926134af565b630d64047360e21b8552602485610a29886128fd565b634e487b7160e01b85526021600452602485fd5b50346103bf57806003193601126103bf57610b8a90610b287f000000000000000000000000000000000000000000000000000000000000000061452b565b90610b527f000000000000000000000000000000000000000000000000000000000000000061452b565b906020610b9860405193610b6683866121c2565b8385525f368137604051968796600f60f81b885260e08589015260e08801906128d9565b9086820360408801526128d9565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b828110610bcf57505050500390f35b835185528695509381019392810192600101610bc0565b50346103bf5760603660031901126103bf576004356001600160401b03811161069f57610c17903690600401612296565b6024356001600160401b03811161069b57610c369036906004016124e0565b9091604435916001600160401b03831161069757826004019360406003198536030112610e5a57610c6683612f1e565b949095610c7286613386565b63ffffffff865460081c1660018701546040519060208201927f285431fdeb5478d8ce21f7ea5db404713ecdd2968048e968c92ee8ed1eb5486a84528a60408401526060830152608082015260808152610ccd60a0826121c2565b5190209160408601916001600160a01b0383511615155f14610e1057505051610cff94506001600160a01b0316613399565b610d0a600182612f5a565b805463ffffffff8160081c1663ffffffff8114610dbd57848015610dd157610dbd577f0c738a5c375df3ef448d2297d0db186e5c5b30caaf829c02bfb59bc91dc3688e926020926affffffffffff000000000063ffffffff9365ffffffffffff4216925b7effffffffffffffffffffffffffffffffffffffff00000000000000000000ff64ffffffff00600160ff60581b19940160081b16911617169160281b161781555460081c16604051908152a280f35b634e487b7160e01b85526011600452602485fd5b507f0c738a5c375df3ef448d2297d0db186e5c5b30caaf829c02bfb59bc91dc3688e926020926affffffffffff000000000063ffffffff935f92610d6e565b9150925081935060246001600160a01b0360208088610e48610e40978584610e559d51015116610e408980612d99565b929091613399565b0151015116930190612d99565b610cff565b8580fd5b50346103bf5760203660031901126103bf57600435906001600160401b0382116103bf576020610ec1610e9c610e973660048701612296565b613b9f565b610ea4614415565b6042916040519161190160f01b8352600283015260228201522090565b604051908152f35b50346103bf57806003193601126103bf57602060405160028152f35b50346103bf57806003193601126103bf5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b503461110e57606036600319011261110e576004356001600160401b03811161110e57610f5a903690600401612296565b6024356001600160401b03811161110e576060600319823603011261110e576044356001600160401b03811161110e578060040192610580600319833603011261110e57611042610544610fbf93610fb184612f1e565b9590966004018587896134af565b610fc936886127eb565b610fd7366102a484016127eb565b61103660408701996110056001600160a01b038c5116610ff68661368c565b90610e40610284890185612d99565b61102b6001600160a01b038c511661101c8561368c565b90610e40610524890185612d99565b610564850190612d99565b94909301359188613a3b565b15611222576001600160a01b03845116837f70a2e0d68dd08dce9beb52455e8402ac79bbc291e66341ea276c2f6088654c045f80a360ff825416600581101561120e57600403611112575b50506001600160a01b03807f000000000000000000000000000000000000000000000000000000000000000016925116823b1561110e5760445f9283604051958694859363144571dd60e11b8552600485015260248401525af18015611103576110f5575080f35b61110191505f906121c2565b005b6040513d5f823e3d90fd5b5f80fd5b5f600283015561112182612f72565b8265ffffffffffff835460c81c1680155f146111f857505f516020614a0c5f395f51905f5260a065ffffffffffff60c0850151165b855460ff60b81b197fff00000000000000ffffffffffffffffffffff00ffffffffffffffffffffffff90911665ffffffffffff60c81b60c884901b1617608360c01b1790811690965584515160209586015151604080515f80825260839982019990995260789990991c63ffffffff169089015265ffffffffffff909216606088015260808701959095526001600160a01b0390811695941693a45f8061108d565b60a05f516020614a0c5f395f51905f5291611156565b634e487b7160e01b5f52602160045260245ffd5b63f6956d9960e01b5f5260045ffd5b3461110e57602036600319011261110e576004355f526003602052602060405f205460f81c6040519015158152f35b3461110e57602036600319011261110e576004356001600160401b03811161110e573660238201121561110e57806004013561129b8161224b565b916112a960405193846121c2565b8183526024602084019260051b8201019036821161110e5760248101925b82841061148657845f5b8151811015611101576112ed6112e78284612dfc565b51612f1e565b80929192549060ff821693600585101561120e5760026001951480611471575b61131b575b505050016112d1565b6113258487612dfc565b51600283018054845461ffff60681b191660109690961c61ffff60681b1695909517845592805460ff8160c01c1694851580611463575b80611455575b61144c575b60ff8616158015929061141257505061137f82612f72565b837fb58d1c5eaec51a0167b2d5e5580153ea803cfc90b7e71fcb855ff0c6622ccf0960a08454986040519063ffffffff8b60081c1682526113c66020830160ff8d1661290b565b65ffffffffffff8b60281c16604083015263ffffffff8b60781c1660608301526080820152a26113f8575b5050611312565b60ff6114089560b81c169261311d565b83808080806113f1565b5f60ff9255878a85015560581c165f146114425761143d885b63ffffffff60e086015116908461305a565b61137f565b61143d600361142b565b60839550611367565b5060ff8260b01c1615611362565b5060ff8260581c161561135c565b5065ffffffffffff8360281c1642101561130d565b83356001600160401b03811161110e576020916114aa839260243691870101612296565b8152019301926112c7565b3461110e57602036600319011261110e576004355f526002602052602060ff60405f2054166040519015158152f35b3461110e57608036600319011261110e576004356001600160401b03811161110e57611514903690600401612296565b602435906001600160401b03821161110e576060600319833603011261110e576044356001600160401b03811161110e578060040181360392606060031985011261110e57606435906001600160401b03821161110e5761157c6115959236906004016124e0565b611587839293612f1e565b94909860040183868b6134af565b83549260ff841693600585101561120e576001850361196c575b6115c7868b866115bf8b80612d99565b9390926137cc565b9484898c6101008901516101208a0151908c81611931575b5050806118f0575b505050604001906001600160a01b038251161515806118dd575b611898575b60029150148061188d575b15611791575050505061163d6020820151825163ffffffff602060ff60e0840151169201511691613905565b611661835463ffffffff8160781c169061ffff60ff8260c01c169160981c16613905565b1015611782576080905b61168b815191602081015190606060408201519101511515918487613930565b01516002820155549165ffffffffffff6040519363ffffffff8160081c16855260281c166020840152606060408401526116d86116c88380612dcb565b60608087015260c0860191612d79565b906024810135946042190185121561110e5761176b8493604461176361177d95857f8f7b9d582bc5cff793bde33aca1e8a6f123f0c01888964bb2d0fca67101347d09a019061175560048301605f198b84030160808c0152602461174d61173f8380612dcb565b604087526040870191612d79565b940190612dcb565b916020818503910152612d79565b930190612dcb565b848303605f190160a086015290612d79565b0390a2005b633b590d4560e11b5f5260045ffd5b60ff60e08651015116156117bf575b505050906117ba63ffffffff60e060809401511684612fdf565b61166b565b63ffffffff9060081c169160405160208101907f0ac9d8eec7a8d7b20410b1f4cbd83903c23c01697f34116608e0da3f2c73657b82528b6040820152846060820152606081526118106080826121c2565b5190209161183a82826001600160a01b036020895101511661183487610ea4614415565b90614569565b159283611862575b5050506118505780806117a0565b63075c0b1360e21b5f5260045260245ffd5b61188493506118346001600160a01b0360208089015101511691610ea4614415565b15898080611842565b508060f81c15611611565b60e08701516118ce576118c98a6001600160a01b036002945116610e4060446118c18c5161368c565b93018d612d99565b611606565b63128eab5d60e21b5f5260045ffd5b5060808751015160a08801511415611601565b61191e6024611916610e40936001600160a01b036020806119289a015101511695613e81565b94018d6138f0565b6020810190612d99565b84898c8e6115e7565b61196591610e4061195f6119546001600160a01b0360208b510151169388613e81565b9360248901906138f0565b80612d99565b8f8c6115df565b61197586613351565b6115af565b3461110e5761030036600319011261110e576004356001600160401b03811161110e576119ab903690600401612296565b6024356001600160401b03811161110e576060600319823603011261110e576119d3366126e1565b6102c4356001600160401b03811161110e576119f39036906004016124e0565b9390916102e435946001600160401b03861161110e5785600401936040600319883603011261110e57611a3792611a2985612f1e565b94909760040186868a6134af565b60ff84541690600582101561120e5760048214611c7d5787815114801590611c6c575b8015611c55575b611c465785936001600160a01b0360408601511680159182159586611c31575b5050508382519360608401519960c0850195865160ff169b60e087019c8d5160ff16906040519260208401947f1e5e0fe2f14ddbae52715c5933f3f822b09c9a2f8f9466121cb9be8255c53ab5865260408501526060840152608083015260a082015260a08152611af360c0826121c2565b5190206111019d60ff998a996002968890611c23575b611c01575b8790611bf4575b611bc9575b5050505014611bbe575b8015611bab57611b4f5f5b875463ffffffff60781b191660789190911b63ffffffff60781b16178755565b15611b925750611b7e5f5b855465ffffffffffff60c81b191660c89190911b65ffffffffffff60c81b16178555565b611b8784612f72565b51169351169361311d565b65ffffffffffff608060a0611b7e930151015116611b5a565b611b4f63ffffffff602084015116611b2f565b5f6002870155611b24565b611beb9360246001600160a01b03602080610e40950151015116930190612d99565b8c80808b611b1a565b50858a8a51161415611b15565b611c1e846001600160a01b0360208551015116610e408880612d99565b611b0e565b5060018b8b51161415611b09565b611c3e926105448661368c565b8a8080611a81565b63028b383560e31b5f5260045ffd5b50611c6660ff60e083015116613654565b15611a61565b50600260ff60c08301511611611a5a565b630d64047360e21b5f526004805260245ffd5b3461110e57611d2a6103a0611d13611ca73661250d565b611cb2959195612942565b50611ce363ffffffff7f000000000000000000000000000000000000000000000000000000000000000016846133d5565b611cef610e9c84613b9f565b906040519687958695635a875f1d60e11b8752608060048801526084870190612be1565b926024860152600319858403016044860152612d79565b5f606483015203816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015611103576102a0915f91611d8c575b5060208151910151611d84604051809361255b565b610280820152f35b611dae91506103a03d8111611db4575b611da681836121c2565b810190612a65565b82611d6f565b503d611d9c565b3461110e57611e7c7fe1f423157b8c962aa22f54ea13f5d8335f73f6f0cf27c5308edb0d57bd950992602060406b010000000000000000000000611dfe3661250d565b6001600160a01b03611e1284999394612f1e565b969099611e1e88613351565b01511692855493604051888101907f84d960f9eeae1c299d4f8a038335812aeb700ded544fce18f49710c4d3be0d7282528b604082015263ffffffff8760081c16606082015260608152611e736080826121c2565b51902090613399565b60ff60581b19161780915563ffffffff6040519160081c168152a2005b3461110e57602036600319011261110e576004356001600160401b03811161110e57611ec9903690600401612296565b611ed281612f1e565b919060ff835416600581101561120e5760038103612143575065ffffffffffff835460281c168042106121315750611f0983612f72565b825460a81c60ff1661212a5760025b606083016001600160a01b0381511615159081612031575b505f516020614a0c5f395f51905f529160a09165ffffffffffff875460c81c1680155f14612023575065ffffffffffff8060c088015116915b885465ffffffffffff60c81b191660c884901b65ffffffffffff60c81b16178955885460ff60b81b1978ff0000000000000000000000ff00000000000000000000000019909116911515606081901b6cff0000000000000000000000001692909217604160c11b171660b885901b60ff60b81b161789559163ffffffff6001600160a01b036020818b5151169a01515116995460781c1660ff604051951685526082602086015260408501521660608301526080820152a4005b65ffffffffffff9091611f69565b6001600160a01b03915051166001600160a01b0360408501511661205860a0860151613ec7565b6001600160401b0360c08701511691604051936376cc8b5f60e11b855260048501526024840152604483015260648201526020816084816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115611103575f916120dd575b505f516020614a0c5f395f51905f52611f30565b90506020813d602011612122575b816120f8602093836121c2565b8101031261110e575f516020614a0c5f395f51905f529161211a60a092612a58565b9150916120c9565b3d91506120eb565b6001611f18565b632e3918ef60e21b5f5260045260245ffd5b630d64047360e21b5f52612156906128fd565b60245ffd5b60a081019081106001600160401b0382111761217657604052565b634e487b7160e01b5f52604160045260245ffd5b61010081019081106001600160401b0382111761217657604052565b61014081019081106001600160401b0382111761217657604052565b90601f801991011681019081106001600160401b0382111761217657604052565b35906001600160a01b038216820361110e57565b919082604091031261110e57604051604081018181106001600160401b03821117612176576040526020612238818395612230816121e3565b8552016121e3565b910152565b359060ff8216820361110e57565b6001600160401b0381116121765760051b60200190565b359063ffffffff8216820361110e57565b359061ffff8216820361110e57565b35906001600160401b038216820361110e57565b9190828103926101a0841261110e576040519161012083018381106001600160401b0382111761217657604052606083956122d183856121f7565b85526122e083604086016121f7565b60208601526122f1608085016121e3565b604086015261230260a085016121e3565b8583015260bf19011261110e57604051606081018181106001600160401b038211176121765760405261233760c0840161223d565b815261234560e0840161223d565b60208201526101008301358060010b810361110e57604082015260808401526101208201356001600160401b03811161110e57820160808183031261110e5760405191608083018381106001600160401b038211176121765760405281356001600160401b03811161110e57820181601f8201121561110e578035906123ca8261224b565b926123d860405194856121c2565b828452602060a081860194028301019181831161110e57602001925b82841061246d5750505050916124386060610100959361018095845261241c60208201612262565b602085015261242d60408201612262565b604085015201612273565b606082015260a085015261244f6101408201612282565b60c08501526124616101608201612262565b60e08501520135910152565b60a08483031261110e57602060a0916040516124888161215b565b61249187612262565b815261249e838801612262565b838201526124ae60408801612262565b60408201526124bf60608801612273565b60608201526124d06080880161223d565b60808201528152019301926123f4565b9181601f8401121561110e578235916001600160401b03831161110e576020838186019501011161110e57565b90604060031983011261110e576004356001600160401b03811161110e578261253891600401612296565b91602435906001600160401b03821161110e57612557916004016124e0565b9091565b60ff60e0610260928051855263ffffffff602082015116602086015263ffffffff604082015116604086015260608101516060860152608081015160808601526001600160401b03608060a08301516125f560a08901825161ffff6080809260ff81511685526001600160401b03602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b61264560208201516101408a019061ffff6080809260ff81511685526001600160401b03602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b826040820151166101e0890152826060820151166102008901520151166102208601528260c082015116610240860152015116910152565b91908260a091031261110e576040516126958161215b565b60806122388183956126a68161223d565b85526126b460208201612282565b60208601526126c560408201612273565b60408601526126d66060820161223d565b606086015201612273565b9061028060431983011261110e576040516126fb8161218a565b8092604435825260643563ffffffff8116810361110e57602083015260843563ffffffff8116810361110e57604083015260a435606083015260c43560808301526101a060e31982011261110e5761276e604051916127598361215b565b6127648160e461267d565b835261018461267d565b6020820152610224356001600160401b038116810361110e576040820152610244356001600160401b038116810361110e576060820152610264356001600160401b038116810361110e57608082015260a08201526102843560ff8116810361110e5760c08201526102a4359060ff8216820361110e5760e00152565b8082039291610280841261110e57604051916128068361218a565b6101a083958235855261281b60208401612262565b602086015261282c60408401612262565b60408601526060830135606086015260808301356080860152609f19011261110e576102606122389160e093612881604051916128688361215b565b6128758160a0860161267d565b8352610140840161267d565b60208201526128936101e08301612282565b60408201526128a56102008301612282565b60608201526128b76102208301612282565b608082015260a08601526128ce610240820161223d565b60c08601520161223d565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b600581101561120e57600452565b90600582101561120e5752565b604051906129258261215b565b5f6080838281528260208201528260408201528260608201520152565b6040519061294f8261218a565b5f60e08382815282602082015282604082015282606082015282608082015260405161297a8161215b565b612982612918565b815261298c612918565b602082015283604082015283606082015283608082015260a08201528260c08201520152565b519063ffffffff8216820361110e57565b519060ff8216820361110e57565b51906001600160401b038216820361110e57565b519061ffff8216820361110e57565b91908260a091031261110e57604051612a0c8161215b565b6080612238818395612a1d816129c3565b8552612a2b602082016129d1565b6020860152612a3c604082016129e5565b6040860152612a4d606082016129c3565b6060860152016129e5565b5190811515820361110e57565b90818103916103a0831261110e5760405192612a80846121a6565b610280811261110e576101a060405191612a998361218a565b83518352612aa9602085016129b2565b6020840152612aba604085016129b2565b60408401526060840151606084015260808401516080840152609f19011261110e5761038092612b0960405191612af08361215b565b612afd8160a087016129f4565b835261014085016129f4565b6020820152612b1b6101e084016129d1565b6040820152612b2d61020084016129d1565b6060820152612b3f61022084016129d1565b608082015260a0820152612b5661024083016129c3565b60c0820152612b6861026083016129c3565b60e0820152835261028081015160208401526102a08101516040840152612b926102c08201612a58565b60608401526102e0810151608084015261030081015160a084015261032081015160c0840152612bc56103408201612a58565b60e0840152610360810151610100840152015161012082015290565b90612c028183516001600160a01b0360208092828151168552015116910152565b60208281015180516001600160a01b0390811660408501529101511660608201526001600160a01b0360408301511660808201526001600160a01b0360608301511660a0820152612c78608083015160c08301906040809160ff815116845260ff6020820151166020850152015160010b910152565b60a0820151916101a061012083015261022082019280519360806101a08501528451809152602061024085019501905f5b818110612d18575050506101809161ffff60608363ffffffff6020610100960151166101c088015263ffffffff6040820151166101e08801520151166102008501526001600160401b0360c08201511661014085015263ffffffff60e082015116610160850152015191015290565b909195602060a082612d6e6001948b5160ff6080809263ffffffff815116855263ffffffff602082015116602086015263ffffffff604082015116604086015261ffff6060820151166060860152015116910152565b019701929101612ca9565b908060209392818452848401375f828201840152601f01601f1916010190565b903590601e198136030182121561110e57018035906001600160401b03821161110e5760200191813603831361110e57565b9035601e198236030181121561110e5701602081359101916001600160401b03821161110e57813603831361110e57565b8051821015612e105760209160051b010190565b634e487b7160e01b5f52603260045260245ffd5b9190612e32610e9c84613d64565b91825f52600260205260ff60405f205416612f0057612e5c91836001600160a01b03865116613df9565b805f52600260205260405f20600160ff198254161790557fc71a45fc1079e8a4d4d61be5a4728f0d61e94dc1439e06ac9aeff3c4329b5a8860a06001600160a01b0384511693612efd60405180926001600160401b03608080926001600160a01b0381511685526001600160a01b0360208201511660208601526001600160a01b036040820151166040860152826060820151166060860152015116910152565ba3565b50505050565b9093929384831161110e57841161110e578101920390565b610e9c612f2a91613b9f565b90815f52600360205260405f2090565b5460ff1690600581101561120e57600582101561120e5781036121435750565b90600581101561120e5760ff80198354169116179055565b612f7d600482612f5a565b805463ffffffff8160081c169063ffffffff8214612fcb577effffffffffffffffffffffffffffffffffffff0000000000000000000000ff1660019190910160081b64ffffffff0016179055565b634e487b7160e01b5f52601160045260245ffd5b90612feb600283612f5a565b81549063ffffffff8260081c169063ffffffff8214612fcb57420190814211612fcb5760289190911b6affffffffffff0000000000167effffffffffffffffffffffffffffffffffffff0000000000000000000000ff90921660019190910160081b64ffffffff001617179055565b91906130668184612f5a565b82549163ffffffff8360081c169163ffffffff8314612fcb57600581101561120e5760028114908115613112575b50156130fd57420190814211612fcb5765ffffffffffff6affffffffffff00000000009216925b7effffffffffffffffffffffffffffffffffffffff00000000000000000000ff64ffffffff00600160ff60581b19940160081b16911617169160281b16179055565b506affffffffffff0000000000905f926130bb565b60039150145f613094565b919293909360ff82169160838314158061333b575b8061323f575b9065ffffffffffff60a093925f516020614a0c5f395f51905f5295828a5460c81c1680155f1461323557506131dd8360c08b015116925b8b5465ffffffffffff60c81b191660c885901b65ffffffffffff60c81b16178c558b5478ff0000000000000000000000ff0000000000000000000000001916901515606081901b6cff000000000000000000000000169190911760c09690961b60ff60c01b16959095178b55565b895460ff60b81b191660b886901b60ff60b81b16178a5563ffffffff6001600160a01b036020818c5151169b015151169a5460781c169060ff60405196168652602086015260408501521660608301526080820152a4565b6131dd909261316f565b506001600160a01b03606086015116926001600160a01b0360408701511661326a60a0880151613ec7565b6001600160401b0360c08901511691604051966376cc8b5f60e11b885260048801526024870152604486015260648501526020846084816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa938415611103575f946132e2575b5092613138565b935091906020843d602011613333575b816132ff602093836121c2565b8101031261110e5765ffffffffffff60a0936133285f516020614a0c5f395f51905f5296612a58565b9550919293506132db565b3d91506132f2565b506001600160a01b036060860151161515613132565b65ffffffffffff90613364600282612f3a565b5460281c16804210156133745750565b632e195da360e11b5f5260045260245ffd5b65ffffffffffff90613364600382612f3a565b9290916133ab6133b193610ea4614415565b84614569565b156133b95750565b6001600160a01b0390639a7d38d960e01b5f521660045260245ffd5b6133de8161406e565b156134a0576133f06080820151614136565b156134915761341360a08201516001600160a01b036040840151161515906141b0565b156134825766010000000000006001600160401b0360c083015116109182159261346e575b508115613456575b5061344757565b631b742d9d60e31b5f5260045ffd5b62093a80915060e063ffffffff91015116115f613440565b60e082015163ffffffff161091505f613438565b6328e8646960e01b5f5260045ffd5b6309ed60d960e01b5f5260045ffd5b635b72807f60e11b5f5260045ffd5b929060ff815416600581101561120e57612f00576134f363ffffffff7f000000000000000000000000000000000000000000000000000000000000000016846133d5565b61350c8484516135038580612d99565b929091876146e8565b60208301519061352e8560208501936135258587612d99565b929091886146e8565b606084016001600160a01b038151168681158061363e575b15918261361c575b50506135ff57506135a5927f53dc5c5c621590591566f0610564163630ec29fd6d07de37873658120ee7cb8d94926135fa92600160ff198254161790556135ec6135e1604051968796604088526040880190612be1565b9286840360208801526135d36135cc6135be8780612dcb565b606088526060880191612d79565b9186612dcb565b908583036020870152612d79565b926040810190612dcb565b916040818503910152612d79565b0390a2565b6001600160a01b03905116639a7d38d960e01b5f5260045260245ffd5b613636925061362e6040880188612d99565b929091614569565b15865f61354e565b5061364c6040870187612d99565b905015613546565b60ff16608081148015613682575b61367c578015159081613673575090565b60039150111590565b50600190565b5060818114613662565b60a0810161369b815151614265565b906136aa602082510151614265565b90516001600160401b03604082015116906001600160401b0360808160608401511692015116916040519360208501957f1719f38ca2e499b62d3726ab71ee1557e3a2a85652f369208893f74863e24a4a875260408601526060850152608084015260a083015260c082015260c0815261372560e0826121c2565b5190209080519163ffffffff6020830151169163ffffffff60408201511691606082015160808301519060ff60e08160c08701511695015116946040519660208801987f837e91428351c40c4075ee7cd2da0f60e1e74177cd893069bf45ce46a29a45da8a5260408901526060880152608087015260a086015260c085015260e084015261010083015261012082015261012081526137c6610140826121c2565b51902090565b6103a09192613855611d13929796975f6101206040516137eb816121a6565b6137f3612942565b81528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152015261ffff865460681c16986040519788958695635a875f1d60e11b8752608060048801526084870190612be1565b87606483015203816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa918215611103575f926138cf575b508193151591826138ba575b50506138ab57565b6353957e4f60e01b5f5260045ffd5b600191925060a0015191015414155f806138a3565b6138e99192506103a03d8111611db457611da681836121c2565b905f613897565b903590603e198136030182121561110e570190565b9060ff1661391f5764ffffffffff5f5b169060401b171790565b64ffffffffff640100000000613915565b9260809165ffffffffffff9360a09260ff60a81b613a399861397763ffffffff6020870151168a9063ffffffff60781b82549160781b169063ffffffff60781b1916179055565b7fffffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffff74ffff000000000000000000000000000000000000008a549260ff60b01b90151560b01b169560981b169116179160a81b16171785556139f560ff60c083015116869060ff60b81b1982549160ff60b81b9060b81b169116179055565b60e0810151855460ff60c01b191660c09190911b60ff60c01b1617855501510151825465ffffffffffff60c81b1916911660c81b65ffffffffffff60c81b16179055565b565b9391938082511490811591613b93575b508015613b75575b613b6c57602081019063ffffffff82511691602086019263ffffffff84511614613b4d5763ffffffff8091511692511690818311613b425760ff60e082015116613b3657608001518414613b2c570363ffffffff8111612fcb5763ffffffff1680603302906033820403612fcb578403613b24579092805b613ad9575050608001511490565b90928160331161110e576040516020810191825260338560408301375f607382015260538152613b0a6073826121c2565b519020928160331161110e57603301906032190180613acb565b505050505f90565b5050505050505f90565b50505050505050600190565b505050505050505f90565b50915050613b67929350613b61915061368c565b9161368c565b141590565b50505050505f90565b5063ffffffff60408201511663ffffffff6040860151161415613a53565b9050845114155f613a4b565b6080810190608060ff60208451015116105f14613c94577f1f0c36e0a6a12b01de2bc170c4ff0907ad6b9906d46ff396504007e4673e67be915b613be382516142da565b91613bf160208201516142da565b916001600160a01b0360408301511690613c196001600160a01b036060850151169151614336565b613c2660a0850151613ec7565b916001600160401b0360c0860151169361010063ffffffff60e088015116960151966040519860208a019a8b5260408a01526060890152608088015260a087015260c086015260e085015261010084015261012083015261014082015261014081526137c6610160826121c2565b7f889e7089ed345ff671b3a24c0de71362a2d7e9ae8c1429de163398045bd74f5c91613bd9565b60a08101516001600160401b03602082510151166001600160401b03602080840151015116176001600160401b03604083015116916001600160401b03608081606084015116920151169161ffff602086015160101c169317171760301c1763ffffffff60408301511617613d5f57608160ff60e083015116149081613d3f575090565b60ff915060c001511660018114908115613d57575090565b600291501490565b505f90565b604051613dea60208201927fbb210ae143b56fc1666433e8bcc536d4f5b72065c1e68a6f6b24eefcb572b59e845260408301906001600160401b03608080926001600160a01b0381511685526001600160a01b0360208201511660208601526001600160a01b036040820151166040860152826060820151166060860152015116910152565b60c081526137c660e0826121c2565b9290613e0782848387614569565b8015613e6b575b612f00576064825f9360209560405194630b135d3f60e11b8652600486015260406024860152816044860152838501378281018201849052601f01601f19160190845afa630b135d3f60e11b5f5114601f3d111616156133b95750565b50805f52600260205260ff60405f205416613e0e565b906040519060208201927fa6812f2a0305804bc6fc1cc2a550458aff70bae8d17284daaaa398287051f37e845260408301526060820152606081526137c66080826121c2565b90815151613eed613ed78261224b565b91613ee560405193846121c2565b80835261224b565b602082019290601f19013684375f5b8251811015613fb05780613f136001928751612dfc565b51604051613f8d60208201927fb2bb4c079d6e9d99497540d7752e284a99599e1e97254eea506166b6858367e08452604083019060ff6080809263ffffffff815116855263ffffffff602082015116602086015263ffffffff604082015116604086015261ffff6060820151166060860152015116910152565b60c08152613f9c60e0826121c2565b519020613fa98286612dfc565b5201613efc565b509291604051908160208101918294519290925f5b818110614055575050613fe1925003601f1981018352826121c2565b5190209063ffffffff6020820151169061ffff606063ffffffff60408401511692015116906040519260208401947f285c28c483295b2037642f50d4187b1e01960dfea55fac57fed202daf539bbb8865260408501526060840152608083015260a082015260a081526137c660c0826121c2565b8451835260209485019486945090920191600101613fc5565b8051906001600160a01b03825116916020820151926001600160a01b03845116148015614113575b6140fd576140a38161459e565b8015614104575b6140fd576001600160a01b036040830151169182156140e85750816140ce916145c8565b1591826140da57505090565b6140e492506145c8565b1590565b606001516001600160a01b0316159392505050565b5050505f90565b5061410e8361459e565b6140aa565b506001600160a01b036020820151166001600160a01b0360208501511614614096565b607f60208201511681519060ff821690600582109081156141a5575b811561419a575b811561418f575b506140fd576101fe60409260011b160291015160010b9081815f031315918261418857505090565b1315919050565b60099150115f614160565b600181149150614159565b601383119150614152565b90815151906008821191821561424b575b5050613d5f575f5b815180518210156141fa576141e1826141e792612dfc565b516145f9565b156141f4576001016141c9565b50505f90565b5050639a7ec80063ffffffff60208301511611159081614231575b8161421e575090565b6103e89150606061ffff91015116111590565b9050639a7ec80063ffffffff604083015116111590614215565b9091508161425c575b505f806141c1565b9050155f614254565b604051613dea60208201927fde6dd2bbaffd756cd9faed185d4227d3790812549183e735cffa9d6a1993a42f8452604083019061ffff6080809260ff81511685526001600160401b03602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b60405161432760208201927f6cc0e1067641b9084553a1ef963de927cb1dd41628226f6a721e14d0b200fc4d845260408301906001600160a01b0360208092828151168552015116910152565b606081526137c66080826121c2565b6020810190608060ff835116106143af576040608060ff808451169451161891015160010b60ff6040519260208401947f24dcd2981627787c7c67a53bffc176c594a62e7e690dd06dfc5eee62d94fa728865260408501521660608301526080820152600160a082015260a081526137c660c0826121c2565b905060405161440660208201927fc7551a1cddca21523a95902393b00e606c628eddf90587e3e7e440f8c90eef8f845260408301906040809160ff815116845260ff6020820151166020850152015160010b910152565b608081526137c660a0826121c2565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301480614502575b15614470577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a081526137c660c0826121c2565b507f00000000000000000000000000000000000000000000000000000000000000004614614447565b60ff811690601f821161455a57604051916145476040846121c2565b6020808452838101919036833783525290565b632cd44ac360e21b5f5260045ffd5b929091614575926148c9565b50600481101561120e5715918261458b57505090565b6001600160a01b03919250811691161490565b6001600160a01b03815116159081156145b5575090565b6001600160a01b03915060200151161590565b906001600160a01b038083511691168091149182156145e657505090565b602001516001600160a01b031614919050565b63ffffffff81511690639a7ec800821180156146d1575b80156146ba575b6141f45761ffff606082015116156146755760ff60808201511615159182614662575b8261464457505090565b1580159250614651575090565b63ffffffff91506020015116151590565b604082015163ffffffff1615925061463a565b9060ff6080830151161591826146b0575b8261469057505090565b6040015163ffffffff168015925082156146a957505090565b1015905090565b8115159250614686565b50639a7ec80063ffffffff60408301511611614617565b50639a7ec80063ffffffff60208301511611614610565b939291908160718510158061486b575b614712575b5051613a3994506001600160a01b0316613df9565b91509291938260511161110e576041850135916001600160a01b0360608301511680155f1461485757506147ab6001600160401b0360c06001600160a01b03604086015116945b826001600160a01b038a5116976001600160a01b0360208c0198818a51166040519b6147848d61215b565b8c5260208c01521660408a015280841c60608a015260801c166080880152015116846148fd565b1561483a576001600160a01b03825116908460411161110e576041876147d0926148c9565b50600481939293101561120e57159182614827575b5050156135ff5750610e9c6147f991613d64565b601f198201828111612fcb5760511161110e576001600160a01b036051613a399501926070190193906146fd565b6001600160a01b03161490505f806147e5565b6001600160a01b0385511663356d854d60e11b5f5260045260245ffd5b6001600160401b0360c06147ab9294614759565b50601f198501858111612fcb576148a5867fcf41d182fc6f710690fecb039deabcf984611d0e40ed991c53e96d2d2d299e04928188612f06565b903590602081106148b8575b50146146f8565b5f199060200360031b1b165f6148b1565b90604183036148f3576148ec9250602081013591604082359201355f1a90614989565b9192909190565b50505f9160029190565b906001600160a01b0360408301511615908115614972575b811561495a575b50613d5f576001600160401b036060816080840151169201511690036001600160401b038111612fcb576001600160401b03639fa524009116111590565b90506001600160401b0360808301511611155f61491c565b60608301516001600160401b031681109150614915565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411614a00579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15611103575f516001600160a01b038116156149f657905f905f90565b505f906001905f90565b5050505f916003919056fedbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bcea164736f6c6343000827000a60808060405234601557611d41908161001a8239f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c63b50ebe3a14610023575f80fd5b346105cb5760803660031901126105cb5767ffffffffffffffff600435116105cb5760043536036101a06003198201126105cb576044359067ffffffffffffffff82116105cb57366023830112156105cb5767ffffffffffffffff8260040135116105cb573660248360040135840101116105cb576102c060408190525f6101c08181526101e082905261020082905261022082905261024091909152906100ca81610818565b6100d2610856565b81526100dc610856565b60208201525f60408201525f60608201525f608082015260a08201525f60c08201525f60e08201526080525f6020608001525f6040608001525f6060608001525f60808001525f60a0608001525f60c0608001525f60e0608001525f610100608001525f61012060800152610800604051116108025761090060ff61016560c46004350161089a565b168082526109209061017790806108a8565b815260043560e401610940607f61018d8361089a565b169052608061019e6109809261089a565b1690526109609051806003029060038204036107815780825291519160036004860135049081116107ed57600291505b80821c010160051b806110005261af80016040526101f436846004013560248601610fc7565b60208151910120905f9060146001820102915b8181106107b4575050506a010000000000000000000361124052611020526101c061102020611000518160051b0661af8001526084600435013573ffffffffffffffffffffffffffffffffffffffff81168091036105cb576105ee575b50602435610e0052610e20906024358252610ec06002815261028d826004013560248401610880565b9161029e6064358460248401610b6b565b93610e60916064358351146105cf575b506102c8610e80948551965f610ee0525f610f00526108db565b5063ffffffff6080519251166020830152602435825251610e0051608083015260608201526101046004350135908160010b8092036105cb5760ff61030e60a093610d12565b81610840511660e08401521660c0820152610ac0516105b9575b01518051610bc05160ff9081168252610b405167ffffffffffffffff166020830152610b605161ffff9081166040840152610b80519091166060830152610ba051166080909101526103be610c6060208301519061ffff606060809260ff8482015116855267ffffffffffffffff815116602086015282602082015116604086015260ff60408201511682860152015116910152565b610a205167ffffffffffffffff9081166040830152610a005181166060830152610a405116608090910152610ea05190516101005260a05261080051610402610faa565b151560606080015260406080015251141560e060800152610ee05161010060800152610f0051610120608001526103a060405160ff60e06080518051845263ffffffff602082015116602085015263ffffffff6040820151166040850152606081015160608501526080810151608085015267ffffffffffffffff608060a08301516104d060a08801825161ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b610521602082015161014089019061ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b604081015183166101e08801526060810151831661020088015201511661022085015260c081810151841661024086015291015190911661026083015260a051610280830152516102a082015260e05115156102c0820152610100516102e08201526101205161030082015261014051610320820152610160511515610340820152610180516103608201526101a051610380820152f35b63ffffffff8451166040820152610328565b5f80fd5b6105e06024610e005192018761088d565b61014052610120525f6102ae565b600435610124013590608219018112156105cb5760043501906004820135601e1960031984360301018112156105cb5782016004018035929067ffffffffffffffff84116105cb576020019260a08102360384136105cb57610ae0938452610ac05263ffffffff610661602483016108bb565b16610a6052610a8063ffffffff61067a604484016108bb565b16905261ffff61068f6064610aa093016108cc565b16808252600780820204810361078157600702610b2052610b409283610b0052835b610c6081116107a95761ffff610746606084515f608086015263ffffffff6106d8826108bb565b1685525f602086015260ff6106ef6080830161089a565b16604086015263ffffffff610703826108bb565b1660a086015263ffffffff61071a602083016108bb565b1660c08601526040810163ffffffff610732826108bb565b1661079557505f195b60e0860152016108cc565b16610100820152825180600302906003820403610781576060820152610c60858103116107815761077c9085610c600390610880565b6106b1565b634e487b7160e01b5f52601160045260245ffd5b6107a363ffffffff916108bb565b1661073b565b50505090505f610264565b806107c060019261100d565b6107cb81850161100d565b6107e7838284016014026107e15f19820161100d565b0161100d565b01610207565b505160018101809111610781576002906101ce565bfe5b634e487b7160e01b5f52604160045260245ffd5b60a0810190811067ffffffffffffffff82111761080457604052565b90601f8019910116810190811067ffffffffffffffff82111761080457604052565b6040519061086382610818565b5f6080838281528260208201528260408201528260608201520152565b9190820180921161078157565b9190820391821161078157565b3560ff811681036105cb5790565b8181029291811591840414171561078157565b3563ffffffff811681036105cb5790565b3561ffff811681036105cb5790565b905b8082106108fc5781116108ed5790565b639f32014760e01b5f5260045ffd5b905f19610e605114610b66578035603160108260f81c1714610ac25750610922906110d3565b91908183116108ed5761084051610ab3578060f81c90600782109165ffffffffffff8260b81c1680155f146109dc57505081156109cd57610999915f610a0052610e80600181510190525b610976826116c1565b6109ac575b61099e57610e40526053610e0020610e0052610e6060018151019052565b6108dd565b6109a781611781565b610b2d565b6001610800511861080052610ac0511561097b576109c861153d565b61097b565b635f74c5af60e01b5f5260045ffd5b610ac051156109cd57610a0051610a9b5780610a40805115610a93575b5050610a00525b610a1a610a1461082051610a8051906108a8565b83611330565b8080610a88575b610a7957159081610a6e575b50610a5f57610999918080610a50575b1561096d57610a4b8261139b565b61096d565b50610800516001831614610a3d565b6332bd48af60e21b5f5260045ffd5b60089150145f610a2d565b637b7a7a8760e01b5f5260045ffd5b506008821415610a21565b52805f6109f9565b5060078103610a0057635f74c5af60e01b5f5260045ffd5b63df469ccb60e01b5f5260045ffd5b610ad564ffffffffff8260c01c16611258565b60e082901c62ffff00161760fc9190911c60011617600160f81b1790610afa82611275565b610b03826112be565b610a7957610b4782610b1660089461139b565b610b1f816113ca565b610b4e575b610b2d8161164d565b610e40526053610e0020610e0052610e6060018151019052565b01906108dd565b6001610800511861080052610b6161153d565b610b24565b905090565b915b818310610b7e575081116108ed5790565b9182610e605114610cf4578035603160108260f81c1714610c995750610ba3906110d3565b92908284116108ed5761084051610ab3578060f81c90600782109165ffffffffffff8260b81c1680155f14610bfb57505081156109cd57610bf6915f610a0052610e8060018151019052610976826116c1565b610b6d565b610ac051156109cd57610a0051610c815780610a40805115610c79575b5050610a00525b610c33610a1461082051610a8051906108a8565b8080610c6e575b610a7957159081610c63575b50610a5f57610bf6918080610a50571561096d57610a4b8261139b565b60089150145f610c46565b506008821415610c3a565b52805f610c18565b5060078103610c1f57635f74c5af60e01b5f5260045ffd5b610cac64ffffffffff8260c01c16611258565b60e082901c62ffff00161760fc9190911c60011617600160f81b1790610cd182611275565b610cda826112be565b610a7957610ced82610b1660089461139b565b0191610b6d565b91505090565b81810392915f13801582851316918412161761078157565b6108405180158015610fa0575b610f9457600114610f2a575b61090051905f91808002610d3e8161121a565b90610d4c6040519283610834565b808252610d588161121a565b6020830190601f19013682375f935b828510610de15750505050508161098051610db1575b508160011b91600283050361078157610d9591610cfa565b8015610dac575f1215610da757600190565b600290565b505f90565b610dd09192506108c051155f14610dd757610dca611232565b90610cfa565b905f610d7d565b6109e05190610cfa565b909192939581870660146001848a0401020190816110400180515f1a906001938215610e43575b505060018103610e23575001956001905b0193929190610d67565b90979190600214610e38575b50600190610e19565b909603956001610e2f565b91509260045f94538091885115610f16578652805f5b818110610e6b57505050915f80610e08565b808a610e7885938261189c565b515f5b60048110610e8c5750505001610e59565b9194929350916002821015610f0f57855b86831681881b029084030180611040019182515f1a6008198116155f14610eef5715610ee6575b91600491610ed8848a80979691019961189c565b52535b018492918c91610e7b565b97870197610ec4565b925095505060038110610f05575b508490610edb565b9097179684610efd565b6014610e9d565b634e487b7160e01b5f52603260045260245ffd5b61090051610f3a6108e0516111ea565b925f5b845160031b811015610f8b5780610f566001928761187c565b15610f86576110408482048301601402858306010180515f1a610f7f576008905b535b01610f3d565b5f90610f77565b610f79565b50925050610d2b565b505060ff610860511690565b5060038111610d1f565b61088060018151119081610fbc575090565b905051610940511090565b92919267ffffffffffffffff82116108045760405191610ff1601f8201601f191660200184610834565b8294818452818301116105cb578281602093845f960137010152565b600390611200606082028101526110400153565b9061ffff6110b9606061010093610ae05160a082020190608087015263ffffffff61104b826108bb565b1686525f602087015260ff6110626080830161089a565b16604087015263ffffffff611076826108bb565b1660a087015263ffffffff61108d602083016108bb565b1660c08701526040810163ffffffff6110a5826108bb565b166110bf57505f195b60e0870152016108cc565b16910152565b6110cd63ffffffff916108bb565b166110ae565b9081358060f81c600f811691821580156111d0575b6108ed5760018160fc1c1690600f60f81b16179160018501948590600183146111b5575b505060031461119e575b601f191680156111995760208114611182576040036108ed5782358060d01c156109cd5760181c7cffffffffffffffff0000000000000000000000000000000000000000001617600883013560681c72ffffffffffff00000000000000000000000000161791600e0190565b50600590611193843560d81c611258565b17920190565b509190565b908360081b17926111ad6116ac565b019290611116565b60039081019650903560e81c62ffff0016909317925f61110c565b50601082166111e35760095b83116110e8565b60066111dc565b60081c63ffffffff163681116105cb576112026116ac565b9080360382116105cb57611217913691610fc7565b90565b67ffffffffffffffff81116108045760051b60200190565b6109405180611253575060015b60018161088051031690036109c051900390565b61123f565b610a0051908160101b0180915f19011760401c6109cd5760a81b90565b600116610800518118610820511761084090815117611292575050565b51610ab35761080051036112af576338961af360e21b5f5260045ffd5b631cc191eb60e31b5f5260045ffd5b90610b005191606083015161ffff8260a81c169165ffffffffffff808260b81c169160681c1683820303905f610a0051938484039586910317126109cd57610a0052141502610a20510180610a2052610a605183510181119283611320575050565b61132c919293506118b0565b1090565b919091610b0051926060840151915f61ffff8260a81c169365ffffffffffff8360b81c169265ffffffffffff610a00519160681c1686850303039485910317126109cd57610a0052808203911102610a20510180610a2052610a605183510181119283611320575050565b6060610b0051019061ffff610aa0519160a81c16900381510190818152610b20518092116113c7575050565b52565b63ffffffff8160081c166109205181101561152e57600190601482610900518084069304010201911660010181611040019081515f1a61151f5761198060606201000094836040955302806112000192838052836112208301526204000417611240820152610a808101805161150f575b506111a0810180516114ff575b50611260810180516114ef575b500180516114df575b50510151106114d0576101c0611020206110005190818160051b0661af80019182516114a5575b50815191526114965761121761195a565b630952e01360e41b5f5260045ffd5b9290915b80518381141502156114c657839061af5f19010661af80016114a9565b909250905f611485565b632647814d60e11b5f5260045ffd5b6114e99082611c02565b5f61145e565b6114f99084611c02565b5f611455565b6115099084611c02565b5f611448565b6115199084611c02565b5f61143b565b6377b19ff960e01b5f5260045ffd5b63f118046760e01b5f5260045ffd5b610b00516107208118610b0052610a2051610a60518082039111025f610a2052815181116115c9575b6020820160018151018082526101008401511461159b575060c0820151038151019081815260e08101518092116113c7575050565b90506001608083015101610ac05181036115bc57508160a05f930151905252565b90506115c791611021565b565b60808201926101008301915b82511580611643575b156115fc5783519003916115f6600186510185611021565b916115d5565b929150925060c081019060a08101602082019260408301945b8351825101908181111561163757835185525f865286515f1901875203611615565b94505050509150611566565b50835181116115de565b6115c790610e40600160f01b63ffffffff60e01b63ffffffff60e01b8460d81b1616600160f81b8460f81b161717905260016024610e202091169080610e20528160051b610ee00152610ea0610ec09060018383511814815101905252565b61092051600781018091116107815760031c90565b905f918060f81c600281111561175b576006811061174f57600681036116fe575060ff6116f360016108609316611bf4565b169052608061084052565b905060088103611725575061086060ff61171a61080051611bf4565b169052608161084052565b6009036115c757611734610faa565b61174057608361084052565b6338961af360e21b5f5260045ffd5b50611217919250611a49565b8192935061176a600192611275565b0361177857611217906113ca565b50611217611985565b8060f81c600181146118615760f882901b600160f81b16600883901c60ff60f01b1617610e40908152600183169160021901611831576115c79261180a60426117cf610e20519451936111ea565b92602060405194859282840197885261ffff60f01b1660408401528051918291018484015e81015f838201520301601f198101835282610834565b51902080610e20528160051b610ee00152610ea0610ec09060018383511814815101905252565b506115c791506022610e202080610e20528160051b610ee00152610ea0610ec09060018383511814815101905252565b506115c79061164d565b908151811015610f16570160200190565b90600761188f6001938360031c9061186b565b5160f81c91161c16151590565b8051821015610f165760209160051b010190565b60808101516040820151610ae051610a60519351610ac051940194909392909160a082028501905b61ffff6118e7606084016108cc565b1661192a5750506001018281146119245760a08102840160ff61190c6080830161089a565b169563ffffffff61191c836108bb565b1601956118d8565b50915050565b9295945092505063ffffffff61194f81611946602086016108bb565b168302936108bb565b16905f190102010190565b610880906001825101808352610940511115915161096051111561197a57565b6003610840525f9150565b6108808051610940518110611740576119a061080051611d26565b6109c051016109c0526109a08051611a0a5750801580156119fd575b6119e45750805160010190526108c051159081156119dc57600161082052565b600261084052565b90506108a060018201809211610781575261121761195a565b50806108a05114156119bc565b80515f1981019350909150821161078157815f926108005103611a32575b505261121761195a565b611a3e6109e091611d26565b81510190525f611a28565b60018116906108005182036112af5761082091825115611740576108e090815115938415918460f81c9160058314611ba357505060041481036117405715611a9657505060016108405290565b61090051611aa3836111ea565b6109805115611ab65f198351018361186b565b5160f81c9260ff818002945f1985510160031b86031c16611b1d575f5b848110611ae35750505050505290565b818106601460018484040102018061104001515f1a611b02838761187c565b9080611b335750905080611b2c575b611b1d57600101611ad3565b63c334f06960e01b5f5260045ffd5b5082611b11565b806110418401515f1a149283611b87575b8315611b53575b505050611b11565b61105401515f1a14915081611b6c575b505f8080611b4b565b9050611b7a8383018661187c565b151590151514155f611b63565b9250611b96600185018861187c565b1515821515141592611b44565b9295509350505f91505260016108c0525f6108a0526109e0611bc3611232565b905261098051611bd1575090565b6109a0908215611bef576001185b6001019081600111610781575290565b611bdf565b611bfd57600290565b600190565b9060408251019061ffff1982510180925251916040830191600361ffff1984510191828552821816611c9d57505191808318611c3d57505050565b809183604081015191519261ffff841661ffff841611611c92575b5050600319160160408201526020820180518091602084019081519052528183525b828103611c8657505050565b81815260200151611c7a565b945092505f80611c58565b905062010000915010611cad5750565b6020815b5f80825261104060606111ff198401040153611cd261077f19820151611d10565b611ce0605f19820151611d10565b611ced6060820151611d10565b611cfb610780820151611d10565b0151818114611d0c57602090611cb1565b5050565b80611d185750565b604001620100008151019052565b611d2f57600190565b5f199056fea164736f6c6343000827000a60a0346100da57601f61110638819003918201601f19168301916001600160401b038311848410176100de578084926020946040528339810103126100da57516001600160a01b038116908190036100da5780156100c757600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a33360805261101390816100f3823960805181818161057f0152610a940152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f3560e01c8063288ae3ba14610a715780632a710b8f14610a0c578063473e74eb146109cb5780636253d1a61461068a578063715018a61461062a57806379ba5097146105a35780637bbdb96e146105605780638da5cb5b1461053b578063b99029dd14610406578063cdc42d6f14610202578063e30c3978146101dc578063ed9916be146101185763f2fde38b146100a7575f80fd5b34610114576020366003190112610114576001600160a01b036100c8610b6a565b6100d0610dc1565b16806001600160a01b031960015416176001556001600160a01b035f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b5f80fd5b34610114576080366003190112610114576020610133610b6a565b61013b610b54565b90610144610be1565b905f8052600284526001600160a01b0360405f2091165f52835261016b8160405f20610f63565b91826101ab575b5081610184575b506040519015158152f35b6101a5915060025f526002835260405f206044355f52835260405f20610f63565b82610179565b90915060015f52600283526001600160a01b0360405f2091165f5282526101d58160405f20610f63565b9083610172565b34610114575f3660031901126101145760206001600160a01b0360015416604051908152f35b34610114576060366003190112610114576004356003811015610114576024359061022b610bcb565b610233610dc1565b61023c82610bf7565b835f5260205260405f20906001600160401b0381169182156103f75780546001600160401b038160801c16159081156103e0575b506103d1577ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db718392826102ad6102a761033195610da3565b84610eb1565b6001600160401b0381166103365750825460409190911b67ffffffffffffffff60401b167fffffffffffffffff0000000000000000000000000000000000000000000000009091161767ffffffffffffffff60801b19919091161781555b54604080516001600160401b03808416825292821c909216602083015290918291820190565b0390a3005b6103c49291610371610349602093610da3565b865467ffffffffffffffff60801b191660809190911b67ffffffffffffffff60801b16178655565b6001600160401b03855460801c165f5260018501825260405f20926040519361039985610c25565b54936001600160401b038086169586835260401c16938491015282105f146103c95750905b83610dd4565b61030b565b9050906103be565b63d72d25b360e01b5f5260045ffd5b6001600160401b03915060401c1683101586610270565b634d72c6ad60e01b5f5260045ffd5b346101145760203660031901126101145760043560038110156101145761042c81610c0e565b60405191828360208454928381520180945f5260205f20925f5b81811061052257505061045b92500384610c40565b6104658351610c78565b905f5b84518110156104d15760019061047d83610bf7565b6104878288610cd3565b515f5260205260405f20546001600160401b03604051916104a783610c25565b818116835260401c1660208201526104bf8286610cd3565b526104ca8185610cd3565b5001610468565b83858460405191604083019060408452518091526060830193905f5b81811061050c57848061050888878382036020850152610b80565b0390f35b82518652602095860195909201916001016104ed565b8454835260019485019488945060209093019201610446565b34610114575f3660031901126101145760206001600160a01b035f5416604051908152f35b34610114575f3660031901126101145760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610114575f36600319011261011457336001600160a01b036001541603610617576001600160a01b0319600154166001555f54336001600160a01b03198216175f556001600160a01b033391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e05f80a3005b63118cdaa760e01b5f523360045260245ffd5b34610114575f36600319011261011457610642610dc1565b6001600160a01b0319600154166001555f6001600160a01b038154811981168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b3461011457608036600319011261011457600435600381101580610114576024356106b3610bcb565b906106bc610be1565b936106c5610dc1565b84928095831580156109b0575b6109a1576001600160401b038216956001600160401b0382168710156103f75761098d57604080516001600160401b039384168152919092166020820152839183917ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db71839190a361074181610bf7565b825f5260205260405f20916001600160401b03835460401c1615610924575b61076991610ce7565b915f5b8351856001600160401b0383169182109182610901575b5050156107985761079390610d72565b61076c565b825467ffffffffffffffff60801b1916608082901b67ffffffffffffffff60801b161783559093505b82516001600160401b038216908110806108da575b15610879576001600160401b036107ed8286610cd3565b5151166001600160401b0387161161085c575b6001600160401b0360206108148387610cd3565b510151166001600160401b03861610610837575b5061083290610d72565b6107c1565b61083291945060206108516001600160401b039286610cd3565b510151169390610828565b94506001600160401b036108708685610cd3565b51511694610800565b50610885848684610dd4565b8251906001600160401b038116918210156108d8576108ce826001600160401b0360206108c3826108b96108d3988b610cd3565b5151169389610cd3565b510151169085610dd4565b610d72565b610885565b005b506001600160401b036108ed8286610cd3565b5151166001600160401b03861610156107d6565b6001600160401b0391925061091860209188610cd3565b51015116108588610783565b61092d82610c0e565b91825492680100000000000000008410156109795760018401808255841015610965576107699383915f5260205f2001559150610760565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52602160045260245ffd5b6339ec64c160e11b5f5260045ffd5b505f9550600283148015906106d257508360a01c15156106d2565b34610114576040366003190112610114576004356003811015610114576109f86105089160243590610ce7565b604051918291602083526020830190610b80565b3461011457602036600319011261011457610a25610b6a565b6001600160a01b03165f9081527fe90b7bceb6e7df5418fb78d8ee546e97c83a08bbccc01a0644d599ccd2a7c2e0602090815260409182902054915160c09290921c60ff161515825290f35b3461011457604036600319011261011457610a8a610b54565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163303610b45576001600160a01b03165f8181527fe90b7bceb6e7df5418fb78d8ee546e97c83a08bbccc01a0644d599ccd2a7c2e06020526040812080547fffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffff16600160c01b179055600435907fbb45006d1f39fde105a82e7c1f5a2cbbddc059a3268e6fe099c417457426259d9080a3005b6364849cab60e11b5f5260045ffd5b602435906001600160a01b038216820361011457565b600435906001600160a01b038216820361011457565b90602080835192838152019201905f5b818110610b9d5750505090565b825180516001600160401b039081168652602091820151168186015260409094019390920191600101610b90565b604435906001600160401b038216820361011457565b606435906001600160401b038216820361011457565b600381101561098d575f52600260205260405f2090565b600381101561098d575f52600360205260405f2090565b604081019081106001600160401b0382111761097957604052565b90601f801991011681019081106001600160401b0382111761097957604052565b6001600160401b0381116109795760051b60200190565b90610c8282610c61565b610c8f6040519182610c40565b8281528092610ca0601f1991610c61565b01905f5b828110610cb057505050565b602090604051610cbf81610c25565b5f81525f8382015282828501015201610ca4565b80518210156109655760209160051b010190565b610cf090610bf7565b905f5260205260405f2090610d116001600160401b03835460801c16610c78565b916001015f5b8351811015610d6e57806001915f528260205260405f206001600160401b0360405191610d4383610c25565b54818116835260401c166020820152610d5c8287610cd3565b52610d678186610cd3565b5001610d17565b5050565b6001600160401b03166001600160401b038114610d8f5760010190565b634e487b7160e01b5f52601160045260245ffd5b6001600160401b035f19911601906001600160401b038211610d8f57565b6001600160a01b035f5416330361061757565b80546fffffffffffffffff00000000000000001916604084901b67ffffffffffffffff60401b16178155610eaf926001600160401b039160019083851684198254161781558360405195610e2787610c25565b16855283602086019316835283815460801c16610e6e610e4682610d72565b835467ffffffffffffffff60801b191660809190911b67ffffffffffffffff60801b16178355565b5f5201602052818060405f20945116168219845416178355511667ffffffffffffffff60401b82549160401b169067ffffffffffffffff60401b1916179055565b565b9190915f916001600160401b03600181845460801c1693019416925b6001600160401b0383166001600160401b03821681811015610f5a57016001600160401b038111610d8f57677fffffffffffffff9060011c1690815f5285602052846001600160401b0360405f20541611155f14610f4a57506001016001600160401b038111610d8f576001600160401b0390925b929050610ecd565b92506001600160401b0390610f42565b50509350915050565b9081549060ff8260c01c16610fff576001600160401b038116916001600160401b038116831015610fea5750610f999083610eb1565b916001600160401b03831615159283610fb3575b50505090565b6001929350610fc96001600160401b0391610da3565b165f52016020526001600160401b0360405f205460401c16115f8080610fad565b90506001600160401b0391925060401c161190565b5050505f9056fea164736f6c6343000827000a",
}

// Channel is an auto generated Go binding around an Ethereum contract.
type Channel struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Channel) GetABI() abi.ABI {
	return c.abi
}

// NewChannel creates a new instance of Channel.
func NewChannel() *Channel {
	parsed, err := ChannelMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Channel{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Channel) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address registryOwner, uint32 minWindowS) returns()
func (channel *Channel) PackConstructor(registryOwner common.Address, minWindowS uint32) []byte {
	enc, err := channel.abi.Pack("", registryOwner, minWindowS)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAcknowledge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x21faef05.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acknowledge(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes signature) returns()
func (channel *Channel) PackAcknowledge(terms Terms, signature []byte) []byte {
	enc, err := channel.abi.Pack("acknowledge", terms, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcknowledge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x21faef05.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acknowledge(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes signature) returns()
func (channel *Channel) TryPackAcknowledge(terms Terms, signature []byte) ([]byte, error) {
	return channel.abi.Pack("acknowledge", terms, signature)
}

// PackAgree is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x49bf0839.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function agree(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, (bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) last, bytes attestation, (bytes,bytes) approvals) returns()
func (channel *Channel) PackAgree(terms Terms, signatures TermsSignatures, last Attestation, attestation []byte, approvals SeatSignatures) []byte {
	enc, err := channel.abi.Pack("agree", terms, signatures, last, attestation, approvals)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAgree is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x49bf0839.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function agree(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, (bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) last, bytes attestation, (bytes,bytes) approvals) returns()
func (channel *Channel) TryPackAgree(terms Terms, signatures TermsSignatures, last Attestation, attestation []byte, approvals SeatSignatures) ([]byte, error) {
	return channel.abi.Pack("agree", terms, signatures, last, attestation, approvals)
}

// PackClaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0bc33171.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claim(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms) returns()
func (channel *Channel) PackClaim(terms Terms) []byte {
	enc, err := channel.abi.Pack("claim", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0bc33171.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claim(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms) returns()
func (channel *Channel) TryPackClaim(terms Terms) ([]byte, error) {
	return channel.abi.Pack("claim", terms)
}

// PackDeclare is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa0c3920e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function declare(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, (bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) last, bytes attestation) returns()
func (channel *Channel) PackDeclare(terms Terms, signatures TermsSignatures, last Attestation, attestation []byte) []byte {
	enc, err := channel.abi.Pack("declare", terms, signatures, last, attestation)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeclare is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa0c3920e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function declare(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, (bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) last, bytes attestation) returns()
func (channel *Channel) TryPackDeclare(terms Terms, signatures TermsSignatures, last Attestation, attestation []byte) ([]byte, error) {
	return channel.abi.Pack("declare", terms, signatures, last, attestation)
}

// PackDeclared is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a2a7204.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function declared(bytes32 game) view returns(bool)
func (channel *Channel) PackDeclared(game [32]byte) []byte {
	enc, err := channel.abi.Pack("declared", game)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeclared is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a2a7204.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function declared(bytes32 game) view returns(bool)
func (channel *Channel) TryPackDeclared(game [32]byte) ([]byte, error) {
	return channel.abi.Pack("declared", game)
}

// UnpackDeclared is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5a2a7204.
//
// Solidity: function declared(bytes32 game) view returns(bool)
func (channel *Channel) UnpackDeclared(data []byte) (bool, error) {
	out, err := channel.abi.Unpack("declared", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (channel *Channel) PackEip712Domain() []byte {
	enc, err := channel.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (channel *Channel) TryPackEip712Domain() ([]byte, error) {
	return channel.abi.Pack("eip712Domain")
}

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (channel *Channel) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := channel.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackForce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb76b902f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function force(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes entries, bytes signature) returns()
func (channel *Channel) PackForce(terms Terms, entries []byte, signature []byte) []byte {
	enc, err := channel.abi.Pack("force", terms, entries, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackForce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb76b902f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function force(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes entries, bytes signature) returns()
func (channel *Channel) TryPackForce(terms Terms, entries []byte, signature []byte) ([]byte, error) {
	return channel.abi.Pack("force", terms, entries, signature)
}

// PackGameId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x807fe231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function gameId(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms) view returns(bytes32)
func (channel *Channel) PackGameId(terms Terms) []byte {
	enc, err := channel.abi.Pack("gameId", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGameId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x807fe231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function gameId(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms) view returns(bytes32)
func (channel *Channel) TryPackGameId(terms Terms) ([]byte, error) {
	return channel.abi.Pack("gameId", terms)
}

// UnpackGameId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x807fe231.
//
// Solidity: function gameId(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms) view returns(bytes32)
func (channel *Channel) UnpackGameId(data []byte) ([32]byte, error) {
	out, err := channel.abi.Unpack("gameId", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGames is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf579f882.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function games(bytes32 id) view returns((uint8,uint32,uint48,bool,bool,uint16,uint32,uint16,uint8,bool,uint8,uint8,uint48,bytes32,bytes32) g)
func (channel *Channel) PackGames(id [32]byte) []byte {
	enc, err := channel.abi.Pack("games", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGames is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf579f882.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function games(bytes32 id) view returns((uint8,uint32,uint48,bool,bool,uint16,uint32,uint16,uint8,bool,uint8,uint8,uint48,bytes32,bytes32) g)
func (channel *Channel) TryPackGames(id [32]byte) ([]byte, error) {
	return channel.abi.Pack("games", id)
}

// UnpackGames is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf579f882.
//
// Solidity: function games(bytes32 id) view returns((uint8,uint32,uint48,bool,bool,uint16,uint32,uint16,uint8,bool,uint8,uint8,uint48,bytes32,bytes32) g)
func (channel *Channel) UnpackGames(data []byte) (Game, error) {
	out, err := channel.abi.Unpack("games", data)
	if err != nil {
		return *new(Game), err
	}
	out0 := *abi.ConvertType(out[0], new(Game)).(*Game)
	return out0, nil
}

// PackMinResponseWindowS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf368778e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function minResponseWindowS() view returns(uint32)
func (channel *Channel) PackMinResponseWindowS() []byte {
	enc, err := channel.abi.Pack("minResponseWindowS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMinResponseWindowS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf368778e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function minResponseWindowS() view returns(uint32)
func (channel *Channel) TryPackMinResponseWindowS() ([]byte, error) {
	return channel.abi.Pack("minResponseWindowS")
}

// UnpackMinResponseWindowS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf368778e.
//
// Solidity: function minResponseWindowS() view returns(uint32)
func (channel *Channel) UnpackMinResponseWindowS(data []byte) (uint32, error) {
	out, err := channel.abi.Unpack("minResponseWindowS", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b3aa658.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures) returns()
func (channel *Channel) PackOpen(terms Terms, signatures TermsSignatures) []byte {
	enc, err := channel.abi.Pack("open", terms, signatures)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b3aa658.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures) returns()
func (channel *Channel) TryPackOpen(terms Terms, signatures TermsSignatures) ([]byte, error) {
	return channel.abi.Pack("open", terms, signatures)
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3c82195.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register((address,address,address,uint64,uint64) key, bytes signature) returns()
func (channel *Channel) PackRegister(key StandingKey, signature []byte) []byte {
	enc, err := channel.abi.Pack("register", key, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3c82195.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register((address,address,address,uint64,uint64) key, bytes signature) returns()
func (channel *Channel) TryPackRegister(key StandingKey, signature []byte) ([]byte, error) {
	return channel.abi.Pack("register", key, signature)
}

// PackRegistered is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5524d548.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registered(bytes32 digest) view returns(bool)
func (channel *Channel) PackRegistered(digest [32]byte) []byte {
	enc, err := channel.abi.Pack("registered", digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegistered is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5524d548.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registered(bytes32 digest) view returns(bool)
func (channel *Channel) TryPackRegistered(digest [32]byte) ([]byte, error) {
	return channel.abi.Pack("registered", digest)
}

// UnpackRegistered is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5524d548.
//
// Solidity: function registered(bytes32 digest) view returns(bool)
func (channel *Channel) UnpackRegistered(data []byte) (bool, error) {
	out, err := channel.abi.Unpack("registered", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registry() view returns(address)
func (channel *Channel) PackRegistry() []byte {
	enc, err := channel.abi.Pack("registry")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registry() view returns(address)
func (channel *Channel) TryPackRegistry() ([]byte, error) {
	return channel.abi.Pack("registry")
}

// UnpackRegistry is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7b103999.
//
// Solidity: function registry() view returns(address)
func (channel *Channel) UnpackRegistry(data []byte) (common.Address, error) {
	out, err := channel.abi.Unpack("registry", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackReopen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8306cfa2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reopen(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes referee, (bytes,bytes) seats) returns()
func (channel *Channel) PackReopen(terms Terms, referee []byte, seats SeatSignatures) []byte {
	enc, err := channel.abi.Pack("reopen", terms, referee, seats)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReopen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8306cfa2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reopen(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes referee, (bytes,bytes) seats) returns()
func (channel *Channel) TryPackReopen(terms Terms, referee []byte, seats SeatSignatures) ([]byte, error) {
	return channel.abi.Pack("reopen", terms, referee, seats)
}

// PackReplay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41bf605a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function replay(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes entries) view returns((bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) state, uint256 support)
func (channel *Channel) PackReplay(terms Terms, entries []byte) []byte {
	enc, err := channel.abi.Pack("replay", terms, entries)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReplay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x41bf605a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function replay(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes entries) view returns((bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) state, uint256 support)
func (channel *Channel) TryPackReplay(terms Terms, entries []byte) ([]byte, error) {
	return channel.abi.Pack("replay", terms, entries)
}

// ReplayOutput serves as a container for the return parameters of contract
// method Replay.
type ReplayOutput struct {
	State   Attestation
	Support *big.Int
}

// UnpackReplay is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x41bf605a.
//
// Solidity: function replay(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, bytes entries) view returns((bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) state, uint256 support)
func (channel *Channel) UnpackReplay(data []byte) (ReplayOutput, error) {
	out, err := channel.abi.Unpack("replay", data)
	outstruct := new(ReplayOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.State = *abi.ConvertType(out[0], new(Attestation)).(*Attestation)
	outstruct.Support = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackReport is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x74fcbf4d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function report(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, ((bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8),bytes,(bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8),bytes,bytes32,bytes) evidence) returns()
func (channel *Channel) PackReport(terms Terms, signatures TermsSignatures, evidence Evidence) []byte {
	enc, err := channel.abi.Pack("report", terms, signatures, evidence)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReport is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x74fcbf4d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function report(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, ((bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8),bytes,(bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8),bytes,bytes32,bytes) evidence) returns()
func (channel *Channel) TryPackReport(terms Terms, signatures TermsSignatures, evidence Evidence) ([]byte, error) {
	return channel.abi.Pack("report", terms, signatures, evidence)
}

// PackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57033b3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resolve(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32)[] list) returns()
func (channel *Channel) PackResolve(list []Terms) []byte {
	enc, err := channel.abi.Pack("resolve", list)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57033b3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resolve(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32)[] list) returns()
func (channel *Channel) TryPackResolve(list []Terms) ([]byte, error) {
	return channel.abi.Pack("resolve", list)
}

// PackRevision is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7cc96380.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revision() pure returns(uint32)
func (channel *Channel) PackRevision() []byte {
	enc, err := channel.abi.Pack("revision")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevision is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7cc96380.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revision() pure returns(uint32)
func (channel *Channel) TryPackRevision() ([]byte, error) {
	return channel.abi.Pack("revision")
}

// UnpackRevision is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7cc96380.
//
// Solidity: function revision() pure returns(uint32)
func (channel *Channel) UnpackRevision(data []byte) (uint32, error) {
	out, err := channel.abi.Unpack("revision", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4d4ef875.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submit(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, (bytes,(bytes,bytes),bytes) history, bytes dispute) returns()
func (channel *Channel) PackSubmit(terms Terms, signatures TermsSignatures, history History, dispute []byte) []byte {
	enc, err := channel.abi.Pack("submit", terms, signatures, history, dispute)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4d4ef875.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submit(((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures, (bytes,(bytes,bytes),bytes) history, bytes dispute) returns()
func (channel *Channel) TryPackSubmit(terms Terms, signatures TermsSignatures, history History, dispute []byte) ([]byte, error) {
	return channel.abi.Pack("submit", terms, signatures, history, dispute)
}

// ChannelAcknowledged represents a Acknowledged event raised by the Channel contract.
type ChannelAcknowledged struct {
	Game  [32]byte
	Epoch uint32
	Raw   *types.Log // Blockchain specific contextual infos
}

const ChannelAcknowledgedEventName = "Acknowledged"

// ContractEventName returns the user-defined event name.
func (ChannelAcknowledged) ContractEventName() string {
	return ChannelAcknowledgedEventName
}

// UnpackAcknowledgedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Acknowledged(bytes32 indexed game, uint32 epoch)
func (channel *Channel) UnpackAcknowledgedEvent(log *types.Log) (*ChannelAcknowledged, error) {
	event := "Acknowledged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelAcknowledged)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelDeclared represents a Declared event raised by the Channel contract.
type ChannelDeclared struct {
	Game        [32]byte
	Epoch       uint32
	Deadline    *big.Int
	Last        Attestation
	Attestation []byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChannelDeclaredEventName = "Declared"

// ContractEventName returns the user-defined event name.
func (ChannelDeclared) ContractEventName() string {
	return ChannelDeclaredEventName
}

// UnpackDeclaredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Declared(bytes32 indexed game, uint32 epoch, uint48 deadline, (bytes32,uint32,uint32,bytes32,bytes32,((uint8,uint64,uint16,uint8,uint16),(uint8,uint64,uint16,uint8,uint16),uint64,uint64,uint64),uint8,uint8) last, bytes attestation)
func (channel *Channel) UnpackDeclaredEvent(log *types.Log) (*ChannelDeclared, error) {
	event := "Declared"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelDeclared)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelEIP712DomainChanged represents a EIP712DomainChanged event raised by the Channel contract.
type ChannelEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const ChannelEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (ChannelEIP712DomainChanged) ContractEventName() string {
	return ChannelEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (channel *Channel) UnpackEIP712DomainChangedEvent(log *types.Log) (*ChannelEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelForced represents a Forced event raised by the Channel contract.
type ChannelForced struct {
	Game      [32]byte
	Epoch     uint32
	Deadline  *big.Int
	Seq       uint32
	Entry     []byte
	Signature []byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const ChannelForcedEventName = "Forced"

// ContractEventName returns the user-defined event name.
func (ChannelForced) ContractEventName() string {
	return ChannelForcedEventName
}

// UnpackForcedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Forced(bytes32 indexed game, uint32 epoch, uint48 deadline, uint32 seq, bytes entry, bytes signature)
func (channel *Channel) UnpackForcedEvent(log *types.Log) (*ChannelForced, error) {
	event := "Forced"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelForced)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelOpened represents a Opened event raised by the Channel contract.
type ChannelOpened struct {
	Game       [32]byte
	Terms      Terms
	Signatures TermsSignatures
	Raw        *types.Log // Blockchain specific contextual infos
}

const ChannelOpenedEventName = "Opened"

// ContractEventName returns the user-defined event name.
func (ChannelOpened) ContractEventName() string {
	return ChannelOpenedEventName
}

// UnpackOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Opened(bytes32 indexed game, ((address,address),(address,address),address,address,(uint8,uint8,int16),((uint32,uint32,uint32,uint16,uint8)[],uint32,uint32,uint16),uint64,uint32,bytes32) terms, (bytes,bytes,bytes) signatures)
func (channel *Channel) UnpackOpenedEvent(log *types.Log) (*ChannelOpened, error) {
	event := "Opened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelOpened)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelRegistered represents a Registered event raised by the Channel contract.
type ChannelRegistered struct {
	Digest [32]byte
	Wallet common.Address
	Key    StandingKey
	Raw    *types.Log // Blockchain specific contextual infos
}

const ChannelRegisteredEventName = "Registered"

// ContractEventName returns the user-defined event name.
func (ChannelRegistered) ContractEventName() string {
	return ChannelRegisteredEventName
}

// UnpackRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Registered(bytes32 indexed digest, address indexed wallet, (address,address,address,uint64,uint64) key)
func (channel *Channel) UnpackRegisteredEvent(log *types.Log) (*ChannelRegistered, error) {
	event := "Registered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelRegistered)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelReopened represents a Reopened event raised by the Channel contract.
type ChannelReopened struct {
	Game  [32]byte
	Epoch uint32
	Raw   *types.Log // Blockchain specific contextual infos
}

const ChannelReopenedEventName = "Reopened"

// ContractEventName returns the user-defined event name.
func (ChannelReopened) ContractEventName() string {
	return ChannelReopenedEventName
}

// UnpackReopenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Reopened(bytes32 indexed game, uint32 epoch)
func (channel *Channel) UnpackReopenedEvent(log *types.Log) (*ChannelReopened, error) {
	event := "Reopened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelReopened)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelReported represents a Reported event raised by the Channel contract.
type ChannelReported struct {
	Game    [32]byte
	Referee common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChannelReportedEventName = "Reported"

// ContractEventName returns the user-defined event name.
func (ChannelReported) ContractEventName() string {
	return ChannelReportedEventName
}

// UnpackReportedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Reported(bytes32 indexed game, address indexed referee)
func (channel *Channel) UnpackReportedEvent(log *types.Log) (*ChannelReported, error) {
	event := "Reported"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelReported)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelResolved represents a Resolved event raised by the Channel contract.
type ChannelResolved struct {
	Game     [32]byte
	Epoch    uint32
	Status   uint8
	Deadline *big.Int
	Seq      uint32
	Anchor   [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChannelResolvedEventName = "Resolved"

// ContractEventName returns the user-defined event name.
func (ChannelResolved) ContractEventName() string {
	return ChannelResolvedEventName
}

// UnpackResolvedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Resolved(bytes32 indexed game, uint32 epoch, uint8 status, uint48 deadline, uint32 seq, bytes32 anchor)
func (channel *Channel) UnpackResolvedEvent(log *types.Log) (*ChannelResolved, error) {
	event := "Resolved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelResolved)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelSettled represents a Settled event raised by the Channel contract.
type ChannelSettled struct {
	Game        [32]byte
	Black       common.Address
	White       common.Address
	Winner      uint8
	Reason      uint8
	Entries     uint32
	StartedAtMs uint64
	Rated       bool
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChannelSettledEventName = "Settled"

// ContractEventName returns the user-defined event name.
func (ChannelSettled) ContractEventName() string {
	return ChannelSettledEventName
}

// UnpackSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Settled(bytes32 indexed game, address indexed black, address indexed white, uint8 winner, uint8 reason, uint32 entries, uint64 startedAtMs, bool rated)
func (channel *Channel) UnpackSettledEvent(log *types.Log) (*ChannelSettled, error) {
	event := "Settled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelSettled)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChannelSubmitted represents a Submitted event raised by the Channel contract.
type ChannelSubmitted struct {
	Game     [32]byte
	Epoch    uint32
	Deadline *big.Int
	History  History
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChannelSubmittedEventName = "Submitted"

// ContractEventName returns the user-defined event name.
func (ChannelSubmitted) ContractEventName() string {
	return ChannelSubmittedEventName
}

// UnpackSubmittedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Submitted(bytes32 indexed game, uint32 epoch, uint48 deadline, (bytes,(bytes,bytes),bytes) history)
func (channel *Channel) UnpackSubmittedEvent(log *types.Log) (*ChannelSubmitted, error) {
	event := "Submitted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != channel.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChannelSubmitted)
	if len(log.Data) > 0 {
		if err := channel.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range channel.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (channel *Channel) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], channel.abi.Errors["BadEnvelope"].ID.Bytes()[:4]) {
		return channel.UnpackBadEnvelopeError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["BadProposal"].ID.Bytes()[:4]) {
		return channel.UnpackBadProposalError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["BadSignature"].ID.Bytes()[:4]) {
		return channel.UnpackBadSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["BadStamp"].ID.Bytes()[:4]) {
		return channel.UnpackBadStampError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["DeadlineNotReached"].ID.Bytes()[:4]) {
		return channel.UnpackDeadlineNotReachedError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["DeadlinePassed"].ID.Bytes()[:4]) {
		return channel.UnpackDeadlinePassedError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["DisputeNotSigned"].ID.Bytes()[:4]) {
		return channel.UnpackDisputeNotSignedError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["DoesNotOutrank"].ID.Bytes()[:4]) {
		return channel.UnpackDoesNotOutrankError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["EarlyFlag"].ID.Bytes()[:4]) {
		return channel.UnpackEarlyFlagError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["GameOver"].ID.Bytes()[:4]) {
		return channel.UnpackGameOverError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["InvalidBoard"].ID.Bytes()[:4]) {
		return channel.UnpackInvalidBoardError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["InvalidClock"].ID.Bytes()[:4]) {
		return channel.UnpackInvalidClockError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["InvalidParties"].ID.Bytes()[:4]) {
		return channel.UnpackInvalidPartiesError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["InvalidSchedule"].ID.Bytes()[:4]) {
		return channel.UnpackInvalidScheduleError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return channel.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["MalformedEntry"].ID.Bytes()[:4]) {
		return channel.UnpackMalformedEntryError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["MissesAnchor"].ID.Bytes()[:4]) {
		return channel.UnpackMissesAnchorError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["NoEquivocation"].ID.Bytes()[:4]) {
		return channel.UnpackNoEquivocationError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["NotAgreeable"].ID.Bytes()[:4]) {
		return channel.UnpackNotAgreeableError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["NotDeclarable"].ID.Bytes()[:4]) {
		return channel.UnpackNotDeclarableError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["NotFirstEpoch"].ID.Bytes()[:4]) {
		return channel.UnpackNotFirstEpochError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["NotOneStep"].ID.Bytes()[:4]) {
		return channel.UnpackNotOneStepError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["NotYourTurn"].ID.Bytes()[:4]) {
		return channel.UnpackNotYourTurnError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["Occupied"].ID.Bytes()[:4]) {
		return channel.UnpackOccupiedError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["OffBoard"].ID.Bytes()[:4]) {
		return channel.UnpackOffBoardError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["OutOfTime"].ID.Bytes()[:4]) {
		return channel.UnpackOutOfTimeError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return channel.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["Suicide"].ID.Bytes()[:4]) {
		return channel.UnpackSuicideError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["Superko"].ID.Bytes()[:4]) {
		return channel.UnpackSuperkoError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["UnstampedEntry"].ID.Bytes()[:4]) {
		return channel.UnpackUnstampedEntryError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["WrongPhase"].ID.Bytes()[:4]) {
		return channel.UnpackWrongPhaseError(raw[4:])
	}
	if bytes.Equal(raw[:4], channel.abi.Errors["WrongStatus"].ID.Bytes()[:4]) {
		return channel.UnpackWrongStatusError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ChannelBadEnvelope represents a BadEnvelope error raised by the Channel contract.
type ChannelBadEnvelope struct {
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadEnvelope(address wallet)
func ChannelBadEnvelopeErrorID() common.Hash {
	return common.HexToHash("0x6adb0a9a517812dc78cd7e2f4e3d742820d965936266116e3cbc6d7e7853b13b")
}

// UnpackBadEnvelopeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadEnvelope(address wallet)
func (channel *Channel) UnpackBadEnvelopeError(raw []byte) (*ChannelBadEnvelope, error) {
	out := new(ChannelBadEnvelope)
	if err := channel.abi.UnpackIntoInterface(out, "BadEnvelope", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelBadProposal represents a BadProposal error raised by the Channel contract.
type ChannelBadProposal struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadProposal()
func ChannelBadProposalErrorID() common.Hash {
	return common.HexToHash("0xc334f06911047b707521b094dc0f91b1c0bbeb4f51a280c6cf7adc81d064ccdd")
}

// UnpackBadProposalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadProposal()
func (channel *Channel) UnpackBadProposalError(raw []byte) (*ChannelBadProposal, error) {
	out := new(ChannelBadProposal)
	if err := channel.abi.UnpackIntoInterface(out, "BadProposal", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelBadSignature represents a BadSignature error raised by the Channel contract.
type ChannelBadSignature struct {
	Signer common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSignature(address signer)
func ChannelBadSignatureErrorID() common.Hash {
	return common.HexToHash("0x9a7d38d94d3da0d5188ab778bbe9a3a38c77802b1bf2426c15740dc786da791d")
}

// UnpackBadSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSignature(address signer)
func (channel *Channel) UnpackBadSignatureError(raw []byte) (*ChannelBadSignature, error) {
	out := new(ChannelBadSignature)
	if err := channel.abi.UnpackIntoInterface(out, "BadSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelBadStamp represents a BadStamp error raised by the Channel contract.
type ChannelBadStamp struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadStamp()
func ChannelBadStampErrorID() common.Hash {
	return common.HexToHash("0x5f74c5afeb5a53271b7167afe6611b913b62cad392858a5ae223b25882d4c621")
}

// UnpackBadStampError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadStamp()
func (channel *Channel) UnpackBadStampError(raw []byte) (*ChannelBadStamp, error) {
	out := new(ChannelBadStamp)
	if err := channel.abi.UnpackIntoInterface(out, "BadStamp", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelDeadlineNotReached represents a DeadlineNotReached error raised by the Channel contract.
type ChannelDeadlineNotReached struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DeadlineNotReached(uint48 deadline)
func ChannelDeadlineNotReachedErrorID() common.Hash {
	return common.HexToHash("0xb8e463bc9cf1422bc06de82c79eb21caa53ebdcf16f758b996e31ff4574e13b1")
}

// UnpackDeadlineNotReachedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DeadlineNotReached(uint48 deadline)
func (channel *Channel) UnpackDeadlineNotReachedError(raw []byte) (*ChannelDeadlineNotReached, error) {
	out := new(ChannelDeadlineNotReached)
	if err := channel.abi.UnpackIntoInterface(out, "DeadlineNotReached", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelDeadlinePassed represents a DeadlinePassed error raised by the Channel contract.
type ChannelDeadlinePassed struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DeadlinePassed(uint48 deadline)
func ChannelDeadlinePassedErrorID() common.Hash {
	return common.HexToHash("0x5c32bb4625eb659ed7e36d21555c9f9af43d8b49adb8cf8e7746015c28adac2b")
}

// UnpackDeadlinePassedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DeadlinePassed(uint48 deadline)
func (channel *Channel) UnpackDeadlinePassedError(raw []byte) (*ChannelDeadlinePassed, error) {
	out := new(ChannelDeadlinePassed)
	if err := channel.abi.UnpackIntoInterface(out, "DeadlinePassed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelDisputeNotSigned represents a DisputeNotSigned error raised by the Channel contract.
type ChannelDisputeNotSigned struct {
	Epoch uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DisputeNotSigned(uint32 epoch)
func ChannelDisputeNotSignedErrorID() common.Hash {
	return common.HexToHash("0x1d702c4c9fa79c31c4a0a7c222bc5765c91fb81e92bbe086e99da9392489ae00")
}

// UnpackDisputeNotSignedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DisputeNotSigned(uint32 epoch)
func (channel *Channel) UnpackDisputeNotSignedError(raw []byte) (*ChannelDisputeNotSigned, error) {
	out := new(ChannelDisputeNotSigned)
	if err := channel.abi.UnpackIntoInterface(out, "DisputeNotSigned", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelDoesNotOutrank represents a DoesNotOutrank error raised by the Channel contract.
type ChannelDoesNotOutrank struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DoesNotOutrank()
func ChannelDoesNotOutrankErrorID() common.Hash {
	return common.HexToHash("0x76b21a8a5706a3dcc1f40920d757d2b0b171e01536a07fa5f0162f622dbf61fd")
}

// UnpackDoesNotOutrankError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DoesNotOutrank()
func (channel *Channel) UnpackDoesNotOutrankError(raw []byte) (*ChannelDoesNotOutrank, error) {
	out := new(ChannelDoesNotOutrank)
	if err := channel.abi.UnpackIntoInterface(out, "DoesNotOutrank", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelEarlyFlag represents a EarlyFlag error raised by the Channel contract.
type ChannelEarlyFlag struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EarlyFlag()
func ChannelEarlyFlagErrorID() common.Hash {
	return common.HexToHash("0xcaf522bc3b79817ee7edc396c550d8eabfedfca711de31f2b2022ab21afa24ca")
}

// UnpackEarlyFlagError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EarlyFlag()
func (channel *Channel) UnpackEarlyFlagError(raw []byte) (*ChannelEarlyFlag, error) {
	out := new(ChannelEarlyFlag)
	if err := channel.abi.UnpackIntoInterface(out, "EarlyFlag", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelGameOver represents a GameOver error raised by the Channel contract.
type ChannelGameOver struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GameOver()
func ChannelGameOverErrorID() common.Hash {
	return common.HexToHash("0xdf469ccbe88d3fa5b8dc86f2ec56789684f26c46be3735d80d0788b9cfed0412")
}

// UnpackGameOverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GameOver()
func (channel *Channel) UnpackGameOverError(raw []byte) (*ChannelGameOver, error) {
	out := new(ChannelGameOver)
	if err := channel.abi.UnpackIntoInterface(out, "GameOver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelInvalidBoard represents a InvalidBoard error raised by the Channel contract.
type ChannelInvalidBoard struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidBoard()
func ChannelInvalidBoardErrorID() common.Hash {
	return common.HexToHash("0x09ed60d92657f81a84466dd6406e563f3c679498a65fa7767fc5804bd1c0bcad")
}

// UnpackInvalidBoardError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidBoard()
func (channel *Channel) UnpackInvalidBoardError(raw []byte) (*ChannelInvalidBoard, error) {
	out := new(ChannelInvalidBoard)
	if err := channel.abi.UnpackIntoInterface(out, "InvalidBoard", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelInvalidClock represents a InvalidClock error raised by the Channel contract.
type ChannelInvalidClock struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidClock()
func ChannelInvalidClockErrorID() common.Hash {
	return common.HexToHash("0x28e86469471a8d1602027091fad73ffd8221059a7f86490c873fad04f72d83a8")
}

// UnpackInvalidClockError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidClock()
func (channel *Channel) UnpackInvalidClockError(raw []byte) (*ChannelInvalidClock, error) {
	out := new(ChannelInvalidClock)
	if err := channel.abi.UnpackIntoInterface(out, "InvalidClock", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelInvalidParties represents a InvalidParties error raised by the Channel contract.
type ChannelInvalidParties struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidParties()
func ChannelInvalidPartiesErrorID() common.Hash {
	return common.HexToHash("0xb6e500fe9415e318ab589528aeb8f58af2eee32dcda03f97dae5d4bf8aea672c")
}

// UnpackInvalidPartiesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidParties()
func (channel *Channel) UnpackInvalidPartiesError(raw []byte) (*ChannelInvalidParties, error) {
	out := new(ChannelInvalidParties)
	if err := channel.abi.UnpackIntoInterface(out, "InvalidParties", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelInvalidSchedule represents a InvalidSchedule error raised by the Channel contract.
type ChannelInvalidSchedule struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSchedule()
func ChannelInvalidScheduleErrorID() common.Hash {
	return common.HexToHash("0xdba16ce8d857d25a44e7fd7a61f7aa30811825f024212f74f25b753b90dcf591")
}

// UnpackInvalidScheduleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSchedule()
func (channel *Channel) UnpackInvalidScheduleError(raw []byte) (*ChannelInvalidSchedule, error) {
	out := new(ChannelInvalidSchedule)
	if err := channel.abi.UnpackIntoInterface(out, "InvalidSchedule", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelInvalidShortString represents a InvalidShortString error raised by the Channel contract.
type ChannelInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func ChannelInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (channel *Channel) UnpackInvalidShortStringError(raw []byte) (*ChannelInvalidShortString, error) {
	out := new(ChannelInvalidShortString)
	if err := channel.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelMalformedEntry represents a MalformedEntry error raised by the Channel contract.
type ChannelMalformedEntry struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedEntry()
func ChannelMalformedEntryErrorID() common.Hash {
	return common.HexToHash("0x9f32014730894e5651ed272b77e629445a81103f67481a9d2bdf5f58a1489b46")
}

// UnpackMalformedEntryError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedEntry()
func (channel *Channel) UnpackMalformedEntryError(raw []byte) (*ChannelMalformedEntry, error) {
	out := new(ChannelMalformedEntry)
	if err := channel.abi.UnpackIntoInterface(out, "MalformedEntry", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelMissesAnchor represents a MissesAnchor error raised by the Channel contract.
type ChannelMissesAnchor struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MissesAnchor()
func ChannelMissesAnchorErrorID() common.Hash {
	return common.HexToHash("0x53957e4f25c4b448335f2d1687372062db3da599fb520b14ba6b02783fc4bcbe")
}

// UnpackMissesAnchorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MissesAnchor()
func (channel *Channel) UnpackMissesAnchorError(raw []byte) (*ChannelMissesAnchor, error) {
	out := new(ChannelMissesAnchor)
	if err := channel.abi.UnpackIntoInterface(out, "MissesAnchor", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelNoEquivocation represents a NoEquivocation error raised by the Channel contract.
type ChannelNoEquivocation struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoEquivocation()
func ChannelNoEquivocationErrorID() common.Hash {
	return common.HexToHash("0xf6956d99459153f0888a509b9ac0f632261231eb030ffc05ba465140990de07f")
}

// UnpackNoEquivocationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoEquivocation()
func (channel *Channel) UnpackNoEquivocationError(raw []byte) (*ChannelNoEquivocation, error) {
	out := new(ChannelNoEquivocation)
	if err := channel.abi.UnpackIntoInterface(out, "NoEquivocation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelNotAgreeable represents a NotAgreeable error raised by the Channel contract.
type ChannelNotAgreeable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAgreeable()
func ChannelNotAgreeableErrorID() common.Hash {
	return common.HexToHash("0x1459c1a818d5b1b5e33ccbd1e435ace14a206e921fbc438356919031e6bb93cb")
}

// UnpackNotAgreeableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAgreeable()
func (channel *Channel) UnpackNotAgreeableError(raw []byte) (*ChannelNotAgreeable, error) {
	out := new(ChannelNotAgreeable)
	if err := channel.abi.UnpackIntoInterface(out, "NotAgreeable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelNotDeclarable represents a NotDeclarable error raised by the Channel contract.
type ChannelNotDeclarable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotDeclarable()
func ChannelNotDeclarableErrorID() common.Hash {
	return common.HexToHash("0x1bef33b577185d415b2aead9d2cda1ebd5cdfcbf12f615d005de527228b16418")
}

// UnpackNotDeclarableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotDeclarable()
func (channel *Channel) UnpackNotDeclarableError(raw []byte) (*ChannelNotDeclarable, error) {
	out := new(ChannelNotDeclarable)
	if err := channel.abi.UnpackIntoInterface(out, "NotDeclarable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelNotFirstEpoch represents a NotFirstEpoch error raised by the Channel contract.
type ChannelNotFirstEpoch struct {
	Epoch uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotFirstEpoch(uint32 epoch)
func ChannelNotFirstEpochErrorID() common.Hash {
	return common.HexToHash("0x25a02152d8fe1c2de6db94fa7cfda2371c1ad30005708de4bc8e0be2278393ed")
}

// UnpackNotFirstEpochError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotFirstEpoch(uint32 epoch)
func (channel *Channel) UnpackNotFirstEpochError(raw []byte) (*ChannelNotFirstEpoch, error) {
	out := new(ChannelNotFirstEpoch)
	if err := channel.abi.UnpackIntoInterface(out, "NotFirstEpoch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelNotOneStep represents a NotOneStep error raised by the Channel contract.
type ChannelNotOneStep struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOneStep()
func ChannelNotOneStepErrorID() common.Hash {
	return common.HexToHash("0x1982a01fcbe557ba8e97c8081efea379b3f21d4adc75e79463a528bfd733c06b")
}

// UnpackNotOneStepError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOneStep()
func (channel *Channel) UnpackNotOneStepError(raw []byte) (*ChannelNotOneStep, error) {
	out := new(ChannelNotOneStep)
	if err := channel.abi.UnpackIntoInterface(out, "NotOneStep", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelNotYourTurn represents a NotYourTurn error raised by the Channel contract.
type ChannelNotYourTurn struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotYourTurn()
func ChannelNotYourTurnErrorID() common.Hash {
	return common.HexToHash("0xe60c8f58eabf2857bd772065b1b439e82bfd592ed5117876dd4b2b95320d0275")
}

// UnpackNotYourTurnError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotYourTurn()
func (channel *Channel) UnpackNotYourTurnError(raw []byte) (*ChannelNotYourTurn, error) {
	out := new(ChannelNotYourTurn)
	if err := channel.abi.UnpackIntoInterface(out, "NotYourTurn", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelOccupied represents a Occupied error raised by the Channel contract.
type ChannelOccupied struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Occupied()
func ChannelOccupiedErrorID() common.Hash {
	return common.HexToHash("0x77b19ff9a13cad5afc400a3317f65fa3270d22b97f8a0efaa98493775d15e12b")
}

// UnpackOccupiedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Occupied()
func (channel *Channel) UnpackOccupiedError(raw []byte) (*ChannelOccupied, error) {
	out := new(ChannelOccupied)
	if err := channel.abi.UnpackIntoInterface(out, "Occupied", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelOffBoard represents a OffBoard error raised by the Channel contract.
type ChannelOffBoard struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OffBoard()
func ChannelOffBoardErrorID() common.Hash {
	return common.HexToHash("0xf11804673301a7e1627aeec7c6ef21597ffaa6ddd31195fdcb5bf598cf4ea2da")
}

// UnpackOffBoardError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OffBoard()
func (channel *Channel) UnpackOffBoardError(raw []byte) (*ChannelOffBoard, error) {
	out := new(ChannelOffBoard)
	if err := channel.abi.UnpackIntoInterface(out, "OffBoard", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelOutOfTime represents a OutOfTime error raised by the Channel contract.
type ChannelOutOfTime struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OutOfTime()
func ChannelOutOfTimeErrorID() common.Hash {
	return common.HexToHash("0x7b7a7a878c4675fe12c1c70702d99f3fd19ad054ccfebe26202ffe721fcd3a4c")
}

// UnpackOutOfTimeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OutOfTime()
func (channel *Channel) UnpackOutOfTimeError(raw []byte) (*ChannelOutOfTime, error) {
	out := new(ChannelOutOfTime)
	if err := channel.abi.UnpackIntoInterface(out, "OutOfTime", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelStringTooLong represents a StringTooLong error raised by the Channel contract.
type ChannelStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func ChannelStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (channel *Channel) UnpackStringTooLongError(raw []byte) (*ChannelStringTooLong, error) {
	out := new(ChannelStringTooLong)
	if err := channel.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelSuicide represents a Suicide error raised by the Channel contract.
type ChannelSuicide struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Suicide()
func ChannelSuicideErrorID() common.Hash {
	return common.HexToHash("0x4c8f029a223d6ef85e277f02f646120c462ddbbb92ce8abc71ca784d83473953")
}

// UnpackSuicideError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Suicide()
func (channel *Channel) UnpackSuicideError(raw []byte) (*ChannelSuicide, error) {
	out := new(ChannelSuicide)
	if err := channel.abi.UnpackIntoInterface(out, "Suicide", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelSuperko represents a Superko error raised by the Channel contract.
type ChannelSuperko struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Superko()
func ChannelSuperkoErrorID() common.Hash {
	return common.HexToHash("0x952e0130928b1092a739e99af6c36521a1b9eaa7599a6f6f43ec41b6f778b352")
}

// UnpackSuperkoError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Superko()
func (channel *Channel) UnpackSuperkoError(raw []byte) (*ChannelSuperko, error) {
	out := new(ChannelSuperko)
	if err := channel.abi.UnpackIntoInterface(out, "Superko", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelUnstampedEntry represents a UnstampedEntry error raised by the Channel contract.
type ChannelUnstampedEntry struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnstampedEntry()
func ChannelUnstampedEntryErrorID() common.Hash {
	return common.HexToHash("0x4a3aad746f0016f3e1960ab7fa680cc235c188edb129273c15ead68ad511233e")
}

// UnpackUnstampedEntryError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnstampedEntry()
func (channel *Channel) UnpackUnstampedEntryError(raw []byte) (*ChannelUnstampedEntry, error) {
	out := new(ChannelUnstampedEntry)
	if err := channel.abi.UnpackIntoInterface(out, "UnstampedEntry", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelWrongPhase represents a WrongPhase error raised by the Channel contract.
type ChannelWrongPhase struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongPhase()
func ChannelWrongPhaseErrorID() common.Hash {
	return common.HexToHash("0xe2586bcc3922aeced192925d9e0eea38bd274dc9ca6c99bad431310815062029")
}

// UnpackWrongPhaseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongPhase()
func (channel *Channel) UnpackWrongPhaseError(raw []byte) (*ChannelWrongPhase, error) {
	out := new(ChannelWrongPhase)
	if err := channel.abi.UnpackIntoInterface(out, "WrongPhase", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChannelWrongStatus represents a WrongStatus error raised by the Channel contract.
type ChannelWrongStatus struct {
	Status uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongStatus(uint8 status)
func ChannelWrongStatusErrorID() common.Hash {
	return common.HexToHash("0x359011ccd738a108d04e7a1ab24582560fddd574ce22131d066f1d19eed7398c")
}

// UnpackWrongStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongStatus(uint8 status)
func (channel *Channel) UnpackWrongStatusError(raw []byte) (*ChannelWrongStatus, error) {
	out := new(ChannelWrongStatus)
	if err := channel.abi.UnpackIntoInterface(out, "WrongStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RegistryMetaData contains all meta data concerning the Registry contract.
var RegistryMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"initialOwner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"EmptySpan\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidMember\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotChannel\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NothingToEnd\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"name\":\"SpanSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"Struck\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"name\":\"allow\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"channel\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"}],\"name\":\"end\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"}],\"name\":\"members\",\"outputs\":[{\"internalType\":\"bytes32[]\",\"name\":\"all\",\"type\":\"bytes32[]\"},{\"components\":[{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"internalType\":\"structIRegistry.Span[]\",\"name\":\"spans\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"preset\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"}],\"name\":\"rated\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"}],\"name\":\"spansOf\",\"outputs\":[{\"components\":[{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"internalType\":\"structIRegistry.Span[]\",\"name\":\"all\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"strike\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"struck\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "8c53ae70b0aa86068023c633abcdda89c4",
	Bin: "0x60a0346100da57601f61110638819003918201601f19168301916001600160401b038311848410176100de578084926020946040528339810103126100da57516001600160a01b038116908190036100da5780156100c757600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a33360805261101390816100f3823960805181818161057f0152610a940152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f3560e01c8063288ae3ba14610a715780632a710b8f14610a0c578063473e74eb146109cb5780636253d1a61461068a578063715018a61461062a57806379ba5097146105a35780637bbdb96e146105605780638da5cb5b1461053b578063b99029dd14610406578063cdc42d6f14610202578063e30c3978146101dc578063ed9916be146101185763f2fde38b146100a7575f80fd5b34610114576020366003190112610114576001600160a01b036100c8610b6a565b6100d0610dc1565b16806001600160a01b031960015416176001556001600160a01b035f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b5f80fd5b34610114576080366003190112610114576020610133610b6a565b61013b610b54565b90610144610be1565b905f8052600284526001600160a01b0360405f2091165f52835261016b8160405f20610f63565b91826101ab575b5081610184575b506040519015158152f35b6101a5915060025f526002835260405f206044355f52835260405f20610f63565b82610179565b90915060015f52600283526001600160a01b0360405f2091165f5282526101d58160405f20610f63565b9083610172565b34610114575f3660031901126101145760206001600160a01b0360015416604051908152f35b34610114576060366003190112610114576004356003811015610114576024359061022b610bcb565b610233610dc1565b61023c82610bf7565b835f5260205260405f20906001600160401b0381169182156103f75780546001600160401b038160801c16159081156103e0575b506103d1577ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db718392826102ad6102a761033195610da3565b84610eb1565b6001600160401b0381166103365750825460409190911b67ffffffffffffffff60401b167fffffffffffffffff0000000000000000000000000000000000000000000000009091161767ffffffffffffffff60801b19919091161781555b54604080516001600160401b03808416825292821c909216602083015290918291820190565b0390a3005b6103c49291610371610349602093610da3565b865467ffffffffffffffff60801b191660809190911b67ffffffffffffffff60801b16178655565b6001600160401b03855460801c165f5260018501825260405f20926040519361039985610c25565b54936001600160401b038086169586835260401c16938491015282105f146103c95750905b83610dd4565b61030b565b9050906103be565b63d72d25b360e01b5f5260045ffd5b6001600160401b03915060401c1683101586610270565b634d72c6ad60e01b5f5260045ffd5b346101145760203660031901126101145760043560038110156101145761042c81610c0e565b60405191828360208454928381520180945f5260205f20925f5b81811061052257505061045b92500384610c40565b6104658351610c78565b905f5b84518110156104d15760019061047d83610bf7565b6104878288610cd3565b515f5260205260405f20546001600160401b03604051916104a783610c25565b818116835260401c1660208201526104bf8286610cd3565b526104ca8185610cd3565b5001610468565b83858460405191604083019060408452518091526060830193905f5b81811061050c57848061050888878382036020850152610b80565b0390f35b82518652602095860195909201916001016104ed565b8454835260019485019488945060209093019201610446565b34610114575f3660031901126101145760206001600160a01b035f5416604051908152f35b34610114575f3660031901126101145760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610114575f36600319011261011457336001600160a01b036001541603610617576001600160a01b0319600154166001555f54336001600160a01b03198216175f556001600160a01b033391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e05f80a3005b63118cdaa760e01b5f523360045260245ffd5b34610114575f36600319011261011457610642610dc1565b6001600160a01b0319600154166001555f6001600160a01b038154811981168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b3461011457608036600319011261011457600435600381101580610114576024356106b3610bcb565b906106bc610be1565b936106c5610dc1565b84928095831580156109b0575b6109a1576001600160401b038216956001600160401b0382168710156103f75761098d57604080516001600160401b039384168152919092166020820152839183917ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db71839190a361074181610bf7565b825f5260205260405f20916001600160401b03835460401c1615610924575b61076991610ce7565b915f5b8351856001600160401b0383169182109182610901575b5050156107985761079390610d72565b61076c565b825467ffffffffffffffff60801b1916608082901b67ffffffffffffffff60801b161783559093505b82516001600160401b038216908110806108da575b15610879576001600160401b036107ed8286610cd3565b5151166001600160401b0387161161085c575b6001600160401b0360206108148387610cd3565b510151166001600160401b03861610610837575b5061083290610d72565b6107c1565b61083291945060206108516001600160401b039286610cd3565b510151169390610828565b94506001600160401b036108708685610cd3565b51511694610800565b50610885848684610dd4565b8251906001600160401b038116918210156108d8576108ce826001600160401b0360206108c3826108b96108d3988b610cd3565b5151169389610cd3565b510151169085610dd4565b610d72565b610885565b005b506001600160401b036108ed8286610cd3565b5151166001600160401b03861610156107d6565b6001600160401b0391925061091860209188610cd3565b51015116108588610783565b61092d82610c0e565b91825492680100000000000000008410156109795760018401808255841015610965576107699383915f5260205f2001559150610760565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52602160045260245ffd5b6339ec64c160e11b5f5260045ffd5b505f9550600283148015906106d257508360a01c15156106d2565b34610114576040366003190112610114576004356003811015610114576109f86105089160243590610ce7565b604051918291602083526020830190610b80565b3461011457602036600319011261011457610a25610b6a565b6001600160a01b03165f9081527fe90b7bceb6e7df5418fb78d8ee546e97c83a08bbccc01a0644d599ccd2a7c2e0602090815260409182902054915160c09290921c60ff161515825290f35b3461011457604036600319011261011457610a8a610b54565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163303610b45576001600160a01b03165f8181527fe90b7bceb6e7df5418fb78d8ee546e97c83a08bbccc01a0644d599ccd2a7c2e06020526040812080547fffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffff16600160c01b179055600435907fbb45006d1f39fde105a82e7c1f5a2cbbddc059a3268e6fe099c417457426259d9080a3005b6364849cab60e11b5f5260045ffd5b602435906001600160a01b038216820361011457565b600435906001600160a01b038216820361011457565b90602080835192838152019201905f5b818110610b9d5750505090565b825180516001600160401b039081168652602091820151168186015260409094019390920191600101610b90565b604435906001600160401b038216820361011457565b606435906001600160401b038216820361011457565b600381101561098d575f52600260205260405f2090565b600381101561098d575f52600360205260405f2090565b604081019081106001600160401b0382111761097957604052565b90601f801991011681019081106001600160401b0382111761097957604052565b6001600160401b0381116109795760051b60200190565b90610c8282610c61565b610c8f6040519182610c40565b8281528092610ca0601f1991610c61565b01905f5b828110610cb057505050565b602090604051610cbf81610c25565b5f81525f8382015282828501015201610ca4565b80518210156109655760209160051b010190565b610cf090610bf7565b905f5260205260405f2090610d116001600160401b03835460801c16610c78565b916001015f5b8351811015610d6e57806001915f528260205260405f206001600160401b0360405191610d4383610c25565b54818116835260401c166020820152610d5c8287610cd3565b52610d678186610cd3565b5001610d17565b5050565b6001600160401b03166001600160401b038114610d8f5760010190565b634e487b7160e01b5f52601160045260245ffd5b6001600160401b035f19911601906001600160401b038211610d8f57565b6001600160a01b035f5416330361061757565b80546fffffffffffffffff00000000000000001916604084901b67ffffffffffffffff60401b16178155610eaf926001600160401b039160019083851684198254161781558360405195610e2787610c25565b16855283602086019316835283815460801c16610e6e610e4682610d72565b835467ffffffffffffffff60801b191660809190911b67ffffffffffffffff60801b16178355565b5f5201602052818060405f20945116168219845416178355511667ffffffffffffffff60401b82549160401b169067ffffffffffffffff60401b1916179055565b565b9190915f916001600160401b03600181845460801c1693019416925b6001600160401b0383166001600160401b03821681811015610f5a57016001600160401b038111610d8f57677fffffffffffffff9060011c1690815f5285602052846001600160401b0360405f20541611155f14610f4a57506001016001600160401b038111610d8f576001600160401b0390925b929050610ecd565b92506001600160401b0390610f42565b50509350915050565b9081549060ff8260c01c16610fff576001600160401b038116916001600160401b038116831015610fea5750610f999083610eb1565b916001600160401b03831615159283610fb3575b50505090565b6001929350610fc96001600160401b0391610da3565b165f52016020526001600160401b0360405f205460401c16115f8080610fad565b90506001600160401b0391925060401c161190565b5050505f9056fea164736f6c6343000827000a",
}

// Registry is an auto generated Go binding around an Ethereum contract.
type Registry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Registry) GetABI() abi.ABI {
	return c.abi
}

// NewRegistry creates a new instance of Registry.
func NewRegistry() *Registry {
	parsed, err := RegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Registry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Registry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address initialOwner) returns()
func (registry *Registry) PackConstructor(initialOwner common.Address) []byte {
	enc, err := registry.abi.Pack("", initialOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (registry *Registry) PackAcceptOwnership() []byte {
	enc, err := registry.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (registry *Registry) TryPackAcceptOwnership() ([]byte, error) {
	return registry.abi.Pack("acceptOwnership")
}

// PackAllow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6253d1a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allow(uint8 list, bytes32 member, uint64 fromMs, uint64 untilMs) returns()
func (registry *Registry) PackAllow(list uint8, member [32]byte, fromMs uint64, untilMs uint64) []byte {
	enc, err := registry.abi.Pack("allow", list, member, fromMs, untilMs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6253d1a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allow(uint8 list, bytes32 member, uint64 fromMs, uint64 untilMs) returns()
func (registry *Registry) TryPackAllow(list uint8, member [32]byte, fromMs uint64, untilMs uint64) ([]byte, error) {
	return registry.abi.Pack("allow", list, member, fromMs, untilMs)
}

// PackChannel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7bbdb96e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function channel() view returns(address)
func (registry *Registry) PackChannel() []byte {
	enc, err := registry.abi.Pack("channel")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackChannel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7bbdb96e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function channel() view returns(address)
func (registry *Registry) TryPackChannel() ([]byte, error) {
	return registry.abi.Pack("channel")
}

// UnpackChannel is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7bbdb96e.
//
// Solidity: function channel() view returns(address)
func (registry *Registry) UnpackChannel(data []byte) (common.Address, error) {
	out, err := registry.abi.Unpack("channel", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackEnd is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcdc42d6f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function end(uint8 list, bytes32 member, uint64 atMs) returns()
func (registry *Registry) PackEnd(list uint8, member [32]byte, atMs uint64) []byte {
	enc, err := registry.abi.Pack("end", list, member, atMs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEnd is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcdc42d6f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function end(uint8 list, bytes32 member, uint64 atMs) returns()
func (registry *Registry) TryPackEnd(list uint8, member [32]byte, atMs uint64) ([]byte, error) {
	return registry.abi.Pack("end", list, member, atMs)
}

// PackMembers is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb99029dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function members(uint8 list) view returns(bytes32[] all, (uint64,uint64)[] spans)
func (registry *Registry) PackMembers(list uint8) []byte {
	enc, err := registry.abi.Pack("members", list)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMembers is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb99029dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function members(uint8 list) view returns(bytes32[] all, (uint64,uint64)[] spans)
func (registry *Registry) TryPackMembers(list uint8) ([]byte, error) {
	return registry.abi.Pack("members", list)
}

// MembersOutput serves as a container for the return parameters of contract
// method Members.
type MembersOutput struct {
	All   [][32]byte
	Spans []IRegistrySpan
}

// UnpackMembers is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb99029dd.
//
// Solidity: function members(uint8 list) view returns(bytes32[] all, (uint64,uint64)[] spans)
func (registry *Registry) UnpackMembers(data []byte) (MembersOutput, error) {
	out, err := registry.abi.Unpack("members", data)
	outstruct := new(MembersOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.All = *abi.ConvertType(out[0], new([][32]byte)).(*[][32]byte)
	outstruct.Spans = *abi.ConvertType(out[1], new([]IRegistrySpan)).(*[]IRegistrySpan)
	return *outstruct, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (registry *Registry) PackOwner() []byte {
	enc, err := registry.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (registry *Registry) TryPackOwner() ([]byte, error) {
	return registry.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (registry *Registry) UnpackOwner(data []byte) (common.Address, error) {
	out, err := registry.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (registry *Registry) PackPendingOwner() []byte {
	enc, err := registry.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (registry *Registry) TryPackPendingOwner() ([]byte, error) {
	return registry.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (registry *Registry) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := registry.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRated is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xed9916be.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function rated(address matchmaker, address referee, bytes32 preset, uint64 startAtMs) view returns(bool)
func (registry *Registry) PackRated(matchmaker common.Address, referee common.Address, preset [32]byte, startAtMs uint64) []byte {
	enc, err := registry.abi.Pack("rated", matchmaker, referee, preset, startAtMs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRated is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xed9916be.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function rated(address matchmaker, address referee, bytes32 preset, uint64 startAtMs) view returns(bool)
func (registry *Registry) TryPackRated(matchmaker common.Address, referee common.Address, preset [32]byte, startAtMs uint64) ([]byte, error) {
	return registry.abi.Pack("rated", matchmaker, referee, preset, startAtMs)
}

// UnpackRated is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xed9916be.
//
// Solidity: function rated(address matchmaker, address referee, bytes32 preset, uint64 startAtMs) view returns(bool)
func (registry *Registry) UnpackRated(data []byte) (bool, error) {
	out, err := registry.abi.Unpack("rated", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (registry *Registry) PackRenounceOwnership() []byte {
	enc, err := registry.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (registry *Registry) TryPackRenounceOwnership() ([]byte, error) {
	return registry.abi.Pack("renounceOwnership")
}

// PackSpansOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x473e74eb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function spansOf(uint8 list, bytes32 member) view returns((uint64,uint64)[] all)
func (registry *Registry) PackSpansOf(list uint8, member [32]byte) []byte {
	enc, err := registry.abi.Pack("spansOf", list, member)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSpansOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x473e74eb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function spansOf(uint8 list, bytes32 member) view returns((uint64,uint64)[] all)
func (registry *Registry) TryPackSpansOf(list uint8, member [32]byte) ([]byte, error) {
	return registry.abi.Pack("spansOf", list, member)
}

// UnpackSpansOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x473e74eb.
//
// Solidity: function spansOf(uint8 list, bytes32 member) view returns((uint64,uint64)[] all)
func (registry *Registry) UnpackSpansOf(data []byte) ([]IRegistrySpan, error) {
	out, err := registry.abi.Unpack("spansOf", data)
	if err != nil {
		return *new([]IRegistrySpan), err
	}
	out0 := *abi.ConvertType(out[0], new([]IRegistrySpan)).(*[]IRegistrySpan)
	return out0, nil
}

// PackStrike is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x288ae3ba.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function strike(bytes32 game, address referee) returns()
func (registry *Registry) PackStrike(game [32]byte, referee common.Address) []byte {
	enc, err := registry.abi.Pack("strike", game, referee)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStrike is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x288ae3ba.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function strike(bytes32 game, address referee) returns()
func (registry *Registry) TryPackStrike(game [32]byte, referee common.Address) ([]byte, error) {
	return registry.abi.Pack("strike", game, referee)
}

// PackStruck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2a710b8f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function struck(address referee) view returns(bool)
func (registry *Registry) PackStruck(referee common.Address) []byte {
	enc, err := registry.abi.Pack("struck", referee)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStruck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2a710b8f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function struck(address referee) view returns(bool)
func (registry *Registry) TryPackStruck(referee common.Address) ([]byte, error) {
	return registry.abi.Pack("struck", referee)
}

// UnpackStruck is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2a710b8f.
//
// Solidity: function struck(address referee) view returns(bool)
func (registry *Registry) UnpackStruck(data []byte) (bool, error) {
	out, err := registry.abi.Unpack("struck", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (registry *Registry) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := registry.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (registry *Registry) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return registry.abi.Pack("transferOwnership", newOwner)
}

// RegistryOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Registry contract.
type RegistryOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const RegistryOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (RegistryOwnershipTransferStarted) ContractEventName() string {
	return RegistryOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (registry *Registry) UnpackOwnershipTransferStartedEvent(log *types.Log) (*RegistryOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != registry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RegistryOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := registry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range registry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// RegistryOwnershipTransferred represents a OwnershipTransferred event raised by the Registry contract.
type RegistryOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const RegistryOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (RegistryOwnershipTransferred) ContractEventName() string {
	return RegistryOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (registry *Registry) UnpackOwnershipTransferredEvent(log *types.Log) (*RegistryOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != registry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RegistryOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := registry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range registry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// RegistrySpanSet represents a SpanSet event raised by the Registry contract.
type RegistrySpanSet struct {
	List    uint8
	Member  [32]byte
	FromMs  uint64
	UntilMs uint64
	Raw     *types.Log // Blockchain specific contextual infos
}

const RegistrySpanSetEventName = "SpanSet"

// ContractEventName returns the user-defined event name.
func (RegistrySpanSet) ContractEventName() string {
	return RegistrySpanSetEventName
}

// UnpackSpanSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SpanSet(uint8 indexed list, bytes32 indexed member, uint64 fromMs, uint64 untilMs)
func (registry *Registry) UnpackSpanSetEvent(log *types.Log) (*RegistrySpanSet, error) {
	event := "SpanSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != registry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RegistrySpanSet)
	if len(log.Data) > 0 {
		if err := registry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range registry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// RegistryStruck represents a Struck event raised by the Registry contract.
type RegistryStruck struct {
	Game    [32]byte
	Referee common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const RegistryStruckEventName = "Struck"

// ContractEventName returns the user-defined event name.
func (RegistryStruck) ContractEventName() string {
	return RegistryStruckEventName
}

// UnpackStruckEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Struck(bytes32 indexed game, address indexed referee)
func (registry *Registry) UnpackStruckEvent(log *types.Log) (*RegistryStruck, error) {
	event := "Struck"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != registry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RegistryStruck)
	if len(log.Data) > 0 {
		if err := registry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range registry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (registry *Registry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], registry.abi.Errors["EmptySpan"].ID.Bytes()[:4]) {
		return registry.UnpackEmptySpanError(raw[4:])
	}
	if bytes.Equal(raw[:4], registry.abi.Errors["InvalidMember"].ID.Bytes()[:4]) {
		return registry.UnpackInvalidMemberError(raw[4:])
	}
	if bytes.Equal(raw[:4], registry.abi.Errors["NotChannel"].ID.Bytes()[:4]) {
		return registry.UnpackNotChannelError(raw[4:])
	}
	if bytes.Equal(raw[:4], registry.abi.Errors["NothingToEnd"].ID.Bytes()[:4]) {
		return registry.UnpackNothingToEndError(raw[4:])
	}
	if bytes.Equal(raw[:4], registry.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return registry.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], registry.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return registry.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// RegistryEmptySpan represents a EmptySpan error raised by the Registry contract.
type RegistryEmptySpan struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EmptySpan()
func RegistryEmptySpanErrorID() common.Hash {
	return common.HexToHash("0x4d72c6ad8e1d3f59441e3b5ebc0c1310e72f3c09ed8d6b8205d118c3e60ca4ea")
}

// UnpackEmptySpanError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EmptySpan()
func (registry *Registry) UnpackEmptySpanError(raw []byte) (*RegistryEmptySpan, error) {
	out := new(RegistryEmptySpan)
	if err := registry.abi.UnpackIntoInterface(out, "EmptySpan", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RegistryInvalidMember represents a InvalidMember error raised by the Registry contract.
type RegistryInvalidMember struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidMember()
func RegistryInvalidMemberErrorID() common.Hash {
	return common.HexToHash("0x73d8c9825952433cf8436e690ff1bbbd9c41a99cd04600e90c77dead538351d3")
}

// UnpackInvalidMemberError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidMember()
func (registry *Registry) UnpackInvalidMemberError(raw []byte) (*RegistryInvalidMember, error) {
	out := new(RegistryInvalidMember)
	if err := registry.abi.UnpackIntoInterface(out, "InvalidMember", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RegistryNotChannel represents a NotChannel error raised by the Registry contract.
type RegistryNotChannel struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotChannel()
func RegistryNotChannelErrorID() common.Hash {
	return common.HexToHash("0xc909395672a8fe7d282b58206b10dc3207e9d712893c252de4294e284b4b84a5")
}

// UnpackNotChannelError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotChannel()
func (registry *Registry) UnpackNotChannelError(raw []byte) (*RegistryNotChannel, error) {
	out := new(RegistryNotChannel)
	if err := registry.abi.UnpackIntoInterface(out, "NotChannel", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RegistryNothingToEnd represents a NothingToEnd error raised by the Registry contract.
type RegistryNothingToEnd struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToEnd()
func RegistryNothingToEndErrorID() common.Hash {
	return common.HexToHash("0xd72d25b326ebd7225edb7b92db05405028b05b05f1414ddfd1a1ffcd6af41b59")
}

// UnpackNothingToEndError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToEnd()
func (registry *Registry) UnpackNothingToEndError(raw []byte) (*RegistryNothingToEnd, error) {
	out := new(RegistryNothingToEnd)
	if err := registry.abi.UnpackIntoInterface(out, "NothingToEnd", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RegistryOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Registry contract.
type RegistryOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func RegistryOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (registry *Registry) UnpackOwnableInvalidOwnerError(raw []byte) (*RegistryOwnableInvalidOwner, error) {
	out := new(RegistryOwnableInvalidOwner)
	if err := registry.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RegistryOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Registry contract.
type RegistryOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func RegistryOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (registry *Registry) UnpackOwnableUnauthorizedAccountError(raw []byte) (*RegistryOwnableUnauthorizedAccount, error) {
	out := new(RegistryOwnableUnauthorizedAccount)
	if err := registry.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
