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
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"registryOwner\",\"type\":\"address\"},{\"internalType\":\"uint32\",\"name\":\"minWindowS\",\"type\":\"uint32\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"BadProposal\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"signer\",\"type\":\"address\"}],\"name\":\"BadSignature\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"BadStamp\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"}],\"name\":\"DeadlineNotReached\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"}],\"name\":\"DeadlinePassed\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"DisputeNotSigned\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"DoesNotOutrank\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"EarlyFlag\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"GameOver\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidBoard\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidClock\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidParties\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidSchedule\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MalformedEntry\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"MissesAnchor\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NoEquivocation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAgreeable\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotOneStep\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotYourTurn\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Occupied\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OffBoard\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"OutOfTime\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Suicide\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Superko\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnstampedEntry\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongPhase\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"}],\"name\":\"WrongStatus\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"Acknowledged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"entry\",\"type\":\"bytes\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"Forced\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"indexed\":false,\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"indexed\":false,\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"}],\"name\":\"Opened\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"}],\"name\":\"Reopened\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"Reported\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"anchor\",\"type\":\"bytes32\"}],\"name\":\"Resolved\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"black\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"white\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"entries\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"rated\",\"type\":\"bool\"}],\"name\":\"Settled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"indexed\":false,\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"lastSteps\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"}],\"indexed\":false,\"internalType\":\"structHistory\",\"name\":\"history\",\"type\":\"tuple\"}],\"name\":\"Submitted\",\"type\":\"event\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"acknowledge\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"last\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"approvals\",\"type\":\"tuple\"}],\"name\":\"agree\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"}],\"name\":\"claim\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"force\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"games\",\"outputs\":[{\"components\":[{\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"uint32\",\"name\":\"epoch\",\"type\":\"uint32\"},{\"internalType\":\"uint48\",\"name\":\"deadline\",\"type\":\"uint48\"},{\"internalType\":\"bool\",\"name\":\"acknowledged\",\"type\":\"bool\"},{\"internalType\":\"bool\",\"name\":\"rated\",\"type\":\"bool\"},{\"internalType\":\"uint16\",\"name\":\"anchorSeq\",\"type\":\"uint16\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"support\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"due\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"whiteMoved\",\"type\":\"bool\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"},{\"internalType\":\"uint48\",\"name\":\"startedAtMs\",\"type\":\"uint48\"},{\"internalType\":\"bytes32\",\"name\":\"anchor\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"candidate\",\"type\":\"bytes32\"}],\"internalType\":\"structGame\",\"name\":\"g\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"minResponseWindowS\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"\",\"type\":\"uint32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"}],\"name\":\"open\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"registry\",\"outputs\":[{\"internalType\":\"contractIRegistry\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"referee\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"seats\",\"type\":\"tuple\"}],\"name\":\"reopen\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"}],\"name\":\"replay\",\"outputs\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"state\",\"type\":\"tuple\"},{\"internalType\":\"uint256\",\"name\":\"support\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"earlier\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"earlierSignature\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"uint32\",\"name\":\"seq\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"forced\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"line\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"transcript\",\"type\":\"bytes32\"},{\"components\":[{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"stage\",\"type\":\"uint8\"},{\"internalType\":\"uint64\",\"name\":\"remainingMs\",\"type\":\"uint64\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"},{\"internalType\":\"uint16\",\"name\":\"quotaMs\",\"type\":\"uint16\"}],\"internalType\":\"structSeatClock\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"usedMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"startedAtMs\",\"type\":\"uint64\"}],\"internalType\":\"structClocks\",\"name\":\"clocks\",\"type\":\"tuple\"},{\"internalType\":\"uint8\",\"name\":\"winner\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"reason\",\"type\":\"uint8\"}],\"internalType\":\"structAttestation\",\"name\":\"later\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"laterSignature\",\"type\":\"bytes\"},{\"internalType\":\"bytes32\",\"name\":\"fork\",\"type\":\"bytes32\"},{\"internalType\":\"bytes\",\"name\":\"links\",\"type\":\"bytes\"}],\"internalType\":\"structEvidence\",\"name\":\"evidence\",\"type\":\"tuple\"}],\"name\":\"report\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms[]\",\"name\":\"list\",\"type\":\"tuple[]\"}],\"name\":\"resolve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"black\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"address\",\"name\":\"wallet\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"key\",\"type\":\"address\"}],\"internalType\":\"structPlayer\",\"name\":\"white\",\"type\":\"tuple\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint8\",\"name\":\"size\",\"type\":\"uint8\"},{\"internalType\":\"uint8\",\"name\":\"handicap\",\"type\":\"uint8\"},{\"internalType\":\"int16\",\"name\":\"komiHalves\",\"type\":\"int16\"}],\"internalType\":\"structBoard\",\"name\":\"board\",\"type\":\"tuple\"},{\"components\":[{\"components\":[{\"internalType\":\"uint32\",\"name\":\"timeMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"incrementMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"capMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"moves\",\"type\":\"uint16\"},{\"internalType\":\"uint8\",\"name\":\"periods\",\"type\":\"uint8\"}],\"internalType\":\"structStage[]\",\"name\":\"stages\",\"type\":\"tuple[]\"},{\"internalType\":\"uint32\",\"name\":\"delayMs\",\"type\":\"uint32\"},{\"internalType\":\"uint32\",\"name\":\"scoringMs\",\"type\":\"uint32\"},{\"internalType\":\"uint16\",\"name\":\"lagGainMs\",\"type\":\"uint16\"}],\"internalType\":\"structClock\",\"name\":\"clock\",\"type\":\"tuple\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"},{\"internalType\":\"uint32\",\"name\":\"responseWindowS\",\"type\":\"uint32\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"}],\"internalType\":\"structTerms\",\"name\":\"terms\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"matchmaker\",\"type\":\"bytes\"}],\"internalType\":\"structTermsSignatures\",\"name\":\"signatures\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"entries\",\"type\":\"bytes\"},{\"components\":[{\"internalType\":\"bytes\",\"name\":\"black\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"white\",\"type\":\"bytes\"}],\"internalType\":\"structSeatSignatures\",\"name\":\"lastSteps\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"attestation\",\"type\":\"bytes\"}],\"internalType\":\"structHistory\",\"name\":\"history\",\"type\":\"tuple\"},{\"internalType\":\"bytes\",\"name\":\"dispute\",\"type\":\"bytes\"}],\"name\":\"submit\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "1002724cb57257567eac9692c608014c77",
	Bin: "0x6101c08060405234610275576040816183c180380380916100208285610279565b8339810103126102755780516001600160a01b038116919082900361027557602001519063ffffffff821680830361027557604051610060604082610279565b600781526020810190665461636869616960c81b825260405191610085604084610279565b600183526020830191603160f81b835261009e8161029c565b610120526100ab8461029c565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261011460c082610279565b5190206080523060c0526040516122038082016001600160401b0381118382101761024557829161521a833903905ff0801561023a576101a0528015908115610268575b506102595760405190610fa48083016001600160401b0381118482101761024557602092849261741d843981520301905ff0801561023a576001600160a01b03166101605261018052604051614f129081610308823960805181614cab015260a05181614d62015260c05181614c7c015260e05181614cfa01526101005181614d200152610120518161085801526101405181610882015261016051818181610cbb01528181610ee101528181612691015261380f0152610180518181816103cd015281816120250152613b0201526101a0518181816120f00152613f3f0152f35b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b631b742d9d60e31b5f5260045ffd5b62093a809150115f610158565b5f80fd5b601f909101601f19168101906001600160401b0382119082101761024557604052565b601f8151116102c75760208151910151602082106102b8571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe608060405260033611610010575f80fd5b5f5f3560e01c80630bc331711461238e57806321faef051461228857806341bf605a14611ff857806349bf083914611aae5780634d4ef8751461141557806357033b3e1461117c57806374fcbf4d14610cdf5780637b10399914610c705780638306cfa21461095657806384b0196e146108205780639b3aa65814610700578063b76b902f146103f1578063f368778e146103925763f579f882146100b3575f80fd5b3461038f5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f57806101c06040516100f2816127ab565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a082015201526004358152600260205260408120604051610165816127ab565b8154600560ff8216101561036257906101e093600460ff84816101c0961685526002602086019763ffffffff8360081c16895265ffffffffffff8360281c166040880152838360581c1615156060880152838360601c161515608088015261ffff8360681c1660a088015263ffffffff8360781c1660c088015261ffff8360981c1660e0880152838360a81c16610100880152838360b01c161515610120880152838360b81c16610140880152838360c01c1661016088015265ffffffffffff8360c81c1661018088015260018101546101a0880152015486860152161480610356575b610342575b5061ffff60a08201511615610334575b63ffffffff60405193610272858451612e19565b5116602084015265ffffffffffff604082015116604084015260608101511515606084015260808101511515608084015261ffff60a08201511660a084015263ffffffff60c08201511660c084015261ffff60e08201511660e084015260ff61010082015116610100840152610120810151151561012084015260ff6101408201511661014084015260ff6101608201511661016084015265ffffffffffff610180820151166101808401526101a08101516101a084015201516101c0820152f35b6004356101a082015261025e565b81830180519190526101a08201525f61024e565b50828201511515610249565b6024847f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b80fd5b503461038f57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f57602060405163ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b503461038f5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f5760043567ffffffffffffffff81116106fc5761044190369060040161294f565b60243567ffffffffffffffff81116106f857610461903690600401612bbc565b9060443567ffffffffffffffff81116106f457610482903690600401612bbc565b61048d8592956133fb565b93909461049985613923565b6104a6818386888a613e7e565b9663ffffffff60208951015116600161ffff885460681c160161ffff81116106c75761ffff16148015906106bb575b61069357608088015161066b57610519848273ffffffffffffffffffffffffffffffffffffffff602089510151165b61051360608d5101518c614395565b90613936565b610523888761403f565b875160208101516080820151600189015587547fffffffffffffffffffffffffffffffffff0000ffffffffffffffffffffffffff1660689190911b6effff000000000000000000000000001617875560ff9060e001511615801594906106615761059b60045b63ffffffff60e08901511690896134c6565b86549063ffffffff60208b510151169260c08b01519185831161065d576106217f73fb84b36e81c52a7bb50ec86abc04c380ab9b15a186137ff0a9022b1039590f9665ffffffffffff968561062f968f9b01920390604051988863ffffffff8b9a60081c168a5260281c166020890152604088015260a0606088015260a08701916132db565b9184830360808601526132db565b0390a261063a578480f35b61065593519160ff60e08160c08601511694015116936135aa565b5f8080808480f35b8c80fd5b61059b6003610589565b610519848273ffffffffffffffffffffffffffffffffffffffff6020808a0151015116610504565b6004897f1982a01f000000000000000000000000000000000000000000000000000000008152fd5b5060e0880151156104d5565b60248b7f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b8480fd5b8280fd5b5080fd5b503461038f5760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f5760043567ffffffffffffffff81116106fc5761075090369060040161294f565b906024359167ffffffffffffffff83116106fc5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc84360301126106fc57610799816133fb565b805460ff169491929160058610156107f357856107c2576107bf94955060040192613ae4565b80f35b6024856107f1887f359011cc000000000000000000000000000000000000000000000000000000008352612e0b565bfd5b6024857f4e487b710000000000000000000000000000000000000000000000000000000081526021600452fd5b503461038f57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f576108fa9061087c7f00000000000000000000000000000000000000000000000000000000000000006149e5565b906108a67f00000000000000000000000000000000000000000000000000000000000000006149e5565b906020610908604051936108ba838661284b565b8385525f3681376040519687967f0f00000000000000000000000000000000000000000000000000000000000000885260e08589015260e0880190612dc8565b908682036040880152612dc8565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b82811061093f57505050500390f35b835185528695509381019392810192600101610930565b503461038f5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f5760043567ffffffffffffffff81116106fc576109a690369060040161294f565b60243567ffffffffffffffff81116106f8576109c6903690600401612bbc565b90916044359167ffffffffffffffff83116106f457826004019360407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8536030112610c6c57610a15836133fb565b949095610a2186613923565b63ffffffff865460081c1660018701546040519060208201927f285431fdeb5478d8ce21f7ea5db404713ecdd2968048e968c92ee8ed1eb5486a84528a60408401526060830152608082015260808152610a7c60a08261284b565b51902091604086019173ffffffffffffffffffffffffffffffffffffffff83511615155f14610c1557505051610ac8945073ffffffffffffffffffffffffffffffffffffffff16613936565b610ad3600182613437565b805463ffffffff8160081c169063ffffffff8214610b8057848015610bad57610b80577f0c738a5c375df3ef448d2297d0db186e5c5b30caaf829c02bfb59bc91dc3688e926020926affffffffffff000000000063ffffffff937fffffffffffffffffffffffffffffffffffffffff0000000000000000000000ff64ffffffff00600165ffffffffffff4216955b0160081b169116179160281b161781555460081c16604051908152a280f35b6024857f4e487b710000000000000000000000000000000000000000000000000000000081526011600452fd5b507f0c738a5c375df3ef448d2297d0db186e5c5b30caaf829c02bfb59bc91dc3688e926020926affffffffffff000000000063ffffffff937fffffffffffffffffffffffffffffffffffffffff0000000000000000000000ff64ffffffff0060015f95610b61565b91509250819350602473ffffffffffffffffffffffffffffffffffffffff60208088610c5a610c52978584610c679d51015116610c528980613319565b929091613936565b0151015116930190613319565b610ac8565b8580fd5b503461038f57807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261038f57602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610f6e5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610f6e5760043567ffffffffffffffff8111610f6e57610d2f90369060040161294f565b60243567ffffffffffffffff8111610f6e5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8236030112610f6e5760443567ffffffffffffffff8111610f6e5780600401926105807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8336030112610f6e57610e6f610544610dd293610dc4846133fb565b959096600401858789613ae4565b610ddc3688612cbc565b610dea366102a48401612cbc565b610e636040870199610e2573ffffffffffffffffffffffffffffffffffffffff8c5116610e1686613d3c565b90610c52610284890185613319565b610e5873ffffffffffffffffffffffffffffffffffffffff8c5116610e4985613d3c565b90610c52610524890185613319565b610564850190613319565b94909301359188614229565b156111545773ffffffffffffffffffffffffffffffffffffffff845116837f70a2e0d68dd08dce9beb52455e8402ac79bbc291e66341ea276c2f6088654c045f80a360ff825416600581101561112757600403610f72575b505073ffffffffffffffffffffffffffffffffffffffff807f000000000000000000000000000000000000000000000000000000000000000016925116823b15610f6e5760445f928360405195869485937f288ae3ba000000000000000000000000000000000000000000000000000000008552600485015260248401525af18015610f6357610f55575080f35b610f6191505f9061284b565b005b6040513d5f823e3d90fd5b5f80fd5b5f6002830155610f818261346e565b8265ffffffffffff835460c81c1680155f146110fe57507fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce60a065ffffffffffff60c0850151165b85547fff000000000000ffffffffffffffffffffffffffffffffffffffffffffffffff1660c882901b7effffffffffff00000000000000000000000000000000000000000000000000161786557fffffffffffffffffffffffffffffffffffffff00ffffffffffffffffffffffff865416865578830000000000000000000000000000000000000000000000007fffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffff8754161786557fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff865416865565ffffffffffff63ffffffff73ffffffffffffffffffffffffffffffffffffffff602081895151169801515116975460781c1691604051925f84526083602085015260408401521660608201525f6080820152a45f80610ec7565b60a07fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce91610fc9565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b7ff6956d99000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610f6e5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610f6e5760043567ffffffffffffffff8111610f6e5736602382011215610f6e5780600401356111d681612902565b916111e4604051938461284b565b8183526024602084019260051b82010190368211610f6e5760248101925b8284106113e557845f5b8151811015610f615761122861122282846133ba565b516133fb565b80929192549060ff821693600585101561112757600260019514806113d0575b611256575b5050500161120c565b61126084876133ba565b5160028301805484547fffffffffffffffffffffffffffffffffff0000ffffffffffffffffffffffffff1660109690961c6effff000000000000000000000000001695909517845592805460ff8160c01c16948515806113c2575b806113b4575b6113ab575b60ff861615801592906113715750506112de8261346e565b837fb58d1c5eaec51a0167b2d5e5580153ea803cfc90b7e71fcb855ff0c6622ccf0960a08454986040519063ffffffff8b60081c1682526113256020830160ff8d16612e19565b65ffffffffffff8b60281c16604083015263ffffffff8b60781c1660608301526080820152a2611357575b505061124d565b60ff6113679560b81c16926135aa565b8380808080611350565b5f60ff9255878a85015560581c165f146113a15761139c885b63ffffffff60e08601511690846134c6565b6112de565b61139c600361138a565b608395506112c6565b5060ff8260b01c16156112c1565b5060ff8260581c16156112bb565b5065ffffffffffff8360281c16421015611248565b833567ffffffffffffffff8111610f6e5760209161140a83926024369187010161294f565b815201930192611202565b34610f6e5760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610f6e5760043567ffffffffffffffff8111610f6e5761146490369060040161294f565b6024359067ffffffffffffffff8211610f6e5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8336030112610f6e5760443567ffffffffffffffff8111610f6e57806004018136039260607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc850112610f6e576064359067ffffffffffffffff8211610f6e5761150b611524923690600401612bbc565b6115168392936133fb565b94909860040183868b613ae4565b83549260ff84169360058510156111275760018503611aa0575b611556868b8661154e8b80613319565b939092613e7e565b9484898c6101008901516101208a0151908c81611a58575b505080611a0a575b5050506040019073ffffffffffffffffffffffffffffffffffffffff8251161515806119f7575b61198c575b60021415905061178557505050506115d36020820151825163ffffffff602060ff60e0840151169201511691614014565b6115f7835463ffffffff8160781c169061ffff60ff8260c01c169160981c16614014565b101561175d576080905b61160b818461403f565b5101516002820155549165ffffffffffff6040519363ffffffff8160081c16855260281c16602084015260606040840152611659611649838061336a565b60608087015260c08601916132db565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffbd60248201359501851215610f6e576117288493604461172061175895857f8f7b9d582bc5cff793bde33aca1e8a6f123f0c01888964bb2d0fca67101347d09a0190611712600483017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa08b84030160808c0152602461170a6116fc838061336a565b6040875260408701916132db565b94019061336a565b9160208185039101526132db565b93019061336a565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa08584030160a08601526132db565b0390a2005b7f76b21a8a000000000000000000000000000000000000000000000000000000005f5260045ffd5b60ff60e0865101511615611853575b50505060e0015163ffffffff16906117ad600284613437565b82549163ffffffff8360081c169063ffffffff8214611826574201804211611826576080937fffffffffffffffffffffffffffffffffffffffff0000000000000000000000ff64ffffffff00600165ffffffffffff6affffffffffff00000000009516950160081b169116179160281b16178355611601565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b63ffffffff9060081c169160405160208101907f0ac9d8eec7a8d7b20410b1f4cbd83903c23c01697f34116608e0da3f2c73657b82528b6040820152846060820152606081526118a460808261284b565b51902091611913828273ffffffffffffffffffffffffffffffffffffffff6020895101511661190d876118d5614c65565b604291604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b90614a3c565b159283611954575b505050611929578080611794565b7f1d702c4c000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b611983935061190d73ffffffffffffffffffffffffffffffffffffffff602080890151015116916118d5614c65565b1589808061191b565b60e08701516119cf576119ca8a73ffffffffffffffffffffffffffffffffffffffff6002945116610c5260446119c28c51613d3c565b93018d613319565b6115a2565b7f4a3aad74000000000000000000000000000000000000000000000000000000005f5260045ffd5b5060808751015160a0880151141561159d565b611a456024611a3d610c529373ffffffffffffffffffffffffffffffffffffffff602080611a4f9a015101511695614395565b94018d613fe1565b6020810190613319565b84898c8e611576565b611a9991610c52611a93611a8873ffffffffffffffffffffffffffffffffffffffff60208b510151169388614395565b936024890190613fe1565b80613319565b8f8c61156e565b611aa9866138d5565b61153e565b34610f6e576103007ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610f6e5760043567ffffffffffffffff8111610f6e57611afe90369060040161294f565b60243567ffffffffffffffff8111610f6e5760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8236030112610f6e576102807fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffbc360112610f6e57604051611b7381612811565b60443581526064359263ffffffff84168403610f6e576020820193845260843563ffffffff81168103610f6e5760408301526060820160a435815260c43560808401526101a07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1c360112610f6e5760405194611bee866127f5565b611bf93660e4612c58565b8652611c0736610184612c58565b60208701526102243567ffffffffffffffff81168103610f6e5760408701526102443567ffffffffffffffff81168103610f6e5760608701526102643567ffffffffffffffff81168103610f6e57608087015260a08401958652610284359360ff85168503610f6e5760c081019485526102a4359460ff86168603610f6e5760e082019586526102c43567ffffffffffffffff8111610f6e57611cae903690600401612bbc565b6102e4999199359467ffffffffffffffff8611610f6e57856004019660407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8836030112610f6e578897611d11611d048a6133fb565b9a8b829f60040192613ae4565b60ff8954169060058210156111275760048214611fcc578c885114801590611fbe575b8015611faa575b611f8257610f619d60ff998c6002958f8b908e809e819073ffffffffffffffffffffffffffffffffffffffff60408801511680159e8f159a8b611f6d575b505050519451935116915116906040519260208401947f1e5e0fe2f14ddbae52715c5933f3f822b09c9a2f8f9466121cb9be8255c53ab5865260408501526060840152608083015260a082015260a08152611dd560c08261284b565b519020928881611f5f575b611f30575b8890611f23575b611eeb575b5050505014611ee0575b8115611ed05750611e4b5f5b87547fffffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffff1660789190911b72ffffffff00000000000000000000000000000016178755565b15611eba5750611ea65f5b85547fff000000000000ffffffffffffffffffffffffffffffffffffffffffffffffff1660c89190911b7effffffffffff0000000000000000000000000000000000000000000000000016178555565b611eaf8461346e565b5116935116936135aa565b65ffffffffffff6080611ea69251015116611e56565b63ffffffff611e4b915116611e07565b5f6002880155611dfb565b611f1a93602473ffffffffffffffffffffffffffffffffffffffff602080610c52950151015116930190613319565b8d80808c611df1565b50858b8b51161415611dec565b611f5a8473ffffffffffffffffffffffffffffffffffffffff60208551015116610c528880613319565b611de5565b5060018c8c51161415611de0565b611f7a9261051385613d3c565b5f8080611d79565b7f1459c1a8000000000000000000000000000000000000000000000000000000005f5260045ffd5b50611fb860ff8d5116613d04565b15611d3b565b50600260ff88511611611d34565b7f359011cc000000000000000000000000000000000000000000000000000000005f526004805260245ffd5b34610f6e576120d16103a061209c61200f36612bea565b61201a959195612e50565b5061204b63ffffffff7f00000000000000000000000000000000000000000000000000000000000000001684613998565b61205f61205784614807565b6118d5614c65565b9060405196879586957fb50ebe3a00000000000000000000000000000000000000000000000000000000875260806004880152608487019061310e565b9260248601527ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8584030160448601526132db565b5f6064830152038173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa8015610f63576102a0915f91612259575b506020815191015160ff60e0604051938051855263ffffffff602082015116602086015263ffffffff6040820151166040860152606081015160608601526080810151608086015267ffffffffffffffff608060a08301516121c760a08901825161ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b61221860208201516101408a019061ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b826040820151166101e0890152826060820151166102008901520151166102208601528260c082015116610240860152015116610260830152610280820152f35b61227b91506103a03d8111612281575b612273818361284b565b810190612f74565b82612123565b503d612269565b34610f6e576123777fe1f423157b8c962aa22f54ea13f5d8335f73f6f0cf27c5308edb0d57bd950992602060406b0100000000000000000000007fffffffffffffffffffffffffffffffffffffffff00ffffffffffffffffffffff6122ec36612bea565b73ffffffffffffffffffffffffffffffffffffffff61230d849a93946133fb565b97909a612319896138d5565b01511692865493604051898101907f84d960f9eeae1c299d4f8a038335812aeb700ded544fce18f49710c4d3be0d7282528c604082015263ffffffff8760081c1660608201526060815261236e60808261284b565b51902090613936565b161780915563ffffffff6040519160081c168152a2005b34610f6e5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610f6e5760043567ffffffffffffffff8111610f6e576123dd90369060040161294f565b6123e6816133fb565b919060ff8354166005811015611127576003810361277a575065ffffffffffff835460281c1680421061274f575061241d8361346e565b825460a81c60ff166127485760025b6060830173ffffffffffffffffffffffffffffffffffffffff815116151590816125e8575b507fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce9160a09165ffffffffffff875460c81c1680155f146125da575065ffffffffffff8060c088015116915b88547fff000000000000ffffffffffffffffffffffffffffffffffffffffffffffffff1660c884901b7effffffffffff000000000000000000000000000000000000000000000000001617895588547fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff7fffffffffffffff00ffffffffffffffffffffff00ffffffffffffffffffffffff909116911515606081901b6cff00000000000000000000000016929092177882000000000000000000000000000000000000000000000000171660b885901b77ff0000000000000000000000000000000000000000000000161789559163ffffffff73ffffffffffffffffffffffffffffffffffffffff6020818b5151169a01515116995460781c1660ff604051951685526082602086015260408501521660608301526080820152a4005b65ffffffffffff909161249d565b73ffffffffffffffffffffffffffffffffffffffff9150511673ffffffffffffffffffffffffffffffffffffffff60408501511661262960a08601516143db565b67ffffffffffffffff60c08701511691604051937fed9916be000000000000000000000000000000000000000000000000000000008552600485015260248401526044830152606482015260208160848173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa908115610f63575f916126e8575b507fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce612451565b90506020813d602011612740575b816127036020938361284b565b81010312610f6e577fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce9161273860a092612f67565b9150916126c1565b3d91506126f6565b600161242c565b7fb8e463bc000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6127a6907f359011cc000000000000000000000000000000000000000000000000000000005f52612e0b565b60245ffd5b6101e0810190811067ffffffffffffffff8211176127c857604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60a0810190811067ffffffffffffffff8211176127c857604052565b610100810190811067ffffffffffffffff8211176127c857604052565b610140810190811067ffffffffffffffff8211176127c857604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176127c857604052565b359073ffffffffffffffffffffffffffffffffffffffff82168203610f6e57565b9190826040910312610f6e576040516040810181811067ffffffffffffffff8211176127c85760405260206128ef8183956128e78161288c565b85520161288c565b910152565b359060ff82168203610f6e57565b67ffffffffffffffff81116127c85760051b60200190565b359063ffffffff82168203610f6e57565b359061ffff82168203610f6e57565b359067ffffffffffffffff82168203610f6e57565b9190828103926101a08412610f6e5760405191610120830183811067ffffffffffffffff8211176127c85760405260607fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff4084966129ac84866128ad565b86526129bb84604087016128ad565b60208701526129cc6080860161288c565b60408701526129dd60a0860161288c565b838701520112610f6e576040516060810181811067ffffffffffffffff8211176127c857604052612a1060c084016128f4565b8152612a1e60e084016128f4565b60208201526101008301358060010b8103610f6e576040820152608084015261012082013567ffffffffffffffff8111610f6e578201608081830312610f6e57604051916080830183811067ffffffffffffffff8211176127c857604052813567ffffffffffffffff8111610f6e57820181601f82011215610f6e57803590612aa682612902565b92612ab4604051948561284b565b828452602060a0818601940283010191818311610f6e57602001925b828410612b49575050505091612b1460606101009593610180958452612af86020820161291a565b6020850152612b096040820161291a565b60408501520161292b565b606082015260a0850152612b2b610140820161293a565b60c0850152612b3d610160820161291a565b60e08501520135910152565b60a084830312610f6e57602060a091604051612b64816127f5565b612b6d8761291a565b8152612b7a83880161291a565b83820152612b8a6040880161291a565b6040820152612b9b6060880161292b565b6060820152612bac608088016128f4565b6080820152815201930192612ad0565b9181601f84011215610f6e5782359167ffffffffffffffff8311610f6e5760208381860195010111610f6e57565b9060407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc830112610f6e5760043567ffffffffffffffff8111610f6e5782612c349160040161294f565b916024359067ffffffffffffffff8211610f6e57612c5491600401612bbc565b9091565b91908260a0910312610f6e57604051612c70816127f5565b60806128ef818395612c81816128f4565b8552612c8f6020820161293a565b6020860152612ca06040820161292b565b6040860152612cb1606082016128f4565b60608601520161292b565b80820392916102808412610f6e5760405191612cd783612811565b6101a07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60849683358652612d0d6020850161291a565b6020870152612d1e6040850161291a565b604087015260608401356060870152608084013560808701520112610f6e576102606128ef9160e093612d7060405191612d57836127f5565b612d648160a08601612c58565b83526101408401612c58565b6020820152612d826101e0830161293a565b6040820152612d94610200830161293a565b6060820152612da6610220830161293a565b608082015260a0860152612dbd61024082016128f4565b60c0860152016128f4565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b600581101561112757600452565b9060058210156111275752565b60405190612e33826127f5565b5f6080838281528260208201528260408201528260608201520152565b60405190612e5d82612811565b5f60e083828152826020820152826040820152826060820152826080820152604051612e88816127f5565b612e90612e26565b8152612e9a612e26565b602082015283604082015283606082015283608082015260a08201528260c08201520152565b519063ffffffff82168203610f6e57565b519060ff82168203610f6e57565b519067ffffffffffffffff82168203610f6e57565b519061ffff82168203610f6e57565b91908260a0910312610f6e57604051612f1b816127f5565b60806128ef818395612f2c81612ed1565b8552612f3a60208201612edf565b6020860152612f4b60408201612ef4565b6040860152612f5c60608201612ed1565b606086015201612ef4565b51908115158203610f6e57565b90818103916103a08312610f6e5760405192612f8f8461282e565b6102808112610f6e576101a07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff6060405192612fc984612811565b84518452612fd960208601612ec0565b6020850152612fea60408601612ec0565b604085015260608501516060850152608085015160808501520112610f6e57610380926130366040519161301d836127f5565b61302a8160a08701612f03565b83526101408501612f03565b60208201526130486101e08401612edf565b604082015261305a6102008401612edf565b606082015261306c6102208401612edf565b608082015260a08201526130836102408301612ed1565b60c08201526130956102608301612ed1565b60e0820152835261028081015160208401526102a081015160408401526130bf6102c08201612f67565b60608401526102e0810151608084015261030081015160a084015261032081015160c08401526130f26103408201612f67565b60e0840152610360810151610100840152015161012082015290565b9061313c81835173ffffffffffffffffffffffffffffffffffffffff60208092828151168552015116910152565b602082810151805173ffffffffffffffffffffffffffffffffffffffff908116604085015291015116606082015273ffffffffffffffffffffffffffffffffffffffff604083015116608082015273ffffffffffffffffffffffffffffffffffffffff60608301511660a08201526131d9608083015160c08301906040809160ff815116845260ff6020820151166020850152015160010b910152565b60a0820151916101a061012083015261022082019280519360806101a08501528451809152602061024085019501905f5b81811061327a575050506101809161ffff60608363ffffffff6020610100960151166101c088015263ffffffff6040820151166101e088015201511661020085015267ffffffffffffffff60c08201511661014085015263ffffffff60e082015116610160850152015191015290565b909195602060a0826132d06001948b5160ff6080809263ffffffff815116855263ffffffff602082015116602086015263ffffffff604082015116604086015261ffff6060820151166060860152015116910152565b01970192910161320a565b601f82602094937fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe093818652868601375f8582860101520116010190565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301821215610f6e570180359067ffffffffffffffff8211610f6e57602001918136038313610f6e57565b90357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe182360301811215610f6e57016020813591019167ffffffffffffffff8211610f6e578136038313610f6e57565b80518210156133ce5760209160051b010190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b61205761340791614807565b90815f52600260205260405f2090565b5460ff1690600581101561112757600582101561112757810361277a5750565b9060058110156111275760ff7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff008354169116179055565b613479600482613437565b805463ffffffff8160081c1663ffffffff81146118265764ffffffff0060017fffffffffffffffffffffffffffffffffffffffff0000000000000000000000ff920160081b169116179055565b916134d18284613437565b82549063ffffffff8260081c169263ffffffff8414611826576005811015611127576002811490811561359f575b501561356157420190814211611826577fffffffffffffffffffffffffffffffffffffffff0000000000000000000000ff64ffffffff00600165ffffffffffff6affffffffffff00000000009516955b0160081b169116179160281b16179055565b506affffffffffff0000000000907fffffffffffffffffffffffffffffffffffffffff0000000000000000000000ff64ffffffff0060015f9561354f565b60039150145f6134ff565b919293909360ff8216916083831415806138b2575b80613762575b9065ffffffffffff60a093927fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce95828a5460c81c1680155f1461375857506136c48360c08b015116925b8b547fff000000000000ffffffffffffffffffffffffffffffffffffffffffffffffff1660c885901b7effffffffffff0000000000000000000000000000000000000000000000000016178c558b547fffffffffffffff00ffffffffffffffffffffff00ffffffffffffffffffffffff16901515606081901b6cff000000000000000000000000169190911760c09690961b78ff00000000000000000000000000000000000000000000000016959095178b55565b89547fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff1660b886901b77ff000000000000000000000000000000000000000000000016178a5563ffffffff73ffffffffffffffffffffffffffffffffffffffff6020818c5151169b015151169a5460781c169060ff60405196168652602086015260408501521660608301526080820152a4565b6136c4909261360f565b5073ffffffffffffffffffffffffffffffffffffffff6060860151169273ffffffffffffffffffffffffffffffffffffffff6040870151166137a760a08801516143db565b67ffffffffffffffff60c08901511691604051967fed9916be000000000000000000000000000000000000000000000000000000008852600488015260248701526044860152606485015260208460848173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa938415610f63575f94613846575b50926135c5565b935091906020843d6020116138aa575b816138636020938361284b565b81010312610f6e5765ffffffffffff60a09361389f7fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce96612f67565b95509192935061383f565b3d9150613856565b5073ffffffffffffffffffffffffffffffffffffffff60608601511615156135bf565b65ffffffffffff906138e8600282613417565b5460281c16804210156138f85750565b7f5c32bb46000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b65ffffffffffff906138e8600382613417565b92909161394861394e936118d5614c65565b84614a3c565b156139565750565b73ffffffffffffffffffffffffffffffffffffffff907f9a7d38d9000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b6139a1816145be565b15613abc576139b360808201516146d4565b15613a94576139e360a082015173ffffffffffffffffffffffffffffffffffffffff60408401511615159061474d565b15613a6c57660100000000000067ffffffffffffffff60c0830151161091821592613a58575b508115613a40575b50613a1857565b7fdba16ce8000000000000000000000000000000000000000000000000000000005f5260045ffd5b62093a80915060e063ffffffff91015116115f613a11565b60e082015163ffffffff161091505f613a09565b7f28e86469000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f09ed60d9000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fb6e500fe000000000000000000000000000000000000000000000000000000005f5260045ffd5b929060ff815416600581101561112757613cfe57613b2863ffffffff7f00000000000000000000000000000000000000000000000000000000000000001684613998565b613b578473ffffffffffffffffffffffffffffffffffffffff85515116613b4f8580613319565b929091614d88565b73ffffffffffffffffffffffffffffffffffffffff6020840151511690613b87856020850193613b4f8587613319565b6060840173ffffffffffffffffffffffffffffffffffffffff81511686811580613ce8575b159182613cc6575b5050613c835750613c29927f53dc5c5c621590591566f0610564163630ec29fd6d07de37873658120ee7cb8d9492613c7e9260017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00825416179055613c70613c6560405196879660408852604088019061310e565b928684036020880152613c57613c50613c42878061336a565b6060885260608801916132db565b918661336a565b9085830360208701526132db565b92604081019061336a565b9160408185039101526132db565b0390a2565b73ffffffffffffffffffffffffffffffffffffffff9051167f9a7d38d9000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b613ce09250613cd86040880188613319565b929091614a3c565b15865f613bb4565b50613cf66040870187613319565b905015613bac565b50505050565b60ff16608081148015613d32575b613d2c578015159081613d23575090565b60039150111590565b50600190565b5060818114613d12565b60a08101613d4b815151614960565b90613d5a602082510151614960565b905167ffffffffffffffff6040820151169067ffffffffffffffff60808160608401511692015116916040519360208501957f1719f38ca2e499b62d3726ab71ee1557e3a2a85652f369208893f74863e24a4a875260408601526060850152608084015260a083015260c082015260c08152613dd760e08261284b565b5190209080519163ffffffff6020830151169163ffffffff60408201511691606082015160808301519060ff60e08160c08701511695015116946040519660208801987f837e91428351c40c4075ee7cd2da0f60e1e74177cd893069bf45ce46a29a45da8a5260408901526060880152608087015260a086015260c085015260e08401526101008301526101208201526101208152613e786101408261284b565b51902090565b6103a09192613f2061209c929796975f610120604051613e9d8161282e565b613ea5612e50565b81528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152015261ffff865460681c169860405197889586957fb50ebe3a00000000000000000000000000000000000000000000000000000000875260806004880152608487019061310e565b876064830152038173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa918215610f63575f92613fc0575b50819315159182613fab575b5050613f8357565b7f53957e4f000000000000000000000000000000000000000000000000000000005f5260045ffd5b600191925060a0015191015414155f80613f7b565b613fda9192506103a03d811161228157612273818361284b565b905f613f6f565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc181360301821215610f6e570190565b9060ff1661402e5764ffffffffff5f5b169060401b171790565b64ffffffffff640100000000614024565b65ffffffffffff608060a0614227948051906140a463ffffffff60208401511687907fffffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffff72ffffffff00000000000000000000000000000083549260781b169116179055565b60208101519086547fffffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffff74ffff0000000000000000000000000000000000000076ff00000000000000000000000000000000000000000000606075ff000000000000000000000000000000000000000000604087015160a81b16950151151560b01b169460981b169116171717855561418760ff60c08301511686907fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff77ff000000000000000000000000000000000000000000000083549260b81b169116179055565b60e081015185547fffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffff1660c09190911b78ff000000000000000000000000000000000000000000000000161785550151015182547fff000000000000ffffffffffffffffffffffffffffffffffffffffffffffffff16911660c81b7effffffffffff0000000000000000000000000000000000000000000000000016179055565b565b939291938082511490811591614389575b50801561436b575b61436257602081019063ffffffff82511691602086019263ffffffff845116146143435763ffffffff8091511692511690818311908115614335575b5061432b570363ffffffff81116118265763ffffffff16806033029060338204036118265784036143235792805b6142ba575050608001511490565b909281603311610f6e576040516020810191825260338560408301375f6073820152605381526142eb60738261284b565b5190209281603311610f6e57603301907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffcd01806142ac565b505050505f90565b5050505050505f90565b60809150015183145f61427e565b5091505061435d9293506143579150613d3c565b91613d3c565b141590565b50505050505f90565b5063ffffffff60408201511663ffffffff6040860151161415614242565b9050845114155f61423a565b906040519060208201927fa6812f2a0305804bc6fc1cc2a550458aff70bae8d17284daaaa398287051f37e84526040830152606082015260608152613e7860808261284b565b908151516144016143eb82612902565b916143f9604051938461284b565b808352612902565b917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06020830193013684375f5b82518110156144e2578061444560019287516133ba565b516040516144bf60208201927fb2bb4c079d6e9d99497540d7752e284a99599e1e97254eea506166b6858367e08452604083019060ff6080809263ffffffff815116855263ffffffff602082015116602086015263ffffffff604082015116604086015261ffff6060820151166060860152015116910152565b60c081526144ce60e08261284b565b5190206144db82866133ba565b520161442e565b509291604051908160208101918294519290925f5b8181106145a55750506145319250037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261284b565b5190209063ffffffff6020820151169061ffff606063ffffffff60408401511692015116906040519260208401947f285c28c483295b2037642f50d4187b1e01960dfea55fac57fed202daf539bbb8865260408501526060840152608083015260a082015260a08152613e7860c08261284b565b84518352602094850194869450909201916001016144f7565b80519073ffffffffffffffffffffffffffffffffffffffff8251169160208201519273ffffffffffffffffffffffffffffffffffffffff845116148015614697575b6146815761460d81614a7e565b8015614688575b6146815773ffffffffffffffffffffffffffffffffffffffff60408301511691821561465f57508161464591614ac2565b15918261465157505090565b61465b9250614ac2565b1590565b6060015173ffffffffffffffffffffffffffffffffffffffff16159392505050565b5050505f90565b5061469283614a7e565b614614565b5073ffffffffffffffffffffffffffffffffffffffff60208201511673ffffffffffffffffffffffffffffffffffffffff60208501511614614600565b805160ff8116600581108015614743575b8015614732575b8015614721575b614681576101fe60409260011b160291015160010b9081815f031315918261471a57505090565b1315919050565b50600960ff602085015116116146f3565b50600160ff602085015116146146ec565b50601381116146e5565b9081515190600882119182156147ed575b50506147e8575f5b815180518210156147975761477e82614784926133ba565b51614b0d565b1561479157600101614766565b50505f90565b5050639a7ec80063ffffffff602083015116111590816147ce575b816147bb575090565b6103e89150606061ffff91015116111590565b9050639a7ec80063ffffffff6040830151161115906147b2565b505f90565b909150816147fe575b505f8061475e565b9050155f6147f6565b6148118151614bfc565b9061481f6020820151614bfc565b9073ffffffffffffffffffffffffffffffffffffffff6040820151169073ffffffffffffffffffffffffffffffffffffffff60608201511660808201516040516148b160208201927fc7551a1cddca21523a95902393b00e606c628eddf90587e3e7e440f8c90eef8f845260408301906040809160ff815116845260ff6020820151166020850152015160010b910152565b608081526148c060a08261284b565b5190206148d060a08401516143db565b9067ffffffffffffffff60c0850151169261010063ffffffff60e087015116950151956040519760208901997f1f0c36e0a6a12b01de2bc170c4ff0907ad6b9906d46ff396504007e4673e67be8b5260408a01526060890152608088015260a087015260c086015260e08501526101008401526101208301526101408201526101408152613e786101608261284b565b6040516149d660208201927fde6dd2bbaffd756cd9faed185d4227d3790812549183e735cffa9d6a1993a42f8452604083019061ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b60c08152613e7860e08261284b565b60ff811690601f8211614a145760405191614a0160408461284b565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b929091614a4892614e42565b50600481101561112757159182614a5e57505090565b73ffffffffffffffffffffffffffffffffffffffff919250811691161490565b73ffffffffffffffffffffffffffffffffffffffff81511615908115614aa2575090565b73ffffffffffffffffffffffffffffffffffffffff915060200151161590565b9073ffffffffffffffffffffffffffffffffffffffff808351169116809114918215614aed57505090565b6020015173ffffffffffffffffffffffffffffffffffffffff1614919050565b63ffffffff81511690639a7ec80082118015614be5575b8015614bce575b6147915761ffff60608201511615614b895760ff60808201511615159182614b76575b82614b5857505090565b1580159250614b65575090565b63ffffffff91506020015116151590565b604082015163ffffffff16159250614b4e565b9060ff608083015116159182614bc4575b82614ba457505090565b6040015163ffffffff16801592508215614bbd57505090565b1015905090565b8115159250614b9a565b50639a7ec80063ffffffff60408301511611614b2b565b50639a7ec80063ffffffff60208301511611614b24565b604051614c5660208201927f6cc0e1067641b9084553a1ef963de927cb1dd41628226f6a721e14d0b200fc4d8452604083019073ffffffffffffffffffffffffffffffffffffffff60208092828151168552015116910152565b60608152613e7860808261284b565b73ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016301480614d5f575b15614ccd577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a08152613e7860c08261284b565b507f00000000000000000000000000000000000000000000000000000000000000004614614ca4565b9290614d9682848387614a3c565b613cfe5760647fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f845f95602097604051967f1626ba7e000000000000000000000000000000000000000000000000000000008852600488015260406024880152816044880152858701378584828701015201160190845afa7f1626ba7e000000000000000000000000000000000000000000000000000000005f5114601f3d111616156139565750565b9060418303614e6c57614e659250602081013591604082359201355f1a90614e76565b9192909190565b50505f9160029190565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411614efa579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610f63575f5173ffffffffffffffffffffffffffffffffffffffff811615614ef057905f905f90565b505f906001905f90565b5050505f916003919056fea164736f6c6343000827000a608080604052346015576121e9908161001a8239f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c63b50ebe3a14610023575f80fd5b346105f55760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126105f55767ffffffffffffffff600435116105f55760043536036101a07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8201126105f5576044359067ffffffffffffffff82116105f557366023830112156105f55767ffffffffffffffff8260040135116105f5573660248360040135840101116105f5576102c060408190525f6101c08181526101e082905261020082905261022082905261024091909152906101068161090f565b61010e61096c565b815261011861096c565b60208201525f60408201525f60608201525f608082015260a08201525f60c08201525f60e08201526080525f6020608001525f6040608001525f6060608001525f60808001525f60a0608001525f60c0608001525f60e0608001525f610100608001525f61012060800152610800604051116108e05761090060ff6101a160c4600435016109b0565b16808252610920906101b390806109be565b815261094060ff6101c860e4600435016109b0565b1690526109609051806003029060038204036108275780825291519160036004860135049081116108cb57600291505b80821c010160051b806110005261af800160405261021e368460040135602486016111ae565b60208151910120905f9060146001820102915b818110610873575050506a010000000000000000000361124052611020526101c061102020611000518160051b0661af8001526084600435013573ffffffffffffffffffffffffffffffffffffffff81168091036105f557610618575b50602435610e0052610e20906024358252610ec0600281526102b7826004013560248401610996565b916102c86064358460248401610d53565b93610e60916064358351146105f9575b506102f2610e80948551965f610ee0525f610f00526109f1565b5063ffffffff6080519251166020830152602435825251610e0051608083015260608201526101046004350135908160010b8092036105f55760ff61033860a093610f1b565b81610840511660e08401521660c0820152610ac0516105e3575b01518051610ba05160ff9081168252610b205167ffffffffffffffff166020830152610b405161ffff9081166040840152610b60519091166060830152610b8051166080909101526103e8610c4060208301519061ffff606060809260ff8482015116855267ffffffffffffffff815116602086015282602082015116604086015260ff60408201511682860152015116910152565b610a205167ffffffffffffffff9081166040830152610a005181166060830152610a405116608090910152610ea05190516101005260a0526108005161042c611191565b151560606080015260406080015251141560e060800152610ee05161010060800152610f0051610120608001526103a060405160ff60e06080518051845263ffffffff602082015116602085015263ffffffff6040820151166040850152606081015160608501526080810151608085015267ffffffffffffffff608060a08301516104fa60a08801825161ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b61054b602082015161014089019061ffff6080809260ff815116855267ffffffffffffffff602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b604081015183166101e08801526060810151831661020088015201511661022085015260c081810151841661024086015291015190911661026083015260a051610280830152516102a082015260e05115156102c0820152610100516102e08201526101205161030082015261014051610320820152610160511515610340820152610180516103608201526101a051610380820152f35b63ffffffff8451166040820152610352565b5f80fd5b61060a6024610e00519201876109a3565b61014052610120525f6102d8565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7d610124600435013592018212156105f55760048281350101357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe17ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc8460043501360301018112156105f5576004908382350101019167ffffffffffffffff8335116105f55760a0833502360360208401136105f55760208301610ae09081529235610ac05263ffffffff6106f460043583016024016109d1565b16610a6052610a8063ffffffff61071160448460043501016109d1565b16905261ffff61072a6064610aa09360043501016109e2565b168152610b209283610b0052835b610c4081116108685761ffff6107ec606084515f608086015263ffffffff61075f826109d1565b1685525f602086015260ff610776608083016109b0565b16604086015263ffffffff61078a826109d1565b1660a086015263ffffffff6107a1602083016109d1565b1660c08601526040810163ffffffff6107b9826109d1565b1661085457507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff5b60e0860152016109e2565b16610100820152825180600302906003820403610827576060820152610c4085810311610827576108229085610c400390610996565b610738565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b61086263ffffffff916109d1565b166107e1565b50505090505f61028e565b8061087f600192611212565b61088a818501611212565b6108c5836014848401026108bf7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8201611212565b01611212565b01610231565b505160018101809111610827576002906101f8565bfe5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60a0810190811067ffffffffffffffff8211176108e257604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176108e257604052565b604051906109798261090f565b5f6080838281528260208201528260408201528260608201520152565b9190820180921161082757565b9190820391821161082757565b3560ff811681036105f55790565b8181029291811591840414171561082757565b3563ffffffff811681036105f55790565b3561ffff811681036105f55790565b905b8082036109fe575090565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff610e605114610d4e57803590603160108360f81c1714610c8957610a4491506112f7565b9190818311610c615761084051610c39578060f81c90600782109165ffffffffffff8260b81c1680155f14610b175750508115610aef57610abb915f610a0052610e80600181510190525b610a9882611a5b565b610ace575b610ac057610e40526053610e0020610e0052610e6060018151019052565b6109f3565b610ac981611b34565b610d16565b6001610800511861080052610ac05115610a9d57610aea61186f565b610a9d565b7f5f74c5af000000000000000000000000000000000000000000000000000000005f5260045ffd5b610ac05115610aef57610a0051610c085780610a40805115610c00575b5050610a00525b610b55610b4f61082051610a8051906109be565b836115e1565b8080610bf5575b610bcd57159081610bc2575b50610b9a57610abb918080610b8b575b15610a8f57610b868261164d565b610a8f565b50610800516001831614610b78565b7fcaf522bc000000000000000000000000000000000000000000000000000000005f5260045ffd5b60089150145f610b68565b7f7b7a7a87000000000000000000000000000000000000000000000000000000005f5260045ffd5b506008821415610b5c565b52805f610b34565b5060078103610b3b577f5f74c5af000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fdf469ccb000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f9f320147000000000000000000000000000000000000000000000000000000005f5260045ffd5b60080190828211610c615780610cc964ffffffffff7f01000000000000000000000000000000000000000000000000000000000000009360c01c166114b4565b62ffff0060018360fc1c169260e01c16171717610ce5816114f2565b610cee8161156d565b610bcd5780610cff610d309261164d565b610d088161167f565b610d36575b610d168161199e565b610e40526053610e0020610e0052610e6060018151019052565b906109f3565b6001610800511861080052610d4961186f565b610d0d565b905090565b91905b808303610d6257505090565b909182610e605114610f1557803590603160108360f81c1714610e9957610d8991506112f7565b9290828411610c615761084051610c39578060f81c90600782109165ffffffffffff8260b81c1680155f14610de25750508115610aef57610ddc915f610a0052610e8060018151019052610a9882611a5b565b90610d56565b610ac05115610aef57610a0051610e685780610a40805115610e60575b5050610a00525b610e1a610b4f61082051610a8051906109be565b8080610e55575b610bcd57159081610e4a575b50610b9a57610ddc918080610b8b5715610a8f57610b868261164d565b60089150145f610e2d565b506008821415610e21565b52805f610dff565b5060078103610e06577f5f74c5af000000000000000000000000000000000000000000000000000000005f5260045ffd5b60080190828211610c615780610ed964ffffffffff7f01000000000000000000000000000000000000000000000000000000000000009360c01c166114b4565b62ffff0060018360fc1c169260e01c16171717610ef5816114f2565b610efe8161156d565b610bcd5780610cff610f0f9261164d565b91610ddc565b91505090565b6108405180158015611187575b61117b57600114611124575b61090051905f91808002610f478161149c565b90610f55604051928361092b565b808252610f618161149c565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06020840191013682375f935b828510610fdb5750505050508160011b91600283050361082757808203915f8212818412811690828513901516176108275714610fd6575f1215610fd157600190565b600290565b505f90565b909192939581870660146001848a0401020190816110400180515f1a90600193821561103d575b50506001810361101d575001956001905b0193929190610f8e565b90979190600214611032575b50600190611013565b909603956001611029565b91509260045f945380918851156110f75786525f5b828110611063575050915f80611002565b8861106e8282611cba565b515f5b60048110611083575050508101611052565b909194600282105f146110f057845b85831681871b029084030180611040019182515f1a80155f146110d05750916004916110c4848980979691019a611cba565b52535b01908a91611071565b9250965050600381106110e6575b5083906110c7565b90961795836110de565b6014611092565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b610900516111346108e05161146c565b925f5b845160031b811015611172578061115060019287611c9a565b61115b575b01611137565b5f8482066014848785040102016110400153611155565b50925050610f34565b505060ff610860511690565b5060038111610f28565b610880600181511190816111a3575090565b905051610940511090565b92919267ffffffffffffffff82116108e257604051916111f660207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f840116018461092b565b8294818452818301116105f5578281602093845f960137010152565b600390611200606082028101526110400153565b9061ffff6112dd606061010093610ae05160a082020190608087015263ffffffff611250826109d1565b1686525f602087015260ff611267608083016109b0565b16604087015263ffffffff61127b826109d1565b1660a087015263ffffffff611292602083016109d1565b1660c08701526040810163ffffffff6112aa826109d1565b166112e357507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff5b60e0870152016109e2565b16910152565b6112f163ffffffff916109d1565b166112d2565b9081358060f81c600f81169182158015611452575b610c61577f0f0000000000000000000000000000000000000000000000000000000000000060018260fc1c16911617916001850194859060018314611437575b50506003146113fc575b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01680156113f757602081146113e057604003610c615782358060d01c15610aef5760181c7cffffffffffffffff0000000000000000000000000000000000000000001617600883013560681c72ffffffffffff00000000000000000000000000161791600e0190565b506005906113f1843560d81c6114b4565b17920190565b509190565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0908460081b179361142d611a46565b0193919050611356565b60039081019650903560e81c62ffff0016909317925f61134c565b50601082166114655760095b831161130c565b600661145e565b60081c63ffffffff163681116105f557611484611a46565b9080360382116105f5576114999136916111ae565b90565b67ffffffffffffffff81116108e25760051b60200190565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff90610a0051908160101b01918291011760401c610aef5760a81b90565b60011661080051811861082051176108409081511761150f575050565b51610c39576108005103611545577fe2586bcc000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fe60c8f58000000000000000000000000000000000000000000000000000000005f5260045ffd5b9061ffff8260a81c1691610b00519260608401518111610aef5765ffffffffffff808360b81c169260681c1690820303610a005190818103925f8412610aef57610a0052141502610a20510180610a2052610a6051835101811192836115d1575050565b6115dd91929350611cce565b1090565b919061ffff8360a81c1690610b00519360608501518311610aef5765ffffffffffff8160b81c169265ffffffffffff610a00519260681c169084030303915f8312610aef57610a0052808203911102610a20510180610a2052610a6051835101811192836115d1575050565b6060610b0051019061ffff610aa0519160a81c16900381510190818152610aa05160070280921161167c575050565b52565b63ffffffff8160081c166109205181101561184757600190601482610900518084069304010201911660010181611040019081515f1a61181f5761198060606201000094836040955302806112000192838052836112208301526204000417611240820152610a808101805161180f575b506111a0810180516117ff575b50611260810180516117ef575b500180516117df575b50510151106117b7576101c0611020206110005190818160051b0661af8001918251611773575b508151915261174b57611499611d97565b7f952e0130000000000000000000000000000000000000000000000000000000005f5260045ffd5b915b80518281141502156117af577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff50a08391010661af8001611775565b91505f61173a565b7f4c8f029a000000000000000000000000000000000000000000000000000000005f5260045ffd5b6117e99082611fe8565b5f611713565b6117f99084611fe8565b5f61170a565b6118099084611fe8565b5f6116fd565b6118199084611fe8565b5f6116f0565b7f77b19ff9000000000000000000000000000000000000000000000000000000005f5260045ffd5b7ff1180467000000000000000000000000000000000000000000000000000000005f5260045ffd5b610b00516107608118610b0052610a2051610a60518082039111025f610a2052815181116118fb575b602082016001815101808252610100840151146118cd575060c0820151038151019081815260e081015180921161167c575050565b90506001608083015101610ac05181036118ee57508160a05f930151905252565b90506118f991611226565b565b60808201926101008301915b82511580611994575b1561192e578351900391611928600186510185611226565b91611907565b929150925060c081019060a08101602082019260408301945b8351825101908181111561198857835185525f865286517fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff01875203611947565b94505050509150611898565b5083518111611910565b6118f990610e407e010000000000000000000000000000000000000000000000000000000000007fffffffff00000000000000000000000000000000000000000000000000000000808460d81b16167f01000000000000000000000000000000000000000000000000000000000000008460f81b161717905260016024610e202091169080610e20528160051b610ee00152610ea0610ec09060018383511814815101905252565b61092051600781018091116108275760031c90565b905f918060f81c6002811115611b0e5760068110611b025760068103611a98575060ff611a8d60016108609316611fda565b169052608061084052565b905060088103611abf575061086060ff611ab461080051611fda565b169052608161084052565b6009036118f957611ace611191565b611ada57608361084052565b7fe2586bcc000000000000000000000000000000000000000000000000000000005f5260045ffd5b50611499919250611e28565b81929350611b1d6001926114f2565b03611b2b576114999061167f565b50611499611dc2565b8060f81c60018114611c7f57610e40600360018416927eff0000000000000000000000000000000000000000000000000000000000008560081c167f01000000000000000000000000000000000000000000000000000000000000008660f81b1617835203611c4f577fffff000000000000000000000000000000000000000000000000000000000000611c2860426118f9956020611bd8610e205196519261146c565b6040519586938385019889521660408401528051918291018484015e81015f8382015203017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261092b565b51902080610e20528160051b610ee00152610ea0610ec09060018383511814815101905252565b506118f991506022610e202080610e20528160051b610ee00152610ea0610ec09060018383511814815101905252565b506118f99061199e565b9081518110156110f7570160200190565b906007611cad6001938360031c90611c89565b5160f81c91161c16151590565b80518210156110f75760209160051b010190565b60808101516040820151610ae051610a60519351610ac051940194909392909160a082028501905b61ffff611d05606084016109e2565b16611d48575050600101828114611d425760a08102840160ff611d2a608083016109b0565b169563ffffffff611d3a836109d1565b160195611cf6565b50915050565b929594509250507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff63ffffffff611d8e81611d85602087016109d1565b168402946109d1565b16910102010190565b6108809060018251018083526109405111159151610960511115611db757565b6003610840525f9150565b6108808051610940518110611ada5780158015611e1b575b611e025750805160010190526108c05115908115611dfa57600161082052565b600261084052565b90506108a0600182018092116108275752611499611d97565b50806108a0511415611dda565b6108005160018216036115455761082090815115611ada576108e0805115928315908360f81c9060058214611fc357506004148103611ada5715611e7157505060016108405290565b61090051611e7e8361146c565b611eab7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff82510182611c89565b5160f81c9160ff818002937fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff84510160031b85031c16611f2b575f5b838110611ef657505050505290565b818106601460018484040102018061104001515f1a611f158386611c9a565b9080611f53575090505b611f2b57600101611ee7565b7fc334f069000000000000000000000000000000000000000000000000000000005f5260045ffd5b806110418401515f1a149283611fa7575b8315611f73575b505050611f1f565b61105401515f1a14915081611f8c575b505f8080611f6b565b9050611f9a83830185611c9a565b151590151514155f611f83565b9250611fb66001850187611c9a565b1515821515141592611f64565b92505092505f91505260016108c0525f6108a05290565b611fe357600290565b600190565b906040825101907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00008251018092525191604083019160037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000845101918285528218166120fb5750519180831861205d57505050565b809183604081015191519261ffff841661ffff8416116120d0575b50507ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc160160408201526020820180518091602084019081519052528183525b8281036120c457505050565b818152602001516120b8565b945092507ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc5f612078565b90506201000091501061210b5750565b6020815b5f81525f60607fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffee00830104611040015361216a7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8808201516121c6565b6121967fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa08201516121c6565b6121a360608201516121c6565b6121b16107808201516121c6565b01518181146121c25760209061210f565b5050565b806121ce5750565b60400162010000815101905256fea164736f6c6343000827000a60a0346100da57601f610fa438819003918201601f19168301916001600160401b038311848410176100de578084926020946040528339810103126100da57516001600160a01b038116908190036100da5780156100c757600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a333608052610eb190816100f382396080518181816107520152610c970152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f3560e01c8063288ae3ba14610c495780632a710b8f14610be15780636253d1a614610940578063715018a61461087e57806379ba5097146107765780637bbdb96e146107085780638da5cb5b146106b8578063b99029dd146104b7578063cdc42d6f14610358578063e30c397814610307578063ed9916be1461015d5763f2fde38b1461009c575f80fd5b346101595760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101595773ffffffffffffffffffffffffffffffffffffffff6100e8610d7c565b6100f0610e84565b16807fffffffffffffffffffffffff0000000000000000000000000000000000000000600154161760015573ffffffffffffffffffffffffffffffffffffffff5f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b5f80fd5b346101595760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957610194610d7c565b61019c610d59565b6101a4610db6565b9173ffffffffffffffffffffffffffffffffffffffff6101c35f610dcd565b91165f5260205267ffffffffffffffff60405f205492168067ffffffffffffffff8416111592836102f0575b5082610290575b82610240575b5081610210575b6020826040519015158152f35b73ffffffffffffffffffffffffffffffffffffffff9150165f526002602052602060ff60405f2054161590610203565b90915061024d6002610dcd565b6044355f5260205260405f2054908067ffffffffffffffff831611159182610279575b505090826101fc565b60401c67ffffffffffffffff161190508280610270565b915061029c6001610dcd565b73ffffffffffffffffffffffffffffffffffffffff82165f5260205260405f20548267ffffffffffffffff8216111590816102d9575b50916101f6565b67ffffffffffffffff915060401c168210836102d2565b60401c67ffffffffffffffff1681109250836101ef565b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957602073ffffffffffffffffffffffffffffffffffffffff60015416604051908152f35b346101595760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159576004356003811015610159576024359061039f610d9f565b6103a7610e84565b6103b082610dcd565b835f5260205260405f209067ffffffffffffffff8116801561048f5767ffffffffffffffff835460401c1611156104675781546fffffffffffffffff0000000000000000604083811b919091167fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff831617909355825167ffffffffffffffff9182168152911660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db718391819081015b0390a3005b7fd72d25b3000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4d72c6ad000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101595760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159576004356003811015610159576104fb81610de4565b60405191828360208454928381520180945f5260205f20925f5b81811061069f57505061052a92500384610e17565b8251907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe061057061055a84610e58565b936105686040519586610e17565b808552610e58565b015f5b81811061067c5750505f5b84518110156105e85760019061059383610dcd565b61059d8288610e70565b515f5260205260405f2067ffffffffffffffff604051916105bd83610dfb565b54818116835260401c1660208201526105d68286610e70565b526105e18185610e70565b500161057e565b5050604080518181529351908401819052839260608401915f5b818110610663575050508281036020840152602080835192838152019201905f5b818110610631575050500390f35b919350916020604060019267ffffffffffffffff83885182815116845201511683820152019401910191849392610623565b8251845286955060209384019390920191600101610602565b60209060405161068b81610dfb565b5f81525f8382015282828701015201610573565b8454835260019485019488945060209093019201610515565b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957602073ffffffffffffffffffffffffffffffffffffffff5f5416604051908152f35b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159573373ffffffffffffffffffffffffffffffffffffffff6001541603610852577fffffffffffffffffffffffff0000000000000000000000000000000000000000600154166001555f54337fffffffffffffffffffffffff00000000000000000000000000000000000000008216175f5573ffffffffffffffffffffffffffffffffffffffff3391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e05f80a3005b7f118cdaa7000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159576108b4610e84565b7fffffffffffffffffffffffff0000000000000000000000000000000000000000600154166001555f73ffffffffffffffffffffffffffffffffffffffff81547fffffffffffffffffffffffff000000000000000000000000000000000000000081168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346101595760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957600435600381101590816101595760243591610989610d9f565b90610992610db6565b9061099b610e84565b84158015610bc7575b610b9f5767ffffffffffffffff821667ffffffffffffffff84168181101561048f576109cf86610dcd565b875f5260205267ffffffffffffffff60405f205460401c1615610b07575b67ffffffffffffffff610a909260405192610a0784610dfb565b835260208301908152610a1988610dcd565b895f526020528160405f209351167fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000084541617835551167fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff6fffffffffffffffff000000000000000083549260401b169116179055565b610ada576040805167ffffffffffffffff93841681529190921660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db71839181908101610462565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b610b1086610de4565b9182549068010000000000000000821015610b725760018201808555821015610b45575f9384526020909320018790556109ed565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f73d8c982000000000000000000000000000000000000000000000000000000005f5260045ffd5b50505f600284141580156109a457508460a01c15156109a4565b346101595760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101595773ffffffffffffffffffffffffffffffffffffffff610c2d610d7c565b165f526002602052602060ff60405f2054166040519015158152f35b346101595760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957610c80610d59565b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163303610d315773ffffffffffffffffffffffffffffffffffffffff16805f52600260205260405f2060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff008254161790556004357fbb45006d1f39fde105a82e7c1f5a2cbbddc059a3268e6fe099c417457426259d5f80a3005b7fc9093956000000000000000000000000000000000000000000000000000000005f5260045ffd5b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361015957565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361015957565b6044359067ffffffffffffffff8216820361015957565b6064359067ffffffffffffffff8216820361015957565b6003811015610ada575f52600360205260405f2090565b6003811015610ada575f52600460205260405f2090565b6040810190811067ffffffffffffffff821117610b7257604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610b7257604052565b67ffffffffffffffff8111610b725760051b60200190565b8051821015610b455760209160051b010190565b73ffffffffffffffffffffffffffffffffffffffff5f541633036108525756fea164736f6c6343000827000a",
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
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"initialOwner\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"EmptySpan\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidMember\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotChannel\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NothingToEnd\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"indexed\":false,\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"name\":\"SpanSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"Struck\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"name\":\"allow\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"channel\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"member\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"atMs\",\"type\":\"uint64\"}],\"name\":\"end\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"enumIRegistry.List\",\"name\":\"list\",\"type\":\"uint8\"}],\"name\":\"members\",\"outputs\":[{\"internalType\":\"bytes32[]\",\"name\":\"all\",\"type\":\"bytes32[]\"},{\"components\":[{\"internalType\":\"uint64\",\"name\":\"fromMs\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"untilMs\",\"type\":\"uint64\"}],\"internalType\":\"structIRegistry.Span[]\",\"name\":\"spans\",\"type\":\"tuple[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"matchmaker\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"preset\",\"type\":\"bytes32\"},{\"internalType\":\"uint64\",\"name\":\"startAtMs\",\"type\":\"uint64\"}],\"name\":\"rated\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"game\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"strike\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"referee\",\"type\":\"address\"}],\"name\":\"struck\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "8c53ae70b0aa86068023c633abcdda89c4",
	Bin: "0x60a0346100da57601f610fa438819003918201601f19168301916001600160401b038311848410176100de578084926020946040528339810103126100da57516001600160a01b038116908190036100da5780156100c757600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a333608052610eb190816100f382396080518181816107520152610c970152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f3560e01c8063288ae3ba14610c495780632a710b8f14610be15780636253d1a614610940578063715018a61461087e57806379ba5097146107765780637bbdb96e146107085780638da5cb5b146106b8578063b99029dd146104b7578063cdc42d6f14610358578063e30c397814610307578063ed9916be1461015d5763f2fde38b1461009c575f80fd5b346101595760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101595773ffffffffffffffffffffffffffffffffffffffff6100e8610d7c565b6100f0610e84565b16807fffffffffffffffffffffffff0000000000000000000000000000000000000000600154161760015573ffffffffffffffffffffffffffffffffffffffff5f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b5f80fd5b346101595760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957610194610d7c565b61019c610d59565b6101a4610db6565b9173ffffffffffffffffffffffffffffffffffffffff6101c35f610dcd565b91165f5260205267ffffffffffffffff60405f205492168067ffffffffffffffff8416111592836102f0575b5082610290575b82610240575b5081610210575b6020826040519015158152f35b73ffffffffffffffffffffffffffffffffffffffff9150165f526002602052602060ff60405f2054161590610203565b90915061024d6002610dcd565b6044355f5260205260405f2054908067ffffffffffffffff831611159182610279575b505090826101fc565b60401c67ffffffffffffffff161190508280610270565b915061029c6001610dcd565b73ffffffffffffffffffffffffffffffffffffffff82165f5260205260405f20548267ffffffffffffffff8216111590816102d9575b50916101f6565b67ffffffffffffffff915060401c168210836102d2565b60401c67ffffffffffffffff1681109250836101ef565b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957602073ffffffffffffffffffffffffffffffffffffffff60015416604051908152f35b346101595760607ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159576004356003811015610159576024359061039f610d9f565b6103a7610e84565b6103b082610dcd565b835f5260205260405f209067ffffffffffffffff8116801561048f5767ffffffffffffffff835460401c1611156104675781546fffffffffffffffff0000000000000000604083811b919091167fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff831617909355825167ffffffffffffffff9182168152911660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db718391819081015b0390a3005b7fd72d25b3000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4d72c6ad000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101595760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159576004356003811015610159576104fb81610de4565b60405191828360208454928381520180945f5260205f20925f5b81811061069f57505061052a92500384610e17565b8251907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe061057061055a84610e58565b936105686040519586610e17565b808552610e58565b015f5b81811061067c5750505f5b84518110156105e85760019061059383610dcd565b61059d8288610e70565b515f5260205260405f2067ffffffffffffffff604051916105bd83610dfb565b54818116835260401c1660208201526105d68286610e70565b526105e18185610e70565b500161057e565b5050604080518181529351908401819052839260608401915f5b818110610663575050508281036020840152602080835192838152019201905f5b818110610631575050500390f35b919350916020604060019267ffffffffffffffff83885182815116845201511683820152019401910191849392610623565b8251845286955060209384019390920191600101610602565b60209060405161068b81610dfb565b5f81525f8382015282828701015201610573565b8454835260019485019488945060209093019201610515565b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957602073ffffffffffffffffffffffffffffffffffffffff5f5416604051908152f35b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159573373ffffffffffffffffffffffffffffffffffffffff6001541603610852577fffffffffffffffffffffffff0000000000000000000000000000000000000000600154166001555f54337fffffffffffffffffffffffff00000000000000000000000000000000000000008216175f5573ffffffffffffffffffffffffffffffffffffffff3391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e05f80a3005b7f118cdaa7000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34610159575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc360112610159576108b4610e84565b7fffffffffffffffffffffffff0000000000000000000000000000000000000000600154166001555f73ffffffffffffffffffffffffffffffffffffffff81547fffffffffffffffffffffffff000000000000000000000000000000000000000081168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346101595760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957600435600381101590816101595760243591610989610d9f565b90610992610db6565b9061099b610e84565b84158015610bc7575b610b9f5767ffffffffffffffff821667ffffffffffffffff84168181101561048f576109cf86610dcd565b875f5260205267ffffffffffffffff60405f205460401c1615610b07575b67ffffffffffffffff610a909260405192610a0784610dfb565b835260208301908152610a1988610dcd565b895f526020528160405f209351167fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000084541617835551167fffffffffffffffffffffffffffffffff0000000000000000ffffffffffffffff6fffffffffffffffff000000000000000083549260401b169116179055565b610ada576040805167ffffffffffffffff93841681529190921660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db71839181908101610462565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b610b1086610de4565b9182549068010000000000000000821015610b725760018201808555821015610b45575f9384526020909320018790556109ed565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f73d8c982000000000000000000000000000000000000000000000000000000005f5260045ffd5b50505f600284141580156109a457508460a01c15156109a4565b346101595760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101595773ffffffffffffffffffffffffffffffffffffffff610c2d610d7c565b165f526002602052602060ff60405f2054166040519015158152f35b346101595760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc36011261015957610c80610d59565b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163303610d315773ffffffffffffffffffffffffffffffffffffffff16805f52600260205260405f2060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff008254161790556004357fbb45006d1f39fde105a82e7c1f5a2cbbddc059a3268e6fe099c417457426259d5f80a3005b7fc9093956000000000000000000000000000000000000000000000000000000005f5260045ffd5b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361015957565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361015957565b6044359067ffffffffffffffff8216820361015957565b6064359067ffffffffffffffff8216820361015957565b6003811015610ada575f52600360205260405f2090565b6003811015610ada575f52600460205260405f2090565b6040810190811067ffffffffffffffff821117610b7257604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610b7257604052565b67ffffffffffffffff8111610b725760051b60200190565b8051821015610b455760209160051b010190565b73ffffffffffffffffffffffffffffffffffffffff5f541633036108525756fea164736f6c6343000827000a",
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
