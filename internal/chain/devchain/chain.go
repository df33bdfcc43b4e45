// Package devchain runs a throwaway EVM chain in the process: go-ethereum's own node, in memory.
// Start with [New]. It seals its blocks itself, because ethclient/simulated can neither move time nor
// fork while a transaction waits, and those are the moments that tests care about.
package devchain

import (
	"context"
	"crypto/rand"
	"errors"
	"math/big"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/miner"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/params/forks"
	"github.com/ethereum/go-ethereum/rpc"
)

// ID is the chain id.
const ID = 1337

// Chain mines nothing until it is told to. Its methods may be called from any goroutine.
type Chain struct {
	// Client reaches the chain with no socket.
	Client *ethclient.Client

	node *node.Node
	eth  *eth.Ethereum
	rpc  *rpc.Server

	// mu is held while the head moves or the pool syncs: of two syncs at once, the pool answers only one.
	mu      sync.Mutex
	skipped time.Duration
	servers []*http.Server
	closed  bool
}

// New starts a chain under Osaka, on which each account holds 1,000 ether.
func New(accounts ...common.Address) (*Chain, error) { return NewAt(forks.Osaka, accounts...) }

// NewAt is like [New], under a fork from Cancun on.
func NewAt(fork forks.Fork, accounts ...common.Address) (*Chain, error) {
	rules := *params.AllDevChainProtocolChanges
	for since, at := range map[forks.Fork]**uint64{
		forks.Prague: &rules.PragueTime, forks.Osaka: &rules.OsakaTime, forks.Amsterdam: &rules.AmsterdamTime, forks.Bogota: &rules.BogotaTime,
	} {
		*at = nil
		if fork >= since {
			*at = new(uint64)
		}
	}
	config := ethconfig.Defaults
	config.Genesis = &core.Genesis{
		Config: &rules, GasLimit: config.Miner.GasCeil, Alloc: core.SystemContractAllocs(),
		Timestamp: uint64(time.Now().Add(-10 * time.Minute).Unix()),
	}
	for _, a := range accounts {
		config.Genesis.Alloc[a] = types.Account{Balance: new(big.Int).Mul(big.NewInt(1000), big.NewInt(params.Ether))}
	}
	config.SyncMode, config.TxPool.NoLocals, config.LogNoHistory = ethconfig.FullSync, true, true
	config.TrieCleanCache, config.TrieDirtyCache, config.SnapshotCache = 16, 16, 16

	stack, err := node.New(&node.Config{P2P: p2p.Config{NoDiscovery: true, NoDial: true}})
	if err != nil {
		return nil, err
	}
	c := &Chain{node: stack, rpc: rpc.NewServer()}
	c.eth, err = eth.New(stack, &config)
	if err != nil {
		return nil, errors.Join(err, stack.Close())
	}
	if err := errors.Join(stack.Start(), c.register()); err != nil {
		return nil, errors.Join(err, stack.Close())
	}
	c.Client = ethclient.NewClient(rpc.DialInProc(c.rpc))
	c.seal(c.Head(), 0, true) // the node answers for no transaction until it has indexed a block
	return c, nil
}

// Close stops the chain and its listeners.
func (c *Chain) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return nil
	}
	c.closed = true
	for _, s := range c.servers {
		_ = s.Close()
	}
	c.Client.Close()
	c.rpc.Stop()
	return c.node.Close()
}

// Head returns the latest block's header.
func (c *Chain) Head() *types.Header { return c.eth.BlockChain().CurrentBlock() }

// Mine seals n blocks with what waits in the pool. A block takes the wall clock's time, plus all
// that was skipped, but is at least a second later than its parent.
func (c *Chain) Mine(n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for range n {
		c.seal(c.Head(), c.now(), false)
	}
}

// Eager is a client whose every transaction is mined at once, a second after the head. A new chain
// is dated in the past, so setting it up this way does not put its time ahead of the clock.
type Eager struct {
	*ethclient.Client
	chain *Chain
}

// Eager returns such a client.
func (c *Chain) Eager() Eager { return Eager{c.Client, c} }

// SendTransaction returns once the transaction is in a block.
func (e Eager) SendTransaction(ctx context.Context, tx *types.Transaction) error {
	if err := e.Client.SendTransaction(ctx, tx); err != nil {
		return err
	}
	e.chain.mu.Lock()
	defer e.chain.mu.Unlock()
	e.chain.seal(e.chain.Head(), 0, false)
	return nil
}

// Run mines a block a second until ctx ends. It waits while the head is ahead of the clock.
func (c *Chain) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Until(time.Now().Truncate(time.Second).Add(time.Second))):
		}
		c.mu.Lock()
		if head := c.Head(); head.Time < c.now() {
			c.seal(head, c.now(), false)
		}
		c.mu.Unlock()
	}
}

// Skip seals an empty block at least d after the head, and keeps the clock that far ahead.
// Waiting transactions stay in the pool.
func (c *Chain) Skip(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	head := c.Head()
	c.skipped = time.Duration(int64(max(head.Time, c.now()))-time.Now().Unix())*time.Second + d.Truncate(time.Second)
	c.seal(head, c.now(), true)
}

// Reorg replaces the last depth blocks with one more than that, all empty. Their transactions go
// back to the pool, as on a real chain; [Chain.DropPool] makes them vanish.
func (c *Chain) Reorg(depth int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	parent := c.eth.BlockChain().GetHeaderByNumber(c.Head().Number.Uint64() - uint64(depth))
	for range depth + 1 {
		parent = c.seal(parent, c.now(), true)
	}
}

// DropPool forgets every waiting transaction.
func (c *Chain) DropPool() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eth.TxPool().Clear()
}

// Pending counts the transactions that the next block could take.
func (c *Chain) Pending() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.eth.TxPool().Sync() // fails only once the chain is closed
	pending, _ := c.eth.TxPool().Stats()
	return pending
}

// SetMinTip leaves transactions with a lower tip, in wei a gas, waiting in the pool.
func (c *Chain) SetMinTip(tip *big.Int) { _ = c.eth.Miner().SetGasTip(tip) }

// Finalize makes a block the one that the tags safe and finalized name.
func (c *Chain) Finalize(block *types.Header) {
	c.eth.BlockChain().SetSafe(block)
	c.eth.BlockChain().SetFinalized(block)
}

func (c *Chain) now() uint64 { return uint64(time.Now().Add(c.skipped).Unix()) }

// seal makes a block the head. It panics on an error, which in memory can only be a bug.
func (c *Chain) seal(parent *types.Header, at uint64, empty bool) *types.Header {
	if c.closed {
		return parent
	}
	check := func(err error) {
		if err != nil {
			panic("devchain: sealing a block: " + err.Error())
		}
	}
	args := &miner.BuildPayloadArgs{
		Parent: parent.Hash(), Timestamp: max(at, parent.Time+1),
		Withdrawals: types.Withdrawals{}, BeaconRoot: new(common.Hash),
	}
	if parent.SlotNumber != nil {
		args.SlotNum = new(*parent.SlotNumber + 1)
	}
	_, _ = rand.Read(args.Random[:])
	check(c.eth.TxPool().Sync())
	block, _, err := c.eth.Miner().BuildTestingPayload(args, nil, empty, nil)
	check(err)
	_, err = c.eth.BlockChain().InsertBlockWithoutSetHead(context.Background(), block, false)
	check(err)
	_, err = c.eth.BlockChain().SetCanonical(block)
	check(err)
	check(c.eth.TxPool().Sync())
	return block.Header()
}
