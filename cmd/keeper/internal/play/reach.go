package play

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/referee"
	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// reach dials a keeper or, with no URL, starts one on loopback that keeps its games in memory. If the
// keeper has a chain and rpc names a node, games are checked against that. Both last until stop is called.
func reach(ctx context.Context, url, rpc string, options ...client.Option) (keeper *client.Keeper, stop func(), err error) {
	stop = func() {}
	if url == "" {
		url, stop, err = throwaway(ctx)
		if err != nil {
			return nil, nil, err
		}
	}
	keeper, err = client.Dial(ctx, url, options...)
	if err == nil && rpc != "" && hasChain(keeper.Info().Domain) {
		var channel *settle.Client
		channel, err = settle.Dial(ctx, rpc, keeper.Info().Domain)
		if err == nil {
			stop = channel.Close // a throwaway keeper has no chain, so there is nothing else to stop
			keeper, err = client.Dial(ctx, url, append(options, checkedBy(ctx, channel)...)...)
		}
	}
	if err != nil {
		stop()
		return nil, nil, err
	}
	return keeper, stop, nil
}

func hasChain(d transcript.Domain) bool { return d.VerifyingContract != common.Address{} }

// checkedBy has the chain decide on forced steps, and on an opponent's contract wallet.
func checkedBy(ctx context.Context, channel *settle.Client) []client.Option {
	return []client.Option{
		client.WithAnchors(channel.Anchor),
		client.WithRegisteredKeys(func(ctx context.Context, digest common.Hash) (bool, error) {
			return channel.Registered(ctx, digest, nil)
		}),
		client.WithContractWallets(func(wallet common.Address, game common.Hash, _ transcript.Signature) error {
			state, err := channel.Game(ctx, game)
			if err == nil && state.Status == settle.Unopened {
				return fmt.Errorf("wallet %v did not sign by ECDSA, and the game is not open on chain", wallet)
			}
			return err
		}),
	}
}

// throwaway starts its clocks at once, since both players are at hand.
func throwaway(ctx context.Context) (url string, stop func(), err error) {
	ref, err := referee.New(ctx, referee.Config{Key: attest.NewKey(), KeyIsNew: true, AnyClock: true, StartGrace: 100 * time.Millisecond})
	if err != nil {
		return "", nil, err
	}
	var listener net.Listener
	err = ref.Start()
	if err == nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		_ = ref.Close()
		return "", nil, err
	}
	server := &http.Server{Handler: api.New(ref, api.Config{})}
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String(), func() { _ = server.Close(); _ = ref.Close() }, nil
}
