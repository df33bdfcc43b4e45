// Package play is the work of keeper play: it arranges a game, seats engines, bots and people in it,
// and shows how it goes. Start with [Command.Play].
package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/cmd/keeper/internal/gtp"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Command holds the flags of keeper play, but for those of a game with peer clocks.
type Command struct {
	GTP     []string      `name:"gtp" sep:"none" placeholder:"COMMAND" group:"Players" help:"Seats a GTP engine; give it twice for two. No shell runs the command."`
	Human   bool          `group:"Players" help:"Seats you, to type your moves."`
	Seat    string        `enum:"black,white" default:"black" group:"Players" help:"The first player's seat: black or white."`
	Think   time.Duration `placeholder:"DURATION" group:"Players" help:"How long the built-in bot waits before each step."`
	Timeout time.Duration `default:"2m" group:"Players" help:"How long an engine may take over a command. A move on a clock has until its flag falls."`

	Size      uint8    `default:"19" group:"Terms" help:"The board's size, 5 to 19."`
	Handicap  uint8    `group:"Terms" placeholder:"STONES" help:"Stones that Black places freely: 2 to 9."`
	Komi      *float64 `group:"Terms" placeholder:"POINTS" help:"Unless given: 7.5, or 6.5 with --territory, or 0.5 with a handicap."`
	Territory bool     `group:"Terms" help:"Counts territory and prisoners, as Japanese and Korean rules do, and not area."`
	Clock     string   `default:"byoyomi-rapid" group:"Terms" help:"A preset, a time for each turn (30s), or byo-yomi (5m+3x30s)."`

	ResponseWindow time.Duration `env:"-" group:"Terms" placeholder:"DURATION" help:"The time for each answer in a dispute on chain. Unless given: an hour, or the keeper's minimum if that is longer."`

	URL         string         `name:"url" placeholder:"URL" group:"At a keeper" help:"The keeper that referees. Without one, a throwaway referee runs in this process."`
	RPC         string         `name:"rpc" placeholder:"URL" group:"At a keeper" help:"A node of the keeper's chain, to check steps that are forced there. Without one, play stops at such a step."`
	SeatKeyFile string         `env:"KEEPER_SEAT_KEY_FILE" type:"path" placeholder:"FILE" group:"At a keeper" help:"Holds the first player's key, which is also its wallet. Or set KEEPER_SEAT_KEY."`
	Offer       string         `xor:"way" and:"offer" type:"path" placeholder:"FILE" group:"At a keeper" help:"Writes signed terms for --opponent to accept, and waits for the game."`
	Opponent    common.Address `and:"offer" placeholder:"ADDRESS" group:"At a keeper" help:"The address of the other player's key."`
	Accept      string         `xor:"way" type:"path" placeholder:"FILE" group:"At a keeper" help:"Shows the terms of an offer, signs them, and starts the game. At a terminal it asks first."`
	Yes         bool           `env:"-" group:"At a keeper" help:"Accepts the offer without asking."`
	Game        common.Hash    `xor:"way" placeholder:"ID" group:"At a keeper" help:"Takes your seat in a game that has begun."`
	Journal     string         `default:"keeper-journal" type:"path" group:"At a keeper" help:"The folder that records the game and the steps that your key signs, so that a second run cannot contradict them."`

	History string `type:"path" placeholder:"FILE" group:"Output" help:"Saves the checked history."`
	SGF     string `name:"sgf" type:"path" placeholder:"FILE" group:"Output" help:"Saves the record as SGF."`
	JSON    bool   `group:"Output" help:"Print one line of JSON at the end, and no moves."`
	Verbose bool   `group:"Output" help:"Show what is said to and by engines."`
}

// SetWindow puts --response-window into terms, if it was given.
func (c *Command) SetWindow(t *transcript.Terms) error {
	switch {
	case c.ResponseWindow == 0:
	case c.ResponseWindow < time.Second || c.ResponseWindow > 7*24*time.Hour:
		return usagef("--response-window must be from 1s to 168h")
	default:
		t.ResponseWindowS = uint32(c.ResponseWindow.Seconds())
	}
	return nil
}

// UsageError is a mistake in the flags.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

func usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// oneSeat reports whether the opponent plays from somewhere else.
func (c *Command) oneSeat() bool { return c.Offer != "" || c.Accept != "" || c.Game != common.Hash{} }

// Play plays one refereed game. The first player signs with key, or with a new one if that is nil.
func (c *Command) Play(ctx context.Context, key *attest.Key, console *Console) error {
	seats, options := 2, []client.Option{}
	if c.oneSeat() {
		if key == nil || c.URL == "" {
			return usagef("--offer, --accept and --game need --url and --seat-key-file; keeper keygen FILE makes a key")
		}
		seats, options = 1, append(options, client.WithJournal(c.Journal))
	}
	board, err := c.Board()
	if err == nil {
		err = CanSave(c.History, c.SGF, c.Offer)
	}
	if err != nil {
		return err
	}
	keeper, stop, err := reach(ctx, c.URL, c.RPC, options...)
	if err != nil {
		return err
	}
	defer stop()
	if c.oneSeat() && c.RPC == "" && hasChain(keeper.Info().Domain) {
		fmt.Fprintf(console.Notices, "This keeper settles on chain %d. With no --rpc, play stops here if a step is forced there.\n", keeper.Info().Domain.ChainID)
	}

	// Engines start before the game does, since some take minutes to load.
	players, leave, err := c.Players(ctx, seats, key, console)
	defer leave()
	if err != nil {
		return err
	}
	id, err := c.arrange(ctx, keeper, board, players, console)
	if err != nil {
		return err
	}
	if c.URL != "" {
		fmt.Fprintf(console.Notices, "Game %v at %s\n", id, c.URL)
	}
	record, err := run(ctx, keeper, id, players, c.Moves(console), console.Notices)
	if errors.Is(err, client.ErrNeedsChain) {
		err = fmt.Errorf("the keeper says that a step was forced on chain, and only the chain can show that: play again with --game %v and --rpc, the URL of a node of chain %d",
			id, keeper.Info().Domain.ChainID)
	}
	if c.oneSeat() && record.unfinished() {
		fmt.Fprintf(console.Notices, "The history so far is in %s. To go on, play again with --game %v\n", record.journalFile, id)
	}
	return c.report(record, err, console)
}

// Board returns the board that the flags ask for.
func (c *Command) Board() (transcript.Board, error) {
	komi := 7.5
	switch {
	case c.Komi != nil:
		komi = *c.Komi
	case c.Handicap > 0:
		komi = 0.5
	case c.Territory:
		komi = 6.5
	}
	switch points := float64(c.Size) * float64(c.Size); {
	case c.Size < goban.MinSize || c.Size > goban.MaxSize:
		return transcript.Board{}, usagef("--size is %d: use %d to %d", c.Size, goban.MinSize, goban.MaxSize)
	case c.Handicap == 1 || c.Handicap > 9:
		return transcript.Board{}, usagef("--handicap is %d: use 2 to 9, or leave it out", c.Handicap)
	case math.Mod(komi, 0.5) != 0 || math.Abs(komi) > points:
		return transcript.Board{}, usagef("--komi is %v: use whole or half points, within ±%v", komi, points)
	}
	return transcript.Board{Size: c.Size, Handicap: c.Handicap, KomiHalves: int16(2 * komi), Territory: c.Territory}, nil
}

// Players starts as many players as there are seats here. The first has the key, if there is one.
func (c *Command) Players(ctx context.Context, seats int, key *attest.Key, console *Console) (players []Player, leave func(), err error) {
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
		players = append(players, Player{Name: name, Chooser: chooser, Key: key})
	}
	if c.Human {
		add("you", human{console})
	}
	if len(players)+len(c.GTP) > seats {
		return nil, leave, usagef("--human and --gtp name %d players, and this game seats %d here", len(players)+len(c.GTP), seats)
	}
	options := gtp.Options{Timeout: c.Timeout}
	if c.Verbose {
		options.Log = console.Notices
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

// Moves returns where the moves are shown.
func (c *Command) Moves(console *Console) io.Writer {
	if c.JSON {
		return io.Discard
	}
	return console.Out
}

// report saves and prints as much of the game as there is, and returns what went wrong.
func (c *Command) report(record Record, fault error, console *Console) error {
	if record.History.Version == 0 {
		return fault
	}
	fault = errors.Join(fault, record.Save(c.History, c.SGF), saveEvidence(fault, console.Notices))
	if c.JSON {
		return errors.Join(fault, json.NewEncoder(console.Out).Encode(record.report(fault)))
	}
	_, err := fmt.Fprint(console.Out, record)
	return errors.Join(fault, err)
}
