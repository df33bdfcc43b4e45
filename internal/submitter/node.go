package submitter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/settle"
)

const connectTimeout, roundTimeout = 5 * time.Second, 30 * time.Second

var errUnreachable = errors.New("cannot reach the node at --rpc")

// link is a node that has been checked against the settings.
type link struct {
	node    *ethclient.Client
	channel *settle.Client
}

func (s *Submitter) knownChainID(ctx context.Context) (uint64, error) {
	if s.cfg.ChainID != 0 {
		return s.cfg.ChainID, nil
	}
	var meta store.Meta
	raw, err := s.cfg.Store.Get(ctx, store.MetaRegister)
	if err == nil && raw != nil {
		err = json.Unmarshal(raw, &meta)
	}
	if meta.Domain.VerifyingContract != s.cfg.Channel {
		return 0, err // the referee will say that the store is another channel's
	}
	return meta.Domain.ChainID, err
}

func (s *Submitter) connect(ctx context.Context) (*link, error) {
	if l := s.link.Load(); l != nil {
		return l, nil
	}
	// go-ethereum would take anything else for the path of a socket.
	if u, err := url.Parse(s.cfg.URL); err != nil || u.Host == "" || !slices.Contains([]string{"http", "https", "ws", "wss"}, u.Scheme) {
		return nil, errors.New("--rpc must be a URL that begins with http://, https://, ws:// or wss://")
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	node, err := ethclient.DialContext(ctx, s.cfg.URL)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnreachable, settle.Explain(err))
	}
	var chainID *big.Int
	if chainID, err = node.ChainID(ctx); err != nil {
		node.Close()
		return nil, fmt.Errorf("%w: %w", errUnreachable, settle.Explain(err))
	}
	if want := s.domain.ChainID; want != 0 && want != chainID.Uint64() {
		node.Close()
		return nil, fmt.Errorf("wrong chain id: the node at --rpc is on chain %v, but --chain-id or the store says %d", chainID, want)
	}
	channel, err := settle.New(ctx, node, s.domain)
	if err != nil {
		node.Close()
		_, refused := errors.AsType[rpc.HTTPError](err)
		if _, cut := errors.AsType[net.Error](err); refused || cut || errors.Is(err, io.EOF) {
			err = fmt.Errorf("%w: %w", errUnreachable, err)
		}
		return nil, err
	}
	s.link.Store(&link{node, channel})
	return s.link.Load(), nil
}

// follow keeps the health of a replica that does not lead.
func (s *Submitter) follow(ctx context.Context, l *link) error {
	s.standDown()
	head, err := l.node.HeaderByNumber(ctx, nil)
	if err != nil {
		return fmt.Errorf("reading the latest block: %w", settle.Explain(err))
	}
	number := head.Number.Uint64()
	s.sawHead(head, &types.Header{Number: new(big.Int).SetUint64(number - min(number, s.cfg.Confirmations))})
	return nil
}

// redact takes out every part of the node's URL that could be an access key. A node, a proxy or a
// resolver may have quoted any of them.
func (s *Submitter) redact(err error) error {
	text := err.Error()
	secrets := strings.FieldsFunc(s.cfg.URL, func(r rune) bool { return strings.ContainsRune(":/?&=@#.", r) })
	if u, err := url.Parse(s.cfg.URL); err == nil {
		password, _ := u.User.Password()
		secrets = append(secrets, password)
	}
	for _, secret := range secrets {
		if len(secret) >= 10 {
			text = strings.ReplaceAll(text, secret, "…")
		}
	}
	return errors.New(text)
}
