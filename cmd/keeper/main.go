// Command keeper referees ranked games of Go, and verifies, replays and settles them.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"
)

// commands lists the commands. Each has a method Run(context.Context) error.
type commands struct {
	Serve serveCmd `cmd:"" help:"Referee games over HTTP."`
	Dev   devCmd   `cmd:"" help:"Try it all: a keeper with a throwaway chain, and bots playing."`

	Play   playCmd   `cmd:"" help:"Seat GTP engines, the built-in bot or yourself in a ranked game."`
	Replay replayCmd `cmd:"" help:"Play SGF records through a real referee, in virtual time."`
	Verify verifyCmd `cmd:"" help:"Check histories, with no keeper or chain."`

	Settle   settleCmd   `cmd:"" help:"Settle a game on chain or drive a dispute, with no keeper."`
	Deploy   deployCmd   `cmd:"" help:"Deploy the channel and its registry."`
	Registry registryCmd `cmd:"" help:"List or edit what makes a game rated."`

	Pause   pauseCmd   `cmd:"" help:"Pause every clock of a running keeper."`
	Resume  resumeCmd  `cmd:"" help:"End such a pause."`
	Release releaseCmd `cmd:"" help:"Let the games go on that a keeper holds because it doubts its store."`

	Unsettled unsettledCmd `cmd:"" help:"List the games of a referee key that are not settled."`

	Keygen keygenCmd `cmd:"" help:"Make a private key."`
	Bench  benchCmd  `cmd:"" help:"Measure a keeper against the floor, or its capacity."`
	Export exportCmd `cmd:"" help:"Copy a store to a file."`
	Import importCmd `cmd:"" help:"Fill an empty store from such a file."`

	Version    versionCmd    `cmd:"" help:"Print the version and the formats that it reads."`
	Completion completionCmd `cmd:"" help:"Print the line that turns on completion in your shell."`
}

type completionCmd struct{ kongplete.InstallCompletions }

func (completionCmd) Help() string {
	return "For bash, zsh or fish, as $SHELL says.\n\nExample:\n\n\tkeeper completion >> ~/.bashrc"
}

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// usageError is wrong usage that only the command itself can see.
type usageError struct{ error }

func newParser() *kong.Kong {
	return kong.Must(&commands{}, kong.Name("keeper"), kong.DefaultEnvars("KEEPER"),
		kong.Description("Tachiai: a keeper and referee for ranked games of Go."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}))
}

func main() { os.Exit(run()) }

func run() int {
	parser := newParser()
	kongplete.Complete(parser)
	command, err := parser.Parse(os.Args[1:])
	if refused, ok := errors.AsType[refusedError](err); ok {
		fmt.Fprintln(os.Stderr, "keeper:", refused)
		return 1
	} else if err != nil {
		parser.Errorf("%v\nSee keeper --help, or keeper COMMAND --help.", err)
		return 2
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	command.BindTo(ctx, (*context.Context)(nil))
	err = command.Run()
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "keeper:", err)
	}
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// printJSON writes v as one line of a --json report.
func printJSON(v any) error { return json.NewEncoder(os.Stdout).Encode(v) }
