package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/gtp"
	"github.com/tachiai-go/keeper/internal/textfile"
	"github.com/tachiai-go/keeper/transcript"
)

const maxOffer = 64 << 10

// offerFile is an offer as it is saved.
type offerFile struct {
	Version int `json:"version"`
	*client.Offer
}

// Start signs for the players and has the game admitted.
func Start(ctx context.Context, keeper *client.Keeper, offer *client.Offer, players ...Player) (common.Hash, error) {
	for _, p := range players {
		if err := p.sign(ctx, offer); err != nil {
			return common.Hash{}, err
		}
	}
	return keeper.Admit(ctx, offer)
}

// sign commits no engine to a board that it cannot play on.
func (p Player) sign(ctx context.Context, offer *client.Offer) error {
	if engine, ok := p.Chooser.(*gtp.Engine); ok {
		if err := engine.Prepare(ctx, offer.Terms.Board); err != nil {
			return err
		}
	}
	return offer.Sign(ctx, p.Key)
}

// Invite signs an offer, saves it for the opponent, and waits until the game is admitted.
func Invite(ctx context.Context, keeper *client.Keeper, offer *client.Offer, path string, p Player, notices io.Writer) (common.Hash, error) {
	id := offer.ID()
	if err := p.sign(ctx, offer); err != nil {
		return id, err
	}
	// The file appears whole, for a script that waits for it.
	if err := writeJSON(path+".new", offerFile{transcript.Version, offer}); err != nil {
		return id, err
	}
	if err := os.Rename(path+".new", path); err != nil {
		return id, err
	}
	fmt.Fprintf(notices, "Offered %s. Give %s to your opponent, for keeper play --accept.\n", Describe(offer.Terms), path)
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

// Accept signs a saved offer and has the game admitted.
func Accept(ctx context.Context, keeper *client.Keeper, path string, p Player, notices io.Writer) (common.Hash, error) {
	offer, err := readOffer(path)
	if err != nil {
		return common.Hash{}, err
	}
	// Terms that name this wallet with another key would let someone else play in its name.
	own := client.Player(p.Key, p.Key)
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		if offer.Terms.Player(seat) == own {
			fmt.Fprintf(notices, "Accepting %s, as %v against %v.\n", Describe(offer.Terms), seat, offer.Terms.Player(seat.Opponent()).Wallet)
			return Start(ctx, keeper, offer, p)
		}
	}
	return common.Hash{}, fmt.Errorf("%s has no seat with %v as wallet and key: ask for an offer to that address", path, own.Key)
}

func readOffer(path string) (*client.Offer, error) {
	text, err := textfile.Read(path, maxOffer)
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
