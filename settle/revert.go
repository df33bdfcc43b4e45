package settle

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"

	"github.com/tachiai-go/keeper/internal/chain/node"
)

// Revert is a contract's refusal of a call.
type Revert struct {
	// Name is that of the error in the contract's interface, such as "DeadlinePassed". It is
	// empty if the node gave no reason that the contracts know.
	Name string
	Args []any
}

func (r *Revert) Error() string {
	if r.Name == "" {
		return "the contract refused, and the node gives no reason"
	}
	args := make([]string, len(r.Args))
	for i, arg := range r.Args {
		args[i] = fmt.Sprint(arg)
	}
	return fmt.Sprintf("the contract refused with %s(%s)", r.Name, strings.Join(args, ", "))
}

// Explain turns a node's error into a [*Revert] if it says that a call reverted. From any other it
// drops the node's URL, which often holds an access key.
func Explain(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	data, reverted := node.RevertData(err)
	if !reverted {
		return err
	}
	if len(data) < 4 {
		return &Revert{}
	}
	for _, contract := range []abi.ABI{channel.GetABI(), registry.GetABI()} {
		if named, missing := contract.ErrorByID([4]byte(data)); missing == nil {
			args, _ := named.Inputs.Unpack(data[4:])
			if named.Name == "WrongStatus" && len(args) == 1 {
				args[0] = Status(args[0].(uint8))
			}
			return &Revert{named.Name, args}
		}
	}
	return &Revert{}
}
