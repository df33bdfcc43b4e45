package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/bot"
	"github.com/tachiai-go/keeper/internal/gtp"
	"github.com/tachiai-go/keeper/internal/play"
	"github.com/tachiai-go/keeper/transcript"
)

type playCmd struct {
	GTP     []string      `name:"gtp" sep:"none" placeholder:"COMMAND" group:"Players" help:"Seats a GTP engine; give it twice for two. No shell runs the command."`
	Human   bool          `group:"Players" help:"Seats you, to type your moves."`
	Seat    string        `enum:"black,white" default:"black" group:"Players" help:"The first player's seat: black or white."`
	Think   time.Duration `placeholder:"DURATION" group:"Players" help:"How long the built-in bot waits before each step."`
	Timeout time.Duration `default:"2m" group:"Players" help:"How long an engine may take over a command. A move on a clock has until its flag falls."`

	Size     uint8    `default:"19" group:"Terms" help:"The board's size, 5 to 19."`
	Handicap uint8    `group:"Terms" placeholder:"STONES" help:"Stones that Black places freely: 2 to 9."`
	Komi     *float64 `group:"Terms" placeholder:"POINTS" help:"7.5 unless given, or 0.5 with a handicap."`
	Clock    string   `default:"byoyomi-rapid" group:"Terms" help:"A preset, a time for each turn (30s), or byo-yomi (5m+3x30s)."`

	URL         string         `name:"url" placeholder:"URL" group:"At a keeper" help:"The keeper that referees. Without one, a throwaway referee runs in this process."`
	SeatKeyFile string         `env:"KEEPER_SEAT_KEY_FILE" type:"path" placeholder:"FILE" group:"At a keeper" help:"Holds the first player's key, which is also its wallet. Or set KEEPER_SEAT_KEY."`
	Offer       string         `xor:"way" and:"offer" type:"path" placeholder:"FILE" group:"At a keeper" help:"Writes signed terms for --opponent to accept, and waits for the game."`
	Opponent    common.Address `and:"offer" placeholder:"ADDRESS" group:"At a keeper" help:"The address of the other player's key."`
	Accept      string         `xor:"way" type:"path" placeholder:"FILE" group:"At a keeper" help:"Signs the terms of an offer, and starts the game."`
	Game        common.Hash    `xor:"way" placeholder:"ID" group:"At a keeper" help:"Takes your seat in a game that has begun."`
	Journal     string         `default:"keeper-journal" type:"path" group:"At a keeper" help:"The folder that records the steps that your key signs, so that a second run cannot contradict them."`

	Peer peerFlags `embed:""`

	History string `type:"path" placeholder:"FILE" group:"Output" help:"Saves the checked history."`
	SGF     string `name:"sgf" type:"path" placeholder:"FILE" group:"Output" help:"Saves the record as SGF."`
	JSON    bool   `group:"Output" help:"Print one line of JSON at the end, and no moves."`
	Verbose bool   `group:"Output" help:"Show what is said to and by engines."`
}

func (playCmd) Help() string {
	return `Plays one ranked game. The players are you (--human), then each --gtp in order, then the built-in bot. With --offer, --accept or --game only the first plays here, and the other seat is someone else's.

Examples:

	keeper play --size 9
	keeper play --size 9 --clock 2s --think 3s
	keeper play --size 9 --gtp 'gnugo --mode gtp' --gtp 'gnugo --mode gtp --level 1' --sgf game.sgf
	keeper play --size 9 --host :7234
	keeper play --human --join 127.0.0.1:7234`
}

// oneSeat reports whether the opponent plays from somewhere else.
func (c *playCmd) oneSeat() bool { return c.Offer != "" || c.Accept != "" || c.Game != common.Hash{} }

func (c *playCmd) Run(ctx context.Context) error {
	if c.Peer.wanted() {
		return c.runPeer(ctx)
	}
	key, err := loadKey(c.SeatKeyFile, "KEEPER_SEAT_KEY")
	if err != nil {
		return err
	}
	seats, options := 2, []client.Option{}
	if c.oneSeat() {
		seats = 1
		if key == nil || c.URL == "" {
			return usageError{errors.New("--offer, --accept and --game need --url and --seat-key-file; keeper keygen FILE makes a key")}
		}
		options = append(options, client.WithJournal(c.Journal))
	}
	board, err := c.board()
	if err == nil {
		err = play.CanSave(c.History, c.SGF, c.Offer)
	}
	if err != nil {
		return err
	}
	keeper, stop, err := play.Reach(ctx, c.URL, options...)
	if err != nil {
		return err
	}
	defer stop()

	// Engines start before the game does, since some take minutes to load.
	players, leave, err := c.players(ctx, seats, key)
	defer leave()
	if err != nil {
		return err
	}
	id, err := c.arrange(ctx, keeper, board, players)
	if err != nil {
		return err
	}
	if c.URL != "" {
		fmt.Fprintf(os.Stderr, "Game %v at %s\n", id, c.URL)
	}
	record, err := play.Run(ctx, keeper, id, players, c.moves(), os.Stderr)
	if c.oneSeat() && record.Unfinished() {
		err = errors.Join(err, record.SaveIn(c.Journal, os.Stderr))
	}
	return c.report(record, err)
}

func (c *playCmd) board() (transcript.Board, error) {
	komi := 7.5
	if c.Komi != nil {
		komi = *c.Komi
	} else if c.Handicap > 0 {
		komi = 0.5
	}
	switch points := float64(c.Size) * float64(c.Size); {
	case c.Size < goban.MinSize || c.Size > goban.MaxSize:
		return transcript.Board{}, usageError{fmt.Errorf("--size is %d: use %d to %d", c.Size, goban.MinSize, goban.MaxSize)}
	case c.Handicap == 1 || c.Handicap > 9:
		return transcript.Board{}, usageError{fmt.Errorf("--handicap is %d: use 2 to 9, or leave it out", c.Handicap)}
	case math.Mod(komi, 0.5) != 0 || math.Abs(komi) > points:
		return transcript.Board{}, usageError{fmt.Errorf("--komi is %v: use whole or half points, within ±%v", komi, points)}
	}
	return transcript.Board{Size: c.Size, Handicap: c.Handicap, KomiHalves: int16(2 * komi)}, nil
}

// players starts as many players as there are seats here. The first has the key, if there is one.
func (c *playCmd) players(ctx context.Context, seats int, key *attest.Key) (players []play.Player, leave func(), err error) {
	var engines []*gtp.Engine
	leave = func() {
		for _, engine := range engines {
			engine.Close()
		}
	}
	add := func(name string, chooser bot.Chooser) {
		if len(players) > 0 || key == nil {
			key = attest.NewKey()
		}
		players = append(players, play.Player{Name: name, Chooser: chooser, Key: key})
	}
	if c.Human {
		add("you", play.NewHuman(os.Stdin, os.Stderr))
	}
	if len(players)+len(c.GTP) > seats {
		return nil, leave, usageError{fmt.Errorf("--human and --gtp name %d players, and this game seats %d here", len(players)+len(c.GTP), seats)}
	}
	options := gtp.Options{Timeout: c.Timeout}
	if c.Verbose {
		options.Log = os.Stderr
	}
	for _, command := range c.GTP {
		engine, err := gtp.Start(ctx, command, options)
		if err != nil {
			return nil, leave, err
		}
		engines = append(engines, engine)
		add(engine.Name(), engine)
	}
	for len(players) < seats {
		add("built-in bot", bot.Simple{Think: c.Think})
	}
	return players, leave, nil
}

// arrange returns the id of an admitted game.
func (c *playCmd) arrange(ctx context.Context, keeper *client.Keeper, board transcript.Board, players []play.Player) (common.Hash, error) {
	switch {
	case c.Accept != "":
		return play.Accept(ctx, keeper, c.Accept, players[0], os.Stderr)
	case c.Game != common.Hash{}:
		return c.Game, nil
	}
	clock, err := play.ClockAt(keeper, c.Clock)
	if err != nil {
		return common.Hash{}, usageError{fmt.Errorf("--clock: %w", err)}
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
	if c.Offer != "" {
		return play.Invite(ctx, keeper, offer, c.Offer, players[0], os.Stderr)
	}
	return play.Start(ctx, keeper, offer, players...)
}

func (c *playCmd) moves() io.Writer {
	if c.JSON {
		return io.Discard
	}
	return os.Stdout
}

// report saves and prints as much of the game as there is, and returns what went wrong.
func (c *playCmd) report(record play.Record, fault error) error {
	if record.History.Version == 0 {
		return fault
	}
	fault = errors.Join(fault, record.Save(c.History, c.SGF), play.SaveEvidence(fault, os.Stderr))
	if c.JSON {
		return errors.Join(fault, printJSON(record.Report(fault)))
	}
	_, err := fmt.Print(record)
	return errors.Join(fault, err)
}
