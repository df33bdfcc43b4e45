package play

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/gtp"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/transcript"
)

const maxOffer = 64 << 10

// offerFile is an offer as it is saved.
type offerFile struct {
	Version int `json:"version"`
	*client.Offer
}

// arrange returns the id of an admitted game.
func (c *Command) arrange(ctx context.Context, keeper *client.Keeper, board transcript.Board, players []Player, console *Console) (common.Hash, error) {
	switch {
	case c.Accept != "":
		return accept(ctx, keeper, c.Accept, players[0], console, console.Terminal && !c.Yes)
	case c.Game != common.Hash{}:
		return c.Game, nil
	}
	clock, err := clockAt(keeper, c.Clock)
	if err != nil {
		return common.Hash{}, usagef("--clock: %w", err)
	}
	first, second := players[0].Key.Address(), c.Opponent
	if len(players) == 2 {
		second = players[1].Key.Address()
	}
	if c.Seat == "white" {
		first, second = second, first
	}
	offer := keeper.Offer(transcript.Player{Wallet: first, Key: first}, transcript.Player{Wallet: second, Key: second}, clock)
	offer.Terms.Board = board
	if err := c.SetWindow(&offer.Terms); err != nil {
		return common.Hash{}, err
	}
	if c.Offer != "" {
		return invite(ctx, keeper, offer, c.Offer, players[0], console.Notices)
	}
	return start(ctx, keeper, offer, players...)
}

// start signs for the players and has the game admitted.
func start(ctx context.Context, keeper *client.Keeper, offer *client.Offer, players ...Player) (common.Hash, error) {
	for _, p := range players {
		if err := p.sign(ctx, offer); err != nil {
			return common.Hash{}, err
		}
	}
	return keeper.Admit(ctx, offer)
}

// Prepare sets an engine up for the terms, so that it is not committed to a game that it cannot play.
func (p Player) Prepare(ctx context.Context, t transcript.Terms) error {
	if engine, ok := p.Chooser.(*gtp.Engine); ok {
		return engine.Prepare(ctx, t.Board)
	}
	return nil
}

func (p Player) sign(ctx context.Context, offer *client.Offer) error {
	if err := p.Prepare(ctx, offer.Terms); err != nil {
		return err
	}
	return offer.Sign(ctx, p.Key)
}

// invite signs an offer, saves it for the opponent, and waits until the game is admitted.
func invite(ctx context.Context, keeper *client.Keeper, offer *client.Offer, path string, p Player, notices io.Writer) (common.Hash, error) {
	id := offer.ID()
	if err := p.sign(ctx, offer); err != nil {
		return id, err
	}
	// The file appears whole, for a script that waits for it.
	if err := writeJSON(path, offerFile{transcript.Version, offer}); err != nil {
		return id, err
	}
	fmt.Fprintf(notices, "Offered %s. Give %s to your opponent, for keeper play --accept.\n", describe(offer.Terms), path)
	for keeper.Now().UnixMilli() < offer.Terms.LapsesAtMs() {
		if _, err := keeper.Summary(ctx, id); !errors.Is(err, client.NotFound) {
			return id, err
		}
		select {
		case <-time.After(250 * time.Millisecond):
		case <-ctx.Done():
			return id, context.Cause(ctx)
		}
	}
	return id, errors.New("nobody accepted the offer in 15 minutes, and it has lapsed: make a new one")
}

// accept shows a saved offer, signs it and has the game admitted. If ask is set, the user must agree first.
func accept(ctx context.Context, keeper *client.Keeper, path string, p Player, console *Console, ask bool) (common.Hash, error) {
	offer, err := readOffer(path)
	if err != nil {
		return common.Hash{}, err
	}
	seat, err := checkOffer(keeper, offer, client.Player(p.Key, p.Key))
	if err != nil {
		return common.Hash{}, fmt.Errorf("%s %w", path, err)
	}
	fmt.Fprintf(console.Notices, "%s offers this game:\n%s", path, explain(offer, seat, keeper.Now()))
	if ask {
		yes, err := console.agrees(ctx, "Sign these terms and play?")
		if !yes {
			return common.Hash{}, cmp.Or(err, errors.New("the offer is declined, and nothing was signed"))
		}
	}
	return start(ctx, keeper, offer, p)
}

// checkOffer returns the seat offered. Its error goes after the file's name.
func checkOffer(keeper *client.Keeper, offer *client.Offer, own transcript.Player) (goban.Color, error) {
	// Terms that name this wallet with another key would let someone else play in its name.
	t, info := offer.Terms, keeper.Info()
	seat, theirs := goban.White, offer.Signatures.Black
	if t.Black == own {
		seat, theirs = goban.Black, offer.Signatures.White
	}
	switch {
	case t.Player(seat) != own:
		return seat, fmt.Errorf("has no seat with %v as wallet and key: ask for an offer to that address", own.Key)
	case offer.Domain != info.Domain || (t.Ranked() && t.Referee != info.Referee):
		return seat, errors.New("was made at another keeper: use the same --url as your opponent")
	case keeper.Now().UnixMilli() >= t.LapsesAtMs():
		return seat, errors.New("has lapsed, 15 minutes after its start: ask for a new one")
	}
	// The signature covers every term, so it also shows that the file was read as it was meant.
	// Only the chain can check a contract wallet's, which has another length.
	if len(theirs) == 0 || len(theirs) == crypto.SignatureLength {
		if err := (attest.Verifier{}).Seat(offer.Domain, t, seat.Opponent(), attest.Normalize(theirs)); err != nil {
			return seat, fmt.Errorf("is not as your opponent signed it, so ask for it again: %w", err)
		}
	}
	return seat, nil
}

func readOffer(path string) (*client.Offer, error) {
	text, err := userfile.Read(path, maxOffer)
	if err != nil {
		return nil, err
	}
	file := offerFile{Offer: new(client.Offer)}
	err = json.Unmarshal(text, &file)
	if file.Version > transcript.Version {
		return nil, fmt.Errorf("%s has format version %d and this program reads version %d: upgrade it", path, file.Version, transcript.Version)
	}
	if err == nil {
		_, err = transcript.NewState(file.Domain, file.Terms)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not an offer, as keeper play --offer writes one: %w", path, err)
	}
	return file.Offer, nil
}
