package settle

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// Revert is a contract's refusal of a call.
type Revert struct {
	// Name is that of the error in the contract's interface, such as "DeadlinePassed".
	Name string
	Args []any
}

func (r *Revert) Error() string {
	args := make([]string, len(r.Args))
	for i, arg := range r.Args {
		args[i] = fmt.Sprint(arg)
	}
	return fmt.Sprintf("the contract refused with %s(%s)", r.Name, strings.Join(args, ", "))
}

// Explain turns a node's error into a [*Revert] if it carries one of the contracts' errors. From
// any other it drops the node's URL, which often holds an access key.
func Explain(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	carrier, ok := errors.AsType[rpc.DataError](err)
	if !ok {
		return err
	}
	text, _ := carrier.ErrorData().(string)
	data, _ := hexutil.Decode(text)
	if len(data) < 4 {
		return err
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
	return err
}
