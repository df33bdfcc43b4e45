package node

import (
	"encoding/json"
	"errors"
	"regexp"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

var (
	reverting = regexp.MustCompile(`(?i)\brevert`)
	// An error's selector is 4 bytes, and its arguments are whole words. No address or hash has such a length.
	revertBytes = regexp.MustCompile(`\b0x[0-9a-fA-F]{8}(?:[0-9a-fA-F]{64})*\b`)
)

// RevertData reports whether an error says that a call reverted, and returns the contract's bytes if
// it has them. Clients put those in different places: go-ethereum, Besu and anvil in the error's data,
// older Nethermind there after the word "Reverted", Hardhat in an object in the data, and some in the
// message. A gateway may wrap any of these in an HTTP error.
func RevertData(err error) (data []byte, reverted bool) {
	if e, ok := errors.AsType[*nodeError](err); ok {
		return e.revert, e.reverted
	}
	var text []byte
	if carrier, ok := errors.AsType[rpc.DataError](err); ok {
		text, _ = json.Marshal([]any{carrier.ErrorData(), carrier.Error()}) // it was decoded from JSON
	} else if status, ok := errors.AsType[rpc.HTTPError](err); ok {
		text = status.Body
	}
	const executionError = 3 // the code that the execution APIs give a revert
	coded, ok := errors.AsType[rpc.Error](err)
	if !reverting.Match(text) && (!ok || coded.ErrorCode() != executionError || !revertBytes.Match(text)) {
		return nil, false
	}
	data, _ = hexutil.Decode(string(revertBytes.Find(text))) // nil if there are none
	return data, true
}
