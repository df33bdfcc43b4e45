package node

import (
	"context"
	"fmt"
	"math/big"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

// Block takes its hash from the node, since not every chain hashes a header as Ethereum does.
type Block struct {
	Number, Time uint64
	Hash, Parent common.Hash
	// BaseFee and Bloom are nil if the node gives none.
	BaseFee *big.Int
	Bloom   *types.Bloom
}

// Header holds the block's number, time and base fee, and no more.
func (b Block) Header() *types.Header {
	return &types.Header{Number: new(big.Int).SetUint64(b.Number), Time: b.Time, BaseFee: b.BaseFee}
}

// Pending is the block number that stands for the node's pool as well as its chain.
func Pending() *big.Int { return big.NewInt(rpc.PendingBlockNumber.Int64()) }

const byNumber, byHash = "eth_getBlockByNumber", "eth_getBlockByHash"

func readBlock(method string, which any) request[Block] {
	return func(ctx context.Context, c *ethclient.Client) (Block, error) {
		var b *struct {
			Number, Timestamp hexutil.Uint64
			Hash, ParentHash  common.Hash
			BaseFeePerGas     *hexutil.Big
			LogsBloom         hexutil.Bytes
		}
		if err := c.Client().CallContext(ctx, &b, method, which, false); err != nil {
			return Block{}, err
		}
		if b == nil {
			return Block{}, fmt.Errorf("block %v: %w", which, ethereum.NotFound)
		}
		block := Block{Number: uint64(b.Number), Time: uint64(b.Timestamp), Hash: b.Hash, Parent: b.ParentHash, BaseFee: b.BaseFeePerGas.ToInt()}
		if len(b.LogsBloom) == types.BloomByteLength {
			block.Bloom = new(types.BytesToBloom(b.LogsBloom))
		}
		return block, nil
	}
}

// BlockByNumber takes a number or a tag. Its error wraps [ethereum.NotFound] if no node has the block.
func (p *Pool) BlockByNumber(ctx context.Context, number rpc.BlockNumber) (Block, error) {
	return call(ctx, p, byNumber, readBlock(byNumber, number))
}

// BlockByHash is like [Pool.BlockByNumber].
func (p *Pool) BlockByHash(ctx context.Context, hash common.Hash) (Block, error) {
	return call(ctx, p, byHash, readBlock(byHash, hash))
}

// Head returns the latest block. At first, now and then, and whenever the head stops rising, it
// compares all the nodes. One that is behind the others is read no more until it has caught up.
func (p *Pool) Head(ctx context.Context) (Block, error) {
	if ctx.Value(pinKey{}) == nil && p.comparisonDue() {
		if head, ok := p.compare(ctx); ok {
			return head, nil
		}
	}
	var from *ethclient.Client
	head, err := call(ctx, p, byNumber, func(ctx context.Context, c *ethclient.Client) (Block, error) {
		from = c
		return readBlock(byNumber, rpc.LatestBlockNumber)(ctx, c)
	})
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, n := range p.nodes {
		if err == nil && n.client.Load() == from && head.Number > n.head {
			n.head, p.headRoseAt = head.Number, time.Now()
		}
	}
	return head, err
}

func (p *Pool) comparisonDue() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	since, stalled := time.Since(p.comparedAt), time.Since(p.headRoseAt) > 2*p.cfg.BlockTime
	due := len(p.nodes) > 1 && (since > p.recheckAfter() || stalled && since > p.cfg.BlockTime)
	if due {
		p.comparedAt = time.Now()
	}
	return due
}

// A node is behind if its head trails the best by both of these. Nodes in good order differ by less.
const behindBlocks, behindS = 2, 3

// compare reads every node's head, marks those that are behind, and returns the head of the node that is now preferred.
func (p *Pool) compare(ctx context.Context) (Block, bool) {
	heads := map[*upstream]Block{}
	var best Block
	for _, a := range gather(ctx, p, func(ctx context.Context, n *upstream) (Block, *nodeError) {
		return attempt(ctx, p, n, byNumber, readBlock(byNumber, rpc.LatestBlockNumber))
	}) {
		if a.err != nil {
			continue
		}
		heads[a.node] = a.result
		if a.result.Number >= best.Number {
			best = a.result
		}
	}
	p.mu.Lock()
	for n, head := range heads {
		behind := head.Number+behindBlocks <= best.Number && head.Time+behindS <= best.Time
		switch {
		case behind && n.behindSince.IsZero():
			n.behindSince = time.Now()
		case !behind && (head.Number > n.head || len(heads) > 1): // a frozen node that answers alone is still frozen
			n.behindSince = time.Time{}
		}
		n.head = head.Number
	}
	p.mu.Unlock()
	for _, n := range p.ranked(ctx, byNumber) {
		head, ok := heads[n]
		if ok && !p.isBehind(n) {
			return head, true
		}
	}
	return Block{}, false
}

// gather asks all the nodes at once. After the first good answer it waits only briefly for the rest.
func gather[T any](ctx context.Context, p *Pool, f func(context.Context, *upstream) (T, *nodeError)) (all []answer[T]) {
	answers, asked := everyNode(ctx, p, f)
	var enough <-chan time.Time
	for range asked {
		select {
		case a := <-answers:
			all = append(all, a)
			if a.err == nil && enough == nil {
				enough = time.After(min(p.cfg.BlockTime, 2*time.Second))
			}
		case <-enough:
			return all
		case <-ctx.Done():
			return all
		}
	}
	return all
}

// Confirmation says when a block counts as final.
type Confirmation struct {
	// Blocks is how many must follow it, unless Tag is set.
	Blocks uint64
	// Tag is [rpc.SafeBlockNumber] or [rpc.FinalizedBlockNumber] to take the node's word, and otherwise 0.
	Tag rpc.BlockNumber
}

// Ordinary nodes keep the state of their last 128 blocks.
const maxConfirmations = 100

// UnmarshalText reads a number of blocks, "safe" or "finalized".
func (c *Confirmation) UnmarshalText(text []byte) error {
	for _, tag := range []rpc.BlockNumber{rpc.SafeBlockNumber, rpc.FinalizedBlockNumber} {
		if string(text) == tag.String() {
			*c = Confirmation{Tag: tag}
			return nil
		}
	}
	blocks, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil || blocks > maxConfirmations {
		return fmt.Errorf("%.20q is not safe, finalized or a number of blocks, which can be at most %d since nodes forget the state of older blocks", text, maxConfirmations)
	}
	*c = Confirmation{Blocks: blocks}
	return nil
}

func (c Confirmation) String() string {
	if c.Tag != 0 {
		return c.Tag.String()
	}
	return strconv.FormatUint(c.Blocks, 10)
}

// Confirmed returns the newest block that counts as final. It is never later than head.
func (p *Pool) Confirmed(ctx context.Context, head Block, c Confirmation) (Block, error) {
	which := c.Tag
	if which == 0 {
		if c.Blocks == 0 {
			return head, nil
		}
		which = rpc.BlockNumber(head.Number - min(head.Number, c.Blocks))
	}
	b, err := p.BlockByNumber(ctx, which)
	if err == nil && b.Number > head.Number {
		return head, nil
	}
	return b, err
}
