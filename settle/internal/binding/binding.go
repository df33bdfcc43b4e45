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
	Bin: "0x6101a0806040523461023457604081616d6580380380916100208285610238565b8339810103126102345780516001600160a01b038116919082900361023457602001519063ffffffff821680830361023457604051610060604082610238565b600781526020810190665461636869616960c81b825260405191610085604084610238565b600183526020830191603160f81b835261009e8161025b565b610120526100ab8461025b565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261011460c082610238565b5190206080523060c0528015908115610227575b506102185760405190610c058083016001600160401b03811184821017610204576020928492616160843981520301905ff080156101f9576001600160a01b03166101605261018052604051615e9990816102c7823960805181615241015260a051816152f8015260c05181615212015260e05181615290015261010051816152b6015261012051816106dd01526101405181610707015261016051818181610a5201528181610be7015281816128f901526133ea015261018051818181610344015281816119e801526137830152f35b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b631b742d9d60e31b5f5260045ffd5b62093a809150115f610128565b5f80fd5b601f909101601f19168101906001600160401b0382119082101761020457604052565b601f815111610286576020815191015160208210610277571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe61020060405260033611610011575f80fd5b5f5f3560e01c80630bc33171146126ca57806321faef05146125e457806341bf605a146119c657806349bf0839146115a65780634d4ef8751461104b57806357033b3e14610de257806374fcbf4d14610a765780637b10399914610a325780638306cfa2146107db57806384b0196e146106c35780639b3aa65814610613578063b76b902f14610368578063f368778e146103275763f579f882146100b4575f80fd5b3461032457602036600319011261032457806101c06040516100d5816129ee565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152600435815260026020526040812060405190610149826129ee565b805492600560ff85161015610310575060ff831682526020820163ffffffff8460081c1681526040830165ffffffffffff8560281c1681526060840160ff8660581c1615158152608085019060ff8760601c161515825260a086019261ffff8860681c16845260c087019463ffffffff8960781c168652600260e089019761ffff8b60981c16895260ff8b60a81c166101008b015260ff8b60b01c1615156101208b015260ff8b60b81c166101408b015260ff8b60c01c166101608b015265ffffffffffff8b60c81c166101808b015260018101546101a08b015201546101c089015261ffff8960681c1615610302575b60405160ff819a169061024c91612f98565b5163ffffffff1660208901525165ffffffffffff166040880152511515606087015251151560808601525161ffff1660a08501525163ffffffff1660c08401525161ffff1660e083015261010081015160ff16610100830152610120810151151561012083015261014081015160ff1661014083015261016081015160ff1661016083015261018081015165ffffffffffff166101808301526101a08101516101a08301526101c001516101c08201526101e090f35b6004356101a089015261023a565b80634e487b7160e01b602492526021600452fd5b80fd5b5034610324578060031936011261032457602060405163ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610324576060366003190112610324576004356001600160401b03811161060f57610399903690600401612b60565b6024356001600160401b03811161060b576103b8903690600401612d99565b906044356001600160401b038111610607576103d8903690600401612d99565b6103e38592956130ea565b9390946103ef856134cf565b6103fc818386888a613c15565b9663ffffffff60208951015116600161ffff885460681c160161ffff81116105f35761ffff16148015906105e7575b6105bf5760808801516105a45761046284826001600160a01b03602089510151165b61045c60608d5101518c6149af565b906134e2565b61046c88876146d9565b875160208101516080820151600189015587546effff00000000000000000000000000191660689190911b6effff000000000000000000000000001617875560ff9060e0015116158015949061059a576104d460045b63ffffffff60e0890151169089613193565b86549063ffffffff60208b510151169260c08b0151918583116105965761055a7f73fb84b36e81c52a7bb50ec86abc04c380ab9b15a186137ff0a9022b1039590f9665ffffffffffff9685610568968f9b01920390604051988863ffffffff8b9a60081c168a5260281c166020890152604088015260a0606088015260a08701916130a2565b9184830360808601526130a2565b0390a2610573578480f35b61058e93519160ff60e08160c0860151169401511693613243565b5f8080808480f35b8c80fd5b6104d460036104c2565b61046284826001600160a01b036020808a015101511661044d565b6004897f1982a01f000000000000000000000000000000000000000000000000000000008152fd5b5060e08801511561042b565b60248b634e487b7160e01b81526011600452fd5b8480fd5b8280fd5b5080fd5b5034610324576040366003190112610324576004356001600160401b03811161060f57610644903690600401612b60565b90602435916001600160401b03831161060f576060600319843603011261060f5761066e816130ea565b805460ff169491929160058610156106af57856106975761069494955060040192613764565b80f35b6024856106ad88630d64047360e21b8352612f8a565bfd5b602485634e487b7160e01b81526021600452fd5b503461032457806003193601126103245761077f906107017f0000000000000000000000000000000000000000000000000000000000000000614fd6565b9061072b7f0000000000000000000000000000000000000000000000000000000000000000614fd6565b90602061078d6040519361073f8386612a8c565b8385525f3681376040519687967f0f00000000000000000000000000000000000000000000000000000000000000885260e08589015260e0880190612f66565b908682036040880152612f66565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b8281106107c457505050500390f35b8351855286955093810193928101926001016107b5565b5034610324576060366003190112610324576004356001600160401b03811161060f5761080c903690600401612b60565b6024356001600160401b03811161060b5761082b903690600401612d99565b9091604435916001600160401b03831161060757826004019360406003198536030112610a2e5761085b836130ea565b949095610867866134cf565b63ffffffff865460081c1660018701546040519060208201927f285431fdeb5478d8ce21f7ea5db404713ecdd2968048e968c92ee8ed1eb5486a84528a604084015260608301526080820152608081526108c260a082612a8c565b5190209160408601916001600160a01b0383511615155f146109e4575050516108f494506001600160a01b03166134e2565b6108ff600182613126565b805464ffffffff0061091963ffffffff8360081c1661313e565b60081b168480156109a557610991577f0c738a5c375df3ef448d2297d0db186e5c5b30caaf829c02bfb59bc91dc3688e926020926affffffffffff000000000063ffffffff9365ffffffffffff4216925b6bffffffffffffffffffffff001916179160281b161781555460081c16604051908152a280f35b602485634e487b7160e01b81526011600452fd5b507f0c738a5c375df3ef448d2297d0db186e5c5b30caaf829c02bfb59bc91dc3688e926020926affffffffffff000000000063ffffffff935f9261096a565b9150925081935060246001600160a01b0360208088610a1c610a14978584610a299d51015116610a14898061303f565b9290916134e2565b015101511693019061303f565b6108f4565b8580fd5b503461032457806003193601126103245760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610c74576060366003190112610c74576004356001600160401b038111610c7457610aa7903690600401612b60565b6024356001600160401b038111610c745760606003198236030112610c74576044356001600160401b038111610c745780600401926105806003198336030112610c7457610b8f610544610b0c93610afe846130ea565b959096600401858789613764565b610b163688612e78565b610b24366102a48401612e78565b610b836040870199610b526001600160a01b038c5116610b4386613ad5565b90610a1461028489018561303f565b610b786001600160a01b038c5116610b6985613ad5565b90610a1461052489018561303f565b61056485019061303f565b94909301359188614851565b15610dba576001600160a01b03845116837f70a2e0d68dd08dce9beb52455e8402ac79bbc291e66341ea276c2f6088654c045f80a360ff8254166005811015610da657600403610c78575b50506001600160a01b03807f000000000000000000000000000000000000000000000000000000000000000016925116823b15610c745760445f928360405195869485937f288ae3ba000000000000000000000000000000000000000000000000000000008552600485015260248401525af18015610c6957610c5b575080f35b610c6791505f90612a8c565b005b6040513d5f823e3d90fd5b5f80fd5b610c8182613155565b8265ffffffffffff835460c81c1680155f14610d7d57507fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce60a065ffffffffffff60c0850151165b855465ffffffffffff60c81b191660c882901b65ffffffffffff60c81b161786556cff000000000000000000000000198654168655788300000000000000000000000000000000000000000000000060ff60c01b1987541617865560ff60b81b19865416865565ffffffffffff63ffffffff6001600160a01b03602081895151169801515116975460781c1691604051925f84526083602085015260408401521660608201525f6080820152a45f80610bda565b60a07fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce91610cc9565b634e487b7160e01b5f52602160045260245ffd5b7ff6956d99000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610c74576020366003190112610c74576004356001600160401b038111610c745736602382011215610c74578060040135610e1d81612b15565b91610e2b6040519384612a8c565b8183526024602084019260051b82010190368211610c745760248101925b82841061101c57845f5b8151811015610c6757610e6f610e6982846130c2565b516130ea565b80929192549060ff8216936005851015610da65760026001951480611007575b610e9d575b50505001610e53565b610ea784876130c2565b5160028301805487850190815584546effff00000000000000000000000000191660109690961c6effff00000000000000000000000000169590951784555f905582549260ff8460c01c1693841580610ff9575b80610feb575b610fe2575b60ff85161580159190610fb15750610f1d82613155565b837fb58d1c5eaec51a0167b2d5e5580153ea803cfc90b7e71fcb855ff0c6622ccf0960a0845498546040519063ffffffff8b60081c168252610f656020830160ff8d16612f98565b65ffffffffffff8b60281c16604083015263ffffffff8b60781c1660608301526080820152a2610f97575b5050610e94565b60ff610fa79560b81c1692613243565b8380808080610f90565b60581c60ff1615610fd857610fd3885b63ffffffff60e0860151169084613193565b610f1d565b610fd36003610fc1565b60839450610f06565b5060ff8160b01c1615610f01565b5060ff8160581c1615610efb565b5065ffffffffffff8360281c16421015610e8f565b83356001600160401b038111610c7457602091611040839260243691870101612b60565b815201930192610e49565b34610c74576080366003190112610c74576004356001600160401b038111610c745761107b903690600401612b60565b602435906001600160401b038211610c745760606003198336030112610c74576044356001600160401b038111610c745780600401813603926060600319850112610c7457606435906001600160401b038211610c74576110e36110fc923690600401612d99565b6110ee8392936130ea565b94909860040183868b613764565b83549260ff8416936005851015610da65760018503611598575b61112e868b866111268b8061303f565b939092613c15565b9484898c6101008901602081515191510151908c8161155d575b50508061151c575b505050506040860151151580611509575b6114a5575b6002036112ec57505050506111946060820151825163ffffffff602060ff60e08401511692015116916146ae565b6111b8835463ffffffff8160781c169061ffff60ff8260c01c169160981c166146ae565b10156112c4576080905b6111cc81846146d9565b5101516002820155549165ffffffffffff6040519363ffffffff8160081c16855260281c1660208401526060604084015261121a61120a8380613071565b60608087015260c08601916130a2565b9060248101359460421901851215610c74576112ad849360446112a56112bf95857f8f7b9d582bc5cff793bde33aca1e8a6f123f0c01888964bb2d0fca67101347d09a019061129760048301605f198b84030160808c0152602461128f6112818380613071565b6040875260408701916130a2565b940190613071565b9160208185039101526130a2565b930190613071565b848303605f190160a0860152906130a2565b0390a2005b7f76b21a8a000000000000000000000000000000000000000000000000000000005f5260045ffd5b60ff60e0865101511615611386575b50505060e0015163ffffffff1690611314600284613126565b825464ffffffff0061132e63ffffffff8360081c1661313e565b60081b169242018042116113725760809365ffffffffffff6affffffffffff00000000009216926bffffffffffffffffffffff001916179160281b161783556111c2565b634e487b7160e01b5f52601160045260245ffd5b63ffffffff9060081c169160405160208101907f0ac9d8eec7a8d7b20410b1f4cbd83903c23c01697f34116608e0da3f2c73657b82528b6040820152846060820152606081526113d7608082612a8c565b5190209161143982826001600160a01b0360208951015116611433876113fb615208565b604291604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b9061502d565b15928361147a575b50505061144f5780806112fb565b7f1d702c4c000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b61149c93506114336001600160a01b03602080890151015116916113fb615208565b15898080611441565b60e08601516114e1576002906114da8a6001600160a01b03604089015116610a1460446114d28c51613ad5565b93018d61303f565b9050611166565b7f4a3aad74000000000000000000000000000000000000000000000000000000005f5260045ffd5b5060808651015160a08701511415611161565b61154a6024611542610a14936001600160a01b036020806115549a0151015116956149af565b94018d614699565b602081019061303f565b84898c8e611150565b61159191610a1461158b6115806001600160a01b0360208b5101511693886149af565b936024890190614699565b8061303f565b8f8c611148565b6115a186613481565b611116565b34610c7457610300366003190112610c74576004356001600160401b038111610c74576115d7903690600401612b60565b6024356001600160401b038111610c745760606003198236030112610c7457610280366043190112610c745760405161160f81612a55565b60443581526064359263ffffffff84168403610c74576020820193845260843563ffffffff81168103610c74576040830152606082019160a435835260c43560808201526101a060e319360112610c74576040519061166d82612a3a565b6116783660e4612e14565b825261168636610184612e14565b6020830152610224356001600160401b0381168103610c74576040830152610244356001600160401b0381168103610c74576060830152610264356001600160401b0381168103610c7457608083015260a08101918252610284359360ff85168503610c745760c082019485526102a4359460ff86168603610c745760e083019586526102c4356001600160401b038111610c7457611729903690600401612d99565b6102e495919535996001600160401b038b11610c74578a60040160406003198d36030112610c7457889761176c61175f8a6130ea565b9a8b829f60040192613764565b60ff8954166005811015610da6576004146119b3578b8851148015906119a5575b8015611991575b61196957610c679c8a60ff99988d8b9a6001600160a01b036040850151168015998a159788611954575b505050519151908b808c5116915116906040519260208401947f1e5e0fe2f14ddbae52715c5933f3f822b09c9a2f8f9466121cb9be8255c53ab5865260408501526060840152608083015260a082015260a0815261181d60c082612a8c565b519020928681611946575b611924575b8690611916575b6118eb575b50505050815f146118db57506118825f5b875472ffffffff000000000000000000000000000000191660789190911b72ffffffff00000000000000000000000000000016178755565b156118c557506118b15f5b855465ffffffffffff60c81b191660c89190911b65ffffffffffff60c81b16178555565b6118ba84613155565b511693511693613243565b65ffffffffffff60806118b1925101511661188d565b63ffffffff61188291511661184a565b61190d9360246001600160a01b03602080610a1495015101511693019061303f565b8b80808a611839565b506002898951161415611834565b611941846001600160a01b0360208551015116610a14888061303f565b61182d565b5060018a8a51161415611828565b6119619261045c85613ad5565b5f80806117be565b7f1459c1a8000000000000000000000000000000000000000000000000000000005f5260045ffd5b5061199f60ff8c5116613a9d565b15611794565b50600260ff8751161161178d565b630d64047360e21b5f526004805260245ffd5b34610c74576119d436612dc6565b916119dd612fcf565b50611a0e63ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168261351e565b611a22611a1a82614da5565b6113fb615208565b92611a2b61365c565b938060808651015280606086510152845152600260808501526001600160a01b0360408301511615158060408601526125b5575b6020840151608083019081519060038404611a7b368689614efe565b602081519101209060ff6020850151166020840152604084015160010b604084015260ff6003818651168002029384606082015251945116928082105f146125a9575091969495965b600181019060a08202611ade60a084600285010202615614565b83800260a0025f5b8481111561257857505093611b4d6040611b21611b5b96866020878d9b60ff9f9e9983611b659f9b60029d815201520101848b015202615614565b9260208251948592828401528051918291018484015e81015f838201520301601f198101835282612a8c565b606085015260011b016149f5565b6080820152615b03565b5151169281925f9260405194611b7a86612a71565b5f86525f60208701525f60408701525f60608701525f60808701525f60a08701525f60c08701525b841561254b575b82820181146123e25780358060f81c91600f8316915f600184145f1461238757506001906002935b8a5260fc1c1660208901526001810160408901528160608901520190600182015f60c08901525f60a08901525f60808901526020821615155f1461236e573560d01c8060808901521561227457600782019160408216612356575b50608016612344575b8282018111612335579360a0840151602089015160ff6101608201511661230d57895160a0015160808201519182612302578151925b60808b0151156122d15760408d0151156122745761010082015115156001600160401b0360608501511680155f146122c057506080808d01518186016001600160401b03815116156122ae575b505b8d60a08101519160c082015183010192839101511090811561229c575b506122745760808d01510390612252575b60408401906001600160401b0382511601906001600160401b038216905263ffffffff602087015116908181115f1461224a57035b6001600160401b03602086015116811190811591612236575b501561221d5760088b51146121f5575b60078b5110806121e8575b6121af575b60808b01516001600160401b031660608401528a518b600682101561211d57602001516080840151036120f5576002610100840151151591118091036120e657156120d4576101208201515115158b51600581145f14611f1a5750906001969594939291611f0b575b8660e08301525f60c08301525f6101008301525b608082015114159081611efd575b81611eec575b50611ec8575b50505088518988805160078110611e54575b505050611e4b6080820191606083519101518a5160f81b60808c015160b81b1760a08c015160a81b1760c08c015160681b17919091605392604051928352602083015260408201522090565b90520193611ba2565b611e9d9061010060208401519485926060880195865191606060408301519201519182916040519485528760208601536021850153602284013760220190208095520151614688565b5260808b015184821814611eb9575b60808b015289888c611dff565b60608b01848151019052611eac565b5f926040611ee39201926001600160401b0384511691615348565b52898080611ded565b60ff9150610160015116158d611de7565b60408e015115159150611de1565b60808201805188189052611dbf565b6004909e9a9295989d94979c9b9396999e148114155f14611f44576338961af360e21b5f5260045ffd5b15611fbc5784519c6101208601519c5f60c0525b8d5160031b60c0511015611f9d578e611f748f60c05190615e1f565b611f88575b50600160c0510160c052611f58565b611f965f9160c05190615c7e565b528e611f79565b97939c509793600196929a9b9591999d50611fb782615b82565b611dd3565b60408a9d9c949d0151368111610c745760608b0151908036038211610c7457611fe6913691614efe565b608052608051610120860152845160a05260a051519b5f5b6080515160031b8110156120b25761201881608051615e1f565b156120aa578d800281101561204d576120338160a051615c7e565b805115908115612075575b5061204d576001905b01611ffe565b7fc334f069000000000000000000000000000000000000000000000000000000005f5260045ffd5b6120a3915060400151604060a0510151900360a061209860208251015183613746565b910403608051615e1f565b155f61203e565b600190612047565b50979396929b50979b9360019591999a94866080830151186080830152611dd3565b9060019594939291611fb78c836156ce565b6338961af360e21b5f5260045ffd5b7fe60c8f58000000000000000000000000000000000000000000000000000000005f5260045ffd5b91969594939291906006810361215457509560ff61214060206001990151613235565b608061016085015216610140830152611dd3565b905060088103612185575060019560ff6121716080840151613235565b608161016085015216610140830152611dd3565b600914612195575b600195611dd3565b61219e81614fb8565b6120e657608361016082015261218d565b60a08b015161ffff80606088015116608087019281838551160103906007028082105f146121e157505b169052611d56565b90506121d9565b508060208c015114611d51565b7fcaf522bc000000000000000000000000000000000000000000000000000000005f5260045ffd5b60088b510315611d4657637b7a7a8760e01b5f5260045ffd5b9050612242858761563c565b10158e611d36565b50505f611d1d565b604086015163ffffffff16908181111561226c5703611ce8565b50505f611ce8565b7f5f74c5af000000000000000000000000000000000000000000000000000000005f5260045ffd5b905061ffff608088015116105f611cd7565b6001600160401b03821690525f611cb8565b60078d511461227457608090611cba565b60078b51101561227457600160e08e015260408d015115611d565760408d510163ffffffff6121d98183511661313e565b602082015192611c6b565b7fdf469ccb000000000000000000000000000000000000000000000000000000005f5260045ffd5b639f32014760e01b5f5260045ffd5b803560d01c60c0870152600601611c35565b600990608092933560f01c60a08a0152019190611c2c565b915060c01615611c3557639f32014760e01b5f5260045ffd5b600384036123a2575060019060078b80020160031c93611bd1565b9290811580156123d8575b80156123c0575b61233557600191611bd1565b50600782101580156123b457506010851615156123b4565b50600982116123ad565b6102a08863ffffffff871660208251015260ff610140602083015101511660c08251015260ff610160602083015101511660e0825101526060815191015160ff60e0604051938051855263ffffffff602082015116602086015263ffffffff604082015116604086015260608101516060860152608081015160808601526001600160401b03608060a08301516124ba60a08901825161ffff6080809260ff81511685526001600160401b03602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b61250a60208201516101408a019061ffff6080809260ff81511685526001600160401b03602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b826040820151166101e0890152826060820151166102008901520151166102208601528260c082015116610240860152015116610260830152610280820152f35b60808851015160a089015281810360c08901525f60e08901525f6101008901816020825101525152611ba9565b600360a0808302858101602090810184905289850290920287018601607f1901839052840185010152600101611ae6565b90509196949596611ac4565b6125df60a083016125ce815160a088510151519061531e565b51602060a08751015101519061531e565b611a5f565b34610c74576126a57fe1f423157b8c962aa22f54ea13f5d8335f73f6f0cf27c5308edb0d57bd950992602060406b01000000000000000000000061262736612dc6565b6001600160a01b0361263b849993946130ea565b96909961264788613481565b01511692855493604051888101907f84d960f9eeae1c299d4f8a038335812aeb700ded544fce18f49710c4d3be0d7282528b604082015263ffffffff8760081c1660608201526060815261269c608082612a8c565b519020906134e2565b6bff000000000000000000000019161780915563ffffffff6040519160081c168152a2005b34610c74576020366003190112610c74576004356001600160401b038111610c74576126fa903690600401612b60565b612703816130ea565b919060ff8354166005811015610da657600381036129d6575065ffffffffffff835460281c168042106129ab575061273a83613155565b61274a60ff845460a81c16613235565b606083016001600160a01b0381511615159081612891575b507fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce9160a09165ffffffffffff875460c81c1680155f14612883575065ffffffffffff8060c088015116915b885465ffffffffffff60c81b191660c884901b65ffffffffffff60c81b16178955885460ff60b81b197fffffffffffffff00ffffffffffffffffffffff00ffffffffffffffffffffffff909116911515606081901b6cff00000000000000000000000016929092177882000000000000000000000000000000000000000000000000171660b885901b60ff60b81b161789559163ffffffff6001600160a01b036020818b5151169a01515116995460781c1660ff604051951685526082602086015260408501521660608301526080820152a4005b65ffffffffffff90916127ae565b6001600160a01b03915051166001600160a01b036040850151166128b860a0860151614a27565b6001600160401b0360c08701511691604051936376cc8b5f60e11b855260048501526024840152604483015260648201526020816084816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610c69575f91612950575b507fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce612762565b90506020813d6020116129a3575b8161296b60209383612a8c565b81010312610c7457518015158103610c74577fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce612929565b3d915061295e565b7fb8e463bc000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6129e990630d64047360e21b5f52612f8a565b60245ffd5b6101e081019081106001600160401b03821117612a0a57604052565b634e487b7160e01b5f52604160045260245ffd5b61012081019081106001600160401b03821117612a0a57604052565b60a081019081106001600160401b03821117612a0a57604052565b61010081019081106001600160401b03821117612a0a57604052565b60e081019081106001600160401b03821117612a0a57604052565b90601f801991011681019081106001600160401b03821117612a0a57604052565b35906001600160a01b0382168203610c7457565b9190826040910312610c7457604051604081018181106001600160401b03821117612a0a576040526020612b02818395612afa81612aad565b855201612aad565b910152565b359060ff82168203610c7457565b6001600160401b038111612a0a5760051b60200190565b359063ffffffff82168203610c7457565b359061ffff82168203610c7457565b35906001600160401b0382168203610c7457565b9190828103926101a08412610c745760405191612b7c83612a1e565b60608395612b8a8385612ac1565b8552612b998360408601612ac1565b6020860152612baa60808501612aad565b6040860152612bbb60a08501612aad565b8583015260bf190112610c7457604051606081018181106001600160401b03821117612a0a57604052612bf060c08401612b07565b8152612bfe60e08401612b07565b60208201526101008301358060010b8103610c7457604082015260808401526101208201356001600160401b038111610c74578201608081830312610c745760405191608083018381106001600160401b03821117612a0a5760405281356001600160401b038111610c7457820181601f82011215610c7457803590612c8382612b15565b92612c916040519485612a8c565b828452602060a0818601940283010191818311610c7457602001925b828410612d26575050505091612cf160606101009593610180958452612cd560208201612b2c565b6020850152612ce660408201612b2c565b604085015201612b3d565b606082015260a0850152612d086101408201612b4c565b60c0850152612d1a6101608201612b2c565b60e08501520135910152565b60a084830312610c7457602060a091604051612d4181612a3a565b612d4a87612b2c565b8152612d57838801612b2c565b83820152612d6760408801612b2c565b6040820152612d7860608801612b3d565b6060820152612d8960808801612b07565b6080820152815201930192612cad565b9181601f84011215610c74578235916001600160401b038311610c745760208381860195010111610c7457565b906040600319830112610c74576004356001600160401b038111610c745782612df191600401612b60565b91602435906001600160401b038211610c7457612e1091600401612d99565b9091565b91908260a0910312610c7457604051612e2c81612a3a565b6080612b02818395612e3d81612b07565b8552612e4b60208201612b4c565b6020860152612e5c60408201612b3d565b6040860152612e6d60608201612b07565b606086015201612b3d565b80820392916102808412610c745760405191612e9383612a55565b6101a0839582358552612ea860208401612b2c565b6020860152612eb960408401612b2c565b60408601526060830135606086015260808301356080860152609f190112610c7457610260612b029160e093612f0e60405191612ef583612a3a565b612f028160a08601612e14565b83526101408401612e14565b6020820152612f206101e08301612b4c565b6040820152612f326102008301612b4c565b6060820152612f446102208301612b4c565b608082015260a0860152612f5b6102408201612b07565b60c086015201612b07565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b6005811015610da657600452565b906005821015610da65752565b60405190612fb282612a3a565b5f6080838281528260208201528260408201528260608201520152565b60405190612fdc82612a55565b5f60e08382815282602082015282604082015282606082015282608082015260405161300781612a3a565b61300f612fa5565b8152613019612fa5565b602082015283604082015283606082015283608082015260a08201528260c08201520152565b903590601e1981360301821215610c7457018035906001600160401b038211610c7457602001918136038313610c7457565b9035601e1982360301811215610c745701602081359101916001600160401b038211610c74578136038313610c7457565b908060209392818452848401375f828201840152601f01601f1916010190565b80518210156130d65760209160051b010190565b634e487b7160e01b5f52603260045260245ffd5b611a1a6130f691614da5565b90815f52600260205260405f2090565b5460ff16906005811015610da6576005821015610da65781036129d65750565b906005811015610da65760ff80198354169116179055565b63ffffffff1663ffffffff81146113725760010190565b613160600482613126565b805464ffffffff0061317a63ffffffff8360081c1661313e565b60081b16906bffffffffffffffffffffff001916179055565b919061319f8184613126565b82549164ffffffff006131ba63ffffffff8560081c1661313e565b60081b16916005811015610da6576002811490811561322a575b5015613215574201908142116113725765ffffffffffff6affffffffffff00000000009216925b6bffffffffffffffffffffff001916179160281b16179055565b506affffffffffff0000000000905f926131fb565b60039150145f6131d4565b61323e57600290565b600190565b919293909360ff82166083811415908161346a575b8161337e575b9265ffffffffffff60a093927fdbcc380ccbb331a4d69105b6b0553d94ff39139613c9e2ec1c0e3b7deb190bce95828a5460c81c1680155f14613374575061331c8360c08b015116925b8b5465ffffffffffff60c81b191660c885901b65ffffffffffff60c81b16178c558b547fffffffffffffff00ffffffffffffffffffffff00ffffffffffffffffffffffff16901515606081901b6cff000000000000000000000000169190911760c09690961b60ff60c01b16959095178b55565b895460ff60b81b191660b886901b60ff60b81b16178a5563ffffffff6001600160a01b036020818c5151169b015151169a5460781c169060ff60405196168652602086015260408501521660608301526080820152a4565b61331c90926132a8565b90506001600160a01b036060860151166001600160a01b036040870151166133a960a0880151614a27565b6001600160401b0360c08901511691604051936376cc8b5f60e11b855260048501526024840152604483015260648201526020816084816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610c69575f91613421575b509061325e565b90506020929192813d602011613462575b8161343f60209383612a8c565b81010312610c745751928315158403610c74579290919065ffffffffffff61341a565b3d9150613432565b60608601516001600160a01b031615159150613258565b65ffffffffffff90613494600282613106565b5460281c16804210156134a45750565b7f5c32bb46000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b65ffffffffffff90613494600382613106565b9290916134f46134fa936113fb615208565b8461502d565b156135025750565b6001600160a01b0390639a7d38d960e01b5f521660045260245ffd5b61352781614baa565b15613634576135396080820151614c72565b1561360c5761355c60a08201516001600160a01b03604084015116151590614ceb565b156135e45766010000000000006001600160401b0360c08301511610918215926135d0575b5081156135b8575b5061359057565b7fdba16ce8000000000000000000000000000000000000000000000000000000005f5260045ffd5b62093a80915060e063ffffffff91015116115f613589565b60e082015163ffffffff161091505f613581565b7f28e86469000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f09ed60d9000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fb6e500fe000000000000000000000000000000000000000000000000000000005f5260045ffd5b6040519061366982612a1e565b81613672612fcf565b815260405161018081018181106001600160401b03821117612a0a5760405260405161369d81612a3a565b5f81525f60208201525f60408201526060808201526060608082015281525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f61010082015260606101208201525f6101408201525f61016082015260208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201526101006040519161373d604084612a8c565b60403684370152565b8115613750570490565b634e487b7160e01b5f52601260045260245ffd5b92909160ff8354166005811015610da657613a97576137a963ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168261351e565b6137cb846001600160a01b03835151166137c3858061303f565b9290916154f5565b60208101926001600160a01b0384515116906137f08660208601936137c3858861303f565b60608301906001600160a01b0382511687811580613a81575b159182613a5f575b5050613a4257906001600160a01b0391600160ff1982541617905561387a604051966040885261385a6040890187516001600160a01b0360208092828151168552015116910152565b5160808801906001600160a01b0360208092828151168552015116910152565b8160408501511660c0870152511660e08501526138bd60808301516101008601906040809160ff815116845260ff6020820151166020850152015160010b910152565b60a08201516101a0610160860152805160806101e0870152805161026087018190526102808701949291602001905f5b8181106139e157505050926139ce6139c36139dc9461010089989561ffff60608a63ffffffff60207f53dc5c5c621590591566f0610564163630ec29fd6d07de37873658120ee7cb8d9f9d0151166102008d015263ffffffff6040820151166102208d01520151166102408a01526001600160401b0360c0820151166101808a015263ffffffff60e0820151166101a08a015201516101c088015286840360208801526139b56139ae6139a08780613071565b6060885260608801916130a2565b9186613071565b9085830360208701526130a2565b926040810190613071565b9160408185039101526130a2565b0390a2565b909195602060a082613a376001948b5160ff6080809263ffffffff815116855263ffffffff602082015116602086015263ffffffff604082015116604086015261ffff6060820151166060860152015116910152565b0197019291016138ed565b6001600160a01b03825116639a7d38d960e01b5f5260045260245ffd5b613a799250613a71604089018961303f565b92909161502d565b15875f613811565b50613a8f604088018861303f565b905015613809565b50505050565b60ff16608081148015613acb575b613ac5578015159081613abc575090565b60039150111590565b50600190565b5060818114613aab565b60a08101613ae4815151614f34565b90613af3602082510151614f34565b90516001600160401b03604082015116906001600160401b0360808160608401511692015116916040519360208501957f1719f38ca2e499b62d3726ab71ee1557e3a2a85652f369208893f74863e24a4a875260408601526060850152608084015260a083015260c082015260c08152613b6e60e082612a8c565b5190209080519163ffffffff6020830151169163ffffffff60408201511691606082015160808301519060ff60e08160c08701511695015116946040519660208801987f837e91428351c40c4075ee7cd2da0f60e1e74177cd893069bf45ce46a29a45da8a5260408901526060880152608087015260a086015260c085015260e08401526101008301526101208201526101208152613c0f61014082612a8c565b51902090565b939192906101c052613c2561365c565b5061ffff6101c0515460681c16935f6101e052613c4061365c565b6101e0528060806101e0515101528060606101e0515101526101e0515152600260806101e05101526001600160a01b0360408401511615158060406101e0510152614653575b60206101e051015160808401519060038404613ca3368686614efe565b602081519101209060ff6020850151166020840152604084015160010b604084015260ff6003818651168002029384606082015251945116928082105f146146485750919796975b613cff60a060018301600284010202615614565b5f5b8281111561460a575092611b5b92611b4d6040611b218560208a99600298613d469c5260a06001840102828c015260a060018401020101838a01526001810102615614565b60ff6080840151511681955f6101205260405196613d6388612a71565b5f88525f60208901525f60408901525f60608901525f60808901525f60a08901525f60c08901525b8161012051146145ce575b848401811461452f575f813560f81c600f166001036144b2575060025b600f823560f81c1689526001823560fc1c1660208a01526001820160408a01528060608a0152810190600182015f60c08b01525f60a08b01525f60808b01526020823560f81c1615155f14614495573560d01c8060808b0152156122745760078201916040823560f81c1661447d575b503560f81c60801661446b575b8484018111612335579560a086015160206101e051015160ff6101608201511661230d576101e0515160a001516080820151610180819052614460578051915b60808c0151156144265760406101e0510151156122745761010081015115156001600160401b036060840151168d81155f14614415576080809250810151908286016001600160401b0381511615614403575b505b60a08101519160c08201518301019283910151109081156143f1575b506122745760808e015103906143cf575b60408301906001600160401b0382511601906001600160401b038216905263ffffffff602086015116908181115f146143c757035b6001600160401b036020850151168111908115916143b3575b501561439a5760088c51146121f5575b60078c51108061438a575b614351575b60808c01516001600160401b031660608301528b518c60068210156142d557602001516080830151036120f5576002610100830151151591118091036120e657156142cb576101208101515115158c51600581145f146141395750614129575b600160e08201525f60c08201525f6101008201525b61018051608082015114159081614118575b81614107575b506140e3575b5050506101e05151885160078110614063575b506140506080820191606083519101518b5160f81b60808d015160b81b1760a08d015160a81b1760c08d015160681b17919091605392604051928352602083015260408201522090565b9052600161012051016101205295613d8b565b60208a01519060608301908b825191606060408301519201519182916040519485528660208601536021850153602284013760220190208091526140af826101006101e0510151614688565b5260806101e051015160018218146140d0575b60806101e05101525f614006565b60606101e05101600181510190526140c2565b5f9260406140fe9201926001600160401b0384511691615348565b525f8080613ff3565b60ff9150610160015116155f613fed565b6101e0516040015115159150613fe7565b6080810180516001189052613fc0565b6004909c97929c9b96989399949a959b148114155f14614162576338961af360e21b5f5260045ffd5b156141d1578a51610160526101208b01516101a0525f5b6101a0515160031b8110156141b757806141986001926101a051615e1f565b6141a3575b01614179565b5f6141b18261016051615c7e565b5261419d565b5094999892979196909593986141cc81615b82565b613fd5565b60408c9b9c0151368111610c745760608c0151908036038211610c74576141f9913691614efe565b61010052610100516101208d01528b5161014052610140515160e0525f5b610100515160031b8110156142ac576142338161010051615e1f565b156142a45760e051800281101561204d576142518161014051615c7e565b80511590811561426b575b5061204d576001905b01614217565b61429d9150604001516040610140510151900360a0614291602061014051015183613746565b91040361010051615e1f565b155f61425c565b600190614265565b5094999a98929791969095939860016080820151186080820152613fd5565b6141cc8c826156ce565b906006810361430257506142ee602060ff920151613235565b608061016084015216610140820152613fd5565b905060088103614330575060ff61431c6080830151613235565b608161016084015216610140820152613fd5565b6009036141cc5761434081614fb8565b6120e6576083610160820152613fd5565b60a08c015161ffff80606087015116608086019281838551160103906007028082105f1461438357505b169052613f60565b905061437b565b506101805160208d015114613f5b565b60088c510315613f5057637b7a7a8760e01b5f5260045ffd5b90506143bf848661563c565b10155f613f40565b50505f613f27565b604085015163ffffffff1690818111156143e95703613ef2565b50505f613ef2565b905061ffff608087015116105f613ee1565b6001600160401b03831690525f613ec3565b51600714612274576080908e613ec5565b60078c51101561227457600160e06101e051015260406101e051015115613f605760406101e051510163ffffffff61437b8183511661313e565b602081015191613e70565b803560d01c60c0890152600601613e30565b600990608092933560f01c60a08c0152019190613e23565b91503560f81c60c01615613e3057639f32014760e01b5f5260045ffd5b813560f81c600f166003036144d0575060078380020160031c613db3565b600f823560f81c1615801561451e575b80156144fb575b15613db357639f32014760e01b5f5260045ffd5b506007600f833560f81c16101580156144e757506010823560f81c1615156144e7565b506009600f833560f81c16116144e0565b5095505050505063ffffffff610120511660206101e05151015260ff61014060206101e051015101511660c06101e05151015260ff61016060206101e051015101511660e06101e0515101526101e051911515806145b6575b61458e57565b7f53957e4f000000000000000000000000000000000000000000000000000000005f5260045ffd5b5060a06101e051015160016101c05101541415614588565b60806101e05151015160a06101e051015283810360c06101e05101525f60e06101e05101525f6101006101e05101816020825101525152613d96565b600360a0808302848101602090810184905260018781018087028502818602018801607f190186905280029093029091018501019190915201613d01565b905091979697613ceb565b61468360a0840161466f815160a06101e051510151519061531e565b51602060a06101e05151015101519061531e565b613c86565b9060028110156130d65760051b0190565b903590603e1981360301821215610c74570190565b9060ff166146c85764ffffffffff5f5b169060401b171790565b64ffffffffff6401000000006146be565b65ffffffffffff608060a06148339480519061473263ffffffff602084015116879072ffffffff0000000000000000000000000000001972ffffffff00000000000000000000000000000083549260781b169116179055565b60608101519060208754910151907fffffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffff74ffff0000000000000000000000000000000000000076ff000000000000000000000000000000000000000000006147b775ff0000000000000000000000000000000000000000008a87015160a81b1695614fb8565b151560b01b169460981b16911617171785556147ef60ff60c083015116869060ff60b81b1960ff60b81b83549260b81b169116179055565b60e0810151855460ff60c01b191660c09190911b60ff60c01b1617855501510151825465ffffffffffff60c81b1916911660c81b65ffffffffffff60c81b16179055565b565b359060208110614843575090565b5f199060200360031b1b1690565b93919380825114908115916149a3575b508015614985575b61497c57602081019063ffffffff82511691602086019263ffffffff8451161461495d5763ffffffff809151169251169081831190811561494f575b50614945570363ffffffff81116113725763ffffffff168060330290603382040361137257840361493d579092805b6148e2575050608001511490565b90926148ee8285614835565b9082602011610c74576149269161490c601f19850160208801614835565b919091605392604051928352602083015260408201522090565b9281603311610c74576033019060321901806148d4565b505050505f90565b5050505050505f90565b60809150015184145f6148a5565b509150506149779293506149719150613ad5565b91613ad5565b141590565b50505050505f90565b5063ffffffff60408201511663ffffffff6040860151161415614869565b9050845114155f614861565b906040519060208201927fa6812f2a0305804bc6fc1cc2a550458aff70bae8d17284daaaa398287051f37e84526040830152606082015260608152613c0f608082612a8c565b906149ff82612b15565b614a0c6040519182612a8c565b8281528092614a1d601f1991612b15565b0190602036910137565b90614a338251516149f5565b5f5b8151811015614ae95780614a4c60019286516130c2565b51604051614ac660208201927fb2bb4c079d6e9d99497540d7752e284a99599e1e97254eea506166b6858367e08452604083019060ff6080809263ffffffff815116855263ffffffff602082015116602086015263ffffffff604082015116604086015261ffff6060820151166060860152015116910152565b60c08152614ad560e082612a8c565b519020614ae282856130c2565b5201614a35565b509190916040516020810181819360208151939101925f5b818110614b91575050614b1d925003601f198101835282612a8c565b5190209063ffffffff6020820151169061ffff606063ffffffff60408401511692015116906040519260208401947f285c28c483295b2037642f50d4187b1e01960dfea55fac57fed202daf539bbb8865260408501526060840152608083015260a082015260a08152613c0f60c082612a8c565b8451835260209485019486945090920191600101614b01565b8051906001600160a01b03825116916020820151926001600160a01b03845116148015614c4f575b614c3957614bdf81615062565b8015614c40575b614c39576001600160a01b03604083015116918215614c24575081614c0a9161508c565b159182614c1657505090565b614c20925061508c565b1590565b606001516001600160a01b0316159392505050565b5050505f90565b50614c4a83615062565b614be6565b506001600160a01b036020820151166001600160a01b0360208501511614614bd2565b805160ff8116600581108015614ce1575b8015614cd0575b8015614cbf575b614c39576101fe60409260011b160291015160010b9081815f0313159182614cb857505090565b1315919050565b50600960ff60208501511611614c91565b50600160ff60208501511614614c8a565b5060138111614c83565b908151519060088211918215614d8b575b5050614d86575f5b81518051821015614d3557614d1c82614d22926130c2565b516150bd565b15614d2f57600101614d04565b50505f90565b5050639a7ec80063ffffffff60208301511611159081614d6c575b81614d59575090565b6103e89150606061ffff91015116111590565b9050639a7ec80063ffffffff604083015116111590614d50565b505f90565b90915081614d9c575b505f80614cfc565b9050155f614d94565b614daf81516151ac565b90614dbd60208201516151ac565b906001600160a01b03604082015116906001600160a01b036060820151166080820151604051614e3560208201927fc7551a1cddca21523a95902393b00e606c628eddf90587e3e7e440f8c90eef8f845260408301906040809160ff815116845260ff6020820151166020850152015160010b910152565b60808152614e4460a082612a8c565b519020614e5460a0840151614a27565b906001600160401b0360c0850151169261010063ffffffff60e087015116950151956040519760208901997f1f0c36e0a6a12b01de2bc170c4ff0907ad6b9906d46ff396504007e4673e67be8b5260408a01526060890152608088015260a087015260c086015260e08501526101008401526101208301526101408201526101408152613c0f61016082612a8c565b6001600160401b038111612a0a57601f01601f191660200190565b929192614f0a82614ee3565b91614f186040519384612a8c565b829481845281830111610c74578281602093845f960137010152565b604051614fa960208201927fde6dd2bbaffd756cd9faed185d4227d3790812549183e735cffa9d6a1993a42f8452604083019061ffff6080809260ff81511685526001600160401b03602082015116602086015282604082015116604086015260ff6060820151166060860152015116910152565b60c08152613c0f60e082612a8c565b60a0810151600181119182614fcc57505090565b6020015110919050565b60ff811690601f82116150055760405191614ff2604084612a8c565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b92909161503992615560565b506004811015610da65715918261504f57505090565b6001600160a01b03919250811691161490565b6001600160a01b0381511615908115615079575090565b6001600160a01b03915060200151161590565b906001600160a01b038083511691168091149182156150aa57505090565b602001516001600160a01b031614919050565b63ffffffff81511690639a7ec80082118015615195575b801561517e575b614d2f5761ffff606082015116156151395760ff60808201511615159182615126575b8261510857505090565b1580159250615115575090565b63ffffffff91506020015116151590565b604082015163ffffffff161592506150fe565b9060ff608083015116159182615174575b8261515457505090565b6040015163ffffffff1680159250821561516d57505090565b1015905090565b811515925061514a565b50639a7ec80063ffffffff604083015116116150db565b50639a7ec80063ffffffff602083015116116150d4565b6040516151f960208201927f6cc0e1067641b9084553a1ef963de927cb1dd41628226f6a721e14d0b200fc4d845260408301906001600160a01b0360208092828151168552015116910152565b60608152613c0f608082612a8c565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163014806152f5575b15615263577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a08152613c0f60c082612a8c565b507f0000000000000000000000000000000000000000000000000000000000000000461461523a565b606061ffff9161532e8482615594565b500151166003029061ffff82169182036113725760800152565b9163ffffffff602084015116908181115f146154ed57035b92615371835160ff845116906130c2565b5160208301946001600160401b03865116915b61ffff60608201511661541b57828211156153c2575003906153b060ff600181865116011684866155d2565b9463ffffffff86511691929095615384565b9060408096506001600160401b039363ffffffff92836020869b989b0151160301920151169081151580615412575b1561540b57505b1690520161ffff60018183511601169052565b90506153f8565b508181116153f1565b949193929095606084019460408501975b63ffffffff602089015116820191828211156154635750865160ff9081165f19011687525f8952875163ffffffff1691900361542c565b94939891509491955061ffff600181835116011680825261ffff606089015116115f146154a85750505063ffffffff60206001600160401b0394950151160103169052565b925092509260ff6001818551160116845151115f146154db5750506154d8925060ff6001818351160116916155d2565b50565b9150915063ffffffff5f935116905252565b50505f615360565b92906155038284838761502d565b613a97576064825f9360209560405194630b135d3f60e11b8652600486015260406024860152816044860152838501378281018201849052601f01601f19160190845afa630b135d3f60e11b5f5114601f3d111616156135025750565b906041830361558a576155839250602081013591604082359201355f1a90615a77565b9192909190565b50505f9160029190565b5f6155ab919392936155a4612fa5565b50516130c2565b51915f815263ffffffff83511660208201525f6040820152606060ff608085015116910152565b60ff6155ee919493946155e3612fa5565b5051941680946130c2565b5192815263ffffffff83511660208201525f6040820152606060ff608085015116910152565b9061561e82614ee3565b61562b6040519182612a8c565b8281528092614a1d601f1991614ee3565b909160ff83511661564e8184516130c2565b516001600160401b03602060ff60608801511696015116945b61ffff6060830151166156ad5750506001018251805182146156a6578161568d916130c2565b5160ff6080820151169463ffffffff8251160194615667565b5090915050565b602082015191515f19820163ffffffff918216029216020190930192509050565b9060a08201906001825101809252602083015180831015615a67575b81516001036159245750825190615712602060408301513560f01c9201516001019183615c7e565b80516158fc578160809282526040606085015160a08287015185030401015361578760208201918083528060408101526001606082015260048482015260208501516157618183038388615cca565b615770609f1983018388615cca565b61577e60a083018388615cca565b81019085615cca565b510151156158d45761579890615b03565b5f60c08301525b606082015111156157ad5750565b80515f90805160208201908151029060405f93015b82841061580f57505050506003916101609160011b60408201518082036157ea575b50500152565b5f910313156158065760ff60015b166101408201525f806157e4565b60ff60026157f8565b9091929384825101908151600192811561585d575b506001810361583d5750019360a0905b019291906157c2565b90959190600214615852575b5060a090615834565b9094039360a0615849565b8551600482525f948593509082825b61587c575b50505050915f615824565b6158a16158968596986158ab93856158b496979803615e44565b90609f198801615e44565b9060a08701615e44565b90838601615e44565b95830193908082146158cf576040849201519192919361586c565b615871565b7f4c8f029a000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f77b19ff9000000000000000000000000000000000000000000000000000000005f5260045ffd5b8211905061593b576338961af360e21b5f5260045ffd5b60c08201805161594e576001905261579f565b505060e081015115615a5d5780515f90805160208201908151029060405f93015b8284106159b657505050506002916101609160011b60408201518082036159965750500152565b5f910313156159ae5760016101408201525f806157e4565b60ff836157f8565b90919293848251019081516001928115615a04575b50600181036159e45750019360a0905b0192919061596f565b909591906002146159f9575b5060a0906159db565b9094039360a06159f0565b8551600482525f948593509082825b615a23575b50505050915f6159cb565b6158a16158968596986158ab9385615a3d96979803615e44565b9583019390808214615a585760408492015191929193615a13565b615a18565b6101006001910152565b60808401600181511890526156ea565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411615aee579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610c69575f516001600160a01b03811615615ae457905f905f90565b505f906001905f90565b5050505f9160039190565b8115613750570690565b90608060608301516020815191012092015191615b21835182615af9565b615b2b81856130c2565b518015615b73578214615b4b578351615b4691600101615af9565b615b21565b7f952e0130000000000000000000000000000000000000000000000000000000005f5260045ffd5b50615b7f9192936130c2565b52565b80515f90805160208201908151029060405f93015b828410615bd7575050505060019161016091831b6040820151808203615bbd5750500152565b5f910313156158065760ff83166101408201525f806157e4565b90919293848251019081516001928115615c25575b5060018103615c055750019360a0905b01929190615b97565b90959190600214615c1a575b5060a090615bfc565b9094039360a0615c11565b8551600482525f948593509082825b615c44575b50505050915f615bec565b6158a16158968596986158ab9385615c5e96979803615e44565b9583019390808214615c795760408492015191929193615c34565b615c39565b805191828002811015615ca257615c9c604060a09301519382613746565b01020190565b7ff1180467000000000000000000000000000000000000000000000000000000005f5260045ffd5b9190918151908115613a975760208401516080810180515f190190529260038314615e1857602001519360808501905f19825101809252518093145f14615d8457505050818103615d19575050565b60608101516060830151105f14615d7e575b8160015b15615d47575b60405f93836020820152015192615d2f565b808303615d355791506040906060810180516060850151019052608081018051608085015101905201604081519201908151905252565b90615d2b565b9092509392909315615d97575b50509050565b60208201519181936001926040606084019301935b15615e02575b60405f965f81525f82865160a08951850304010153615dd389888303615e74565b615de189609f198301615e74565b615dee8960a08301615e74565b615dfa89888301615e74565b015195615dac565b808603615db25750945050505050805f80615d91565b5050505050565b908060031c82518110156130d657602060079160019401015160f81c91161c16151590565b90929192815180615e5e5750604082916004835201529190565b915092600382105f14615e6f571790565b905090565b908151036154d857602001516080018051600101905256fea164736f6c6343000827000a60a0346100da57601f610c0538819003918201601f19168301916001600160401b038311848410176100de578084926020946040528339810103126100da57516001600160a01b038116908190036100da5780156100c757600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a333608052610b1290816100f382396080518181816105d401526109690152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f3560e01c8063288ae3ba146109465780632a710b8f146109095780636253d1a6146106ff578063715018a61461069857806379ba5097146105f85780637bbdb96e146105b55780638da5cb5b14610590578063b99029dd146103ca578063cdc42d6f14610298578063e30c397814610272578063ed9916be1461010d5763f2fde38b1461009c575f80fd5b34610109576020366003190112610109576001600160a01b036100bd610a16565b6100c5610af2565b16806001600160a01b031960015416176001556001600160a01b035f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b5f80fd5b3461010957608036600319011261010957610126610a16565b61012e610a00565b610136610a43565b916001600160a01b036101485f610a5a565b91165f5260205267ffffffffffffffff60405f205492168067ffffffffffffffff84161115928361025b575b5082610208575b826101b8575b5081610195575b6020826040519015158152f35b6001600160a01b039150165f526002602052602060ff60405f2054161590610188565b9091506101c56002610a5a565b6044355f5260205260405f2054908067ffffffffffffffff8316111591826101f1575b50509082610181565b60401c67ffffffffffffffff1611905082806101e8565b91506102146001610a5a565b6001600160a01b0382165f5260205260405f20548267ffffffffffffffff821611159081610244575b509161017b565b67ffffffffffffffff915060401c1682108361023d565b60401c67ffffffffffffffff168110925083610174565b34610109575f3660031901126101095760206001600160a01b0360015416604051908152f35b3461010957606036600319011261010957600435600381101561010957602435906102c1610a2c565b6102c9610af2565b6102d282610a5a565b835f5260205260405f209067ffffffffffffffff811680156103a25767ffffffffffffffff835460401c16111561037a5781546fffffffffffffffff0000000000000000604083811b919091166fffffffffffffffff000000000000000019831617909355825167ffffffffffffffff9182168152911660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db718391819081015b0390a3005b7fd72d25b3000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4d72c6ad000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610109576020366003190112610109576004356003811015610109576103f081610a71565b60405191828360208454928381520180945f5260205f20925f5b81811061057757505061041f92500384610aa4565b82519061042b82610ac6565b916104396040519384610aa4565b808352610448601f1991610ac6565b015f5b8181106105545750505f5b84518110156104c05760019061046b83610a5a565b6104758288610ade565b515f5260205260405f2067ffffffffffffffff6040519161049583610a88565b54818116835260401c1660208201526104ae8286610ade565b526104b98185610ade565b5001610456565b5050604080518181529351908401819052839260608401915f5b81811061053b575050508281036020840152602080835192838152019201905f5b818110610509575050500390f35b919350916020604060019267ffffffffffffffff838851828151168452015116838201520194019101918493926104fb565b82518452869550602093840193909201916001016104da565b60209060405161056381610a88565b5f81525f838201528282870101520161044b565b845483526001948501948894506020909301920161040a565b34610109575f3660031901126101095760206001600160a01b035f5416604051908152f35b34610109575f3660031901126101095760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610109575f36600319011261010957336001600160a01b03600154160361066c576001600160a01b0319600154166001555f54336001600160a01b03198216175f556001600160a01b033391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e05f80a3005b7f118cdaa7000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34610109575f366003190112610109576106b0610af2565b6001600160a01b0319600154166001555f6001600160a01b0381546001600160a01b031981168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346101095760803660031901126101095760043560038110159081610109576024359161072a610a2c565b90610733610a43565b9061073c610af2565b841580156108ef575b6108c75767ffffffffffffffff821667ffffffffffffffff8416818110156103a25761077086610a5a565b875f5260205267ffffffffffffffff60405f205460401c1615610861575b67ffffffffffffffff61080392604051926107a884610a88565b8352602083019081526107ba88610a5a565b895f526020528160405f20935116821984541617835551166fffffffffffffffff0000000000000000196fffffffffffffffff000000000000000083549260401b169116179055565b61084d576040805167ffffffffffffffff93841681529190921660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db71839181908101610375565b634e487b7160e01b5f52602160045260245ffd5b61086a86610a71565b91825490680100000000000000008210156108b3576001820180855582101561089f575f93845260209093200187905561078e565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b7f73d8c982000000000000000000000000000000000000000000000000000000005f5260045ffd5b50505f6002841415801561074557508460a01c1515610745565b34610109576020366003190112610109576001600160a01b0361092a610a16565b165f526002602052602060ff60405f2054166040519015158152f35b346101095760403660031901126101095761095f610a00565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001633036109d8576001600160a01b0316805f52600260205260405f20600160ff198254161790556004357fbb45006d1f39fde105a82e7c1f5a2cbbddc059a3268e6fe099c417457426259d5f80a3005b7fc9093956000000000000000000000000000000000000000000000000000000005f5260045ffd5b602435906001600160a01b038216820361010957565b600435906001600160a01b038216820361010957565b6044359067ffffffffffffffff8216820361010957565b6064359067ffffffffffffffff8216820361010957565b600381101561084d575f52600360205260405f2090565b600381101561084d575f52600460205260405f2090565b6040810190811067ffffffffffffffff8211176108b357604052565b90601f8019910116810190811067ffffffffffffffff8211176108b357604052565b67ffffffffffffffff81116108b35760051b60200190565b805182101561089f5760209160051b010190565b6001600160a01b035f5416330361066c5756fea164736f6c6343000827000a",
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
	Bin: "0x60a0346100da57601f610c0538819003918201601f19168301916001600160401b038311848410176100de578084926020946040528339810103126100da57516001600160a01b038116908190036100da5780156100c757600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a333608052610b1290816100f382396080518181816105d401526109690152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610010575f80fd5b5f3560e01c8063288ae3ba146109465780632a710b8f146109095780636253d1a6146106ff578063715018a61461069857806379ba5097146105f85780637bbdb96e146105b55780638da5cb5b14610590578063b99029dd146103ca578063cdc42d6f14610298578063e30c397814610272578063ed9916be1461010d5763f2fde38b1461009c575f80fd5b34610109576020366003190112610109576001600160a01b036100bd610a16565b6100c5610af2565b16806001600160a01b031960015416176001556001600160a01b035f54167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227005f80a3005b5f80fd5b3461010957608036600319011261010957610126610a16565b61012e610a00565b610136610a43565b916001600160a01b036101485f610a5a565b91165f5260205267ffffffffffffffff60405f205492168067ffffffffffffffff84161115928361025b575b5082610208575b826101b8575b5081610195575b6020826040519015158152f35b6001600160a01b039150165f526002602052602060ff60405f2054161590610188565b9091506101c56002610a5a565b6044355f5260205260405f2054908067ffffffffffffffff8316111591826101f1575b50509082610181565b60401c67ffffffffffffffff1611905082806101e8565b91506102146001610a5a565b6001600160a01b0382165f5260205260405f20548267ffffffffffffffff821611159081610244575b509161017b565b67ffffffffffffffff915060401c1682108361023d565b60401c67ffffffffffffffff168110925083610174565b34610109575f3660031901126101095760206001600160a01b0360015416604051908152f35b3461010957606036600319011261010957600435600381101561010957602435906102c1610a2c565b6102c9610af2565b6102d282610a5a565b835f5260205260405f209067ffffffffffffffff811680156103a25767ffffffffffffffff835460401c16111561037a5781546fffffffffffffffff0000000000000000604083811b919091166fffffffffffffffff000000000000000019831617909355825167ffffffffffffffff9182168152911660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db718391819081015b0390a3005b7fd72d25b3000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4d72c6ad000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610109576020366003190112610109576004356003811015610109576103f081610a71565b60405191828360208454928381520180945f5260205f20925f5b81811061057757505061041f92500384610aa4565b82519061042b82610ac6565b916104396040519384610aa4565b808352610448601f1991610ac6565b015f5b8181106105545750505f5b84518110156104c05760019061046b83610a5a565b6104758288610ade565b515f5260205260405f2067ffffffffffffffff6040519161049583610a88565b54818116835260401c1660208201526104ae8286610ade565b526104b98185610ade565b5001610456565b5050604080518181529351908401819052839260608401915f5b81811061053b575050508281036020840152602080835192838152019201905f5b818110610509575050500390f35b919350916020604060019267ffffffffffffffff838851828151168452015116838201520194019101918493926104fb565b82518452869550602093840193909201916001016104da565b60209060405161056381610a88565b5f81525f838201528282870101520161044b565b845483526001948501948894506020909301920161040a565b34610109575f3660031901126101095760206001600160a01b035f5416604051908152f35b34610109575f3660031901126101095760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610109575f36600319011261010957336001600160a01b03600154160361066c576001600160a01b0319600154166001555f54336001600160a01b03198216175f556001600160a01b033391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e05f80a3005b7f118cdaa7000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34610109575f366003190112610109576106b0610af2565b6001600160a01b0319600154166001555f6001600160a01b0381546001600160a01b031981168355167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346101095760803660031901126101095760043560038110159081610109576024359161072a610a2c565b90610733610a43565b9061073c610af2565b841580156108ef575b6108c75767ffffffffffffffff821667ffffffffffffffff8416818110156103a25761077086610a5a565b875f5260205267ffffffffffffffff60405f205460401c1615610861575b67ffffffffffffffff61080392604051926107a884610a88565b8352602083019081526107ba88610a5a565b895f526020528160405f20935116821984541617835551166fffffffffffffffff0000000000000000196fffffffffffffffff000000000000000083549260401b169116179055565b61084d576040805167ffffffffffffffff93841681529190921660208201527ff10cb3734ab3749296c48c49588ba144790f7f2c5b90193caab74bd464db71839181908101610375565b634e487b7160e01b5f52602160045260245ffd5b61086a86610a71565b91825490680100000000000000008210156108b3576001820180855582101561089f575f93845260209093200187905561078e565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b7f73d8c982000000000000000000000000000000000000000000000000000000005f5260045ffd5b50505f6002841415801561074557508460a01c1515610745565b34610109576020366003190112610109576001600160a01b0361092a610a16565b165f526002602052602060ff60405f2054166040519015158152f35b346101095760403660031901126101095761095f610a00565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001633036109d8576001600160a01b0316805f52600260205260405f20600160ff198254161790556004357fbb45006d1f39fde105a82e7c1f5a2cbbddc059a3268e6fe099c417457426259d5f80a3005b7fc9093956000000000000000000000000000000000000000000000000000000005f5260045ffd5b602435906001600160a01b038216820361010957565b600435906001600160a01b038216820361010957565b6044359067ffffffffffffffff8216820361010957565b6064359067ffffffffffffffff8216820361010957565b600381101561084d575f52600360205260405f2090565b600381101561084d575f52600460205260405f2090565b6040810190811067ffffffffffffffff8211176108b357604052565b90601f8019910116810190811067ffffffffffffffff8211176108b357604052565b67ffffffffffffffff81116108b35760051b60200190565b805182101561089f5760209160051b010190565b6001600160a01b035f5416330361066c5756fea164736f6c6343000827000a",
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
