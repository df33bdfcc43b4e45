package dev

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/transcript"
)

// demo is a rated game between two bots.
type demo struct {
	board  transcript.Board
	preset string
	think  time.Duration
	// silentAfter, unless 0, is the move after which White stops playing.
	silentAfter int
}

var (
	small       = transcript.Board{Size: 9, KomiHalves: 15}
	byTerritory = demo{board: transcript.Board{Size: 9, KomiHalves: 13, Territory: true}, preset: "turn-60", think: 40 * time.Millisecond}
	byArea      = demo{board: small, preset: "turn-60", think: 40 * time.Millisecond}
	flagged     = demo{board: small, preset: ShortPreset, think: 200 * time.Millisecond, silentAfter: 7}
	// leisurely is slow enough to watch, and to cost next to nothing.
	leisurely = demo{board: transcript.Board{Size: 13, KomiHalves: 15}, preset: "byoyomi-blitz", think: 2 * time.Second}
)

// Exhibit plays a game to a count under each scoring and one to a flag, keeps another going for the
// page, and narrates every game's end and settlement, until ctx ends.
func (w *World) Exhibit(ctx context.Context, url string, out io.Writer, log zerolog.Logger) {
	var all sync.WaitGroup
	defer all.Wait()
	// persist runs a job until it succeeds or, if it is endless, for good.
	persist := func(endless bool, job func(*client.Keeper) error) {
		all.Go(func() {
			for ctx.Err() == nil {
				k, err := client.Dial(ctx, url)
				if err == nil {
					err = job(k)
				}
				if ctx.Err() != nil || (err == nil && !endless) {
					return
				}
				if err != nil {
					log.Warn().Err(err).Msg("a bot failed, and will try again")
					select {
					case <-ctx.Done():
					case <-time.After(3 * time.Second):
					}
				}
			}
		})
	}
	for _, s := range []demo{byArea, byTerritory, flagged, leisurely} {
		persist(s == leisurely, func(k *client.Keeper) error { return w.play(ctx, k, s) })
	}
	var cursor string
	persist(true, func(k *client.Keeper) error {
		for row, err := range k.Results(ctx, client.ResultQuery{After: cursor, Follow: true}) {
			if err == nil {
				err = w.narrate(ctx, out, row)
			}
			if err != nil {
				return err
			}
			cursor = row.Cursor
		}
		return nil
	})
}

func (w *World) play(ctx context.Context, k *client.Keeper, s demo) error {
	clock, err := k.Preset(s.preset)
	if err != nil {
		return err
	}
	black, white := attest.NewKey(), attest.NewKey()
	offer := k.Offer(client.Player(black, black), client.Player(white, white), clock)
	offer.Terms.Board, offer.Terms.Matchmaker, offer.Terms.ResponseWindowS = s.board, w.Matchmaker.Address(), ResponseWindowS
	id, err := k.Admit(ctx, offer, black, white, w.Matchmaker)
	if err != nil {
		return err
	}
	seats, ctx := errgroup.WithContext(ctx)
	seats.Go(func() error { return seat(ctx, k, id, black, bot.Simple{Think: s.think}) })
	seats.Go(func() error { return seat(ctx, k, id, white, quitter{bot.Simple{Think: s.think}, s.silentAfter}) })
	return seats.Wait()
}

// seat plays a game to its end, and approves the result unless that is a flag.
func seat(ctx context.Context, k *client.Keeper, id common.Hash, key attest.Signer, chooser bot.Chooser) error {
	game, err := k.Join(ctx, id, key)
	if err != nil {
		return err
	}
	defer game.Close()
	_, err = bot.Play(ctx, game, chooser)
	return err
}

// quitter lets its clock run out after so many moves, or never if that is 0.
type quitter struct {
	bot.Simple
	after int
}

func (q quitter) Choose(ctx context.Context, t bot.Turn) (transcript.Step, error) {
	if q.after == 0 || t.State.Moves < q.after {
		return q.Simple.Choose(ctx, t)
	}
	<-ctx.Done()
	return transcript.Step{}, context.Cause(ctx)
}
