package main

import (
	"context"
	"errors"
	"os"

	"golang.org/x/term"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/peerplay"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/play"
)

type playCmd struct {
	play.Command
	Peer peerplay.Flags `embed:""`
}

func (playCmd) Help() string {
	return `Plays one ranked game. The players are you (--human), then each --gtp in order, then the built-in bot. With --offer, --accept or --game only the first plays here, and the other seat is someone else's.

Examples:

	keeper play --size 9
	keeper play --size 9 --human --territory
	keeper play --size 9 --clock 2s --think 3s
	keeper play --size 9 --gtp 'gnugo --mode gtp' --gtp 'gnugo --mode gtp --level 1' --sgf game.sgf
	keeper play --size 9 --host :7234
	keeper play --human --join 127.0.0.1:7234`
}

func (c *playCmd) Run(ctx context.Context) error {
	key, err := loadKey(c.SeatKeyFile, "KEEPER_SEAT_KEY")
	if err != nil {
		return err
	}
	console := &play.Console{In: os.Stdin, Terminal: term.IsTerminal(int(os.Stdin.Fd())), Out: os.Stdout, Notices: os.Stderr}
	if c.Peer.Wanted() {
		err = peerplay.Run(ctx, &c.Command, c.Peer, key, console)
	} else {
		err = c.Play(ctx, key, console)
	}
	if errors.As(err, new(play.UsageError)) {
		return usageError{err}
	}
	return err
}
