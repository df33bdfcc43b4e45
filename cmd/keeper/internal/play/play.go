package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Player is someone who plays in this process.
type Player struct {
	Name string
	bot.Chooser
	// Key is both the wallet and the key of the steps.
	Key attest.Signer
}

// run plays a game to its end, writing each entry to moves and advice to notices. A player that
// fails resigns, and its fault is returned with the record.
func run(ctx context.Context, keeper *client.Keeper, id common.Hash, players []Player, moves, notices io.Writer) (Record, error) {
	record := Record{Names: map[goban.Color]string{}}
	games := make([]*client.Game, len(players))
	for i, p := range players {
		game, err := keeper.Join(ctx, id, p.Key)
		if err != nil {
			return record, err
		}
		defer game.Close()
		games[i], record.Names[game.Seat()] = game, p.Name
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		faults = make([]error, len(players))
		shown  = newViewer(moves)
		wg     sync.WaitGroup
	)
	go advise(ctx, games[0], notices)
	for i, p := range players {
		wg.Go(func() {
			faults[i] = sit(ctx, games[i], shown.before(p.Chooser))
			if games[i].State().Result == nil {
				stop() // the other seat would wait for this one
			}
		})
	}
	for update, err := range games[0].Updates(ctx) {
		if err == nil {
			shown.show(update.Entry, update.State)
		}
	}
	wg.Wait()

	record.History, record.State, record.journalFile = games[0].History(), games[0].State(), games[0].JournalFile()
	for _, game := range games {
		faults = append(faults, game.Close())
		if approval := game.History().Approvals; record.State.Result != nil {
			*record.History.Approvals.Of(game.Seat()) = *approval.Of(game.Seat())
		}
	}
	if len(players) == 2 && errors.Is(faults[0], context.Canceled) {
		faults[0] = nil // the other seat's error says why, or says the same
	} else if len(players) == 2 && errors.Is(faults[1], context.Canceled) {
		faults[1] = nil
	}
	return record, errors.Join(faults...)
}

// sit plays one seat.
func sit(ctx context.Context, game *client.Game, chooser bot.Chooser) error {
	var fault error
	_, err := bot.Play(ctx, game, chooserFunc(func(ctx context.Context, t bot.Turn) (transcript.Step, error) {
		step, err := chooser.Choose(ctx, t)
		if err == nil || errors.Is(err, context.Cause(ctx)) {
			return step, err
		}
		fault = fmt.Errorf("%v's %w", game.Seat(), err)
		return transcript.Step{Kind: transcript.Resign}, nil
	}))
	return errors.Join(fault, err)
}

type chooserFunc func(context.Context, bot.Turn) (transcript.Step, error)

func (f chooserFunc) Choose(ctx context.Context, t bot.Turn) (transcript.Step, error) {
	return f(ctx, t)
}

// advise says why a game stands still, since it can be lost on chain meanwhile.
func advise(ctx context.Context, game *client.Game, notices io.Writer) {
	var last client.Status
	const held = client.Status("held")
	for ctx.Err() == nil && game.Err() == nil {
		changed := game.Changed()
		status, _ := game.Status()
		if game.Err() != nil {
			return
		}
		if game.Held() {
			status = held
		}
		switch status {
		case last:
		case client.StatusOnChain:
			fmt.Fprintf(notices, "The game is on chain, and goes on here if it is reopened. Meanwhile see: keeper settle %v\n", game.State().ID)
		case held:
			fmt.Fprintln(notices, "The keeper has restarted, and has paused the clocks until both players confirm the last move or its operator releases the game.")
		case client.StatusFrozen:
			fmt.Fprintf(notices, "The keeper has frozen the game, which can go on only on chain. Stay connected, and see: keeper settle %v\n", game.State().ID)
		case "":
			fmt.Fprintln(notices, "The connection to the keeper is lost. Trying again until it is back, or until you interrupt.")
		}
		last = status
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}
