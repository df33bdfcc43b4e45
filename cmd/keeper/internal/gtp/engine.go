// Package gtp seats an engine that speaks version 2 of the Go Text Protocol. Begin with [Start]. The
// [Engine] that it returns is a [bot.Chooser], and each of its faults is an error that names it.
package gtp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/kballard/go-shellquote"

	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Engine is a running GTP engine. It is not safe for concurrent use.
type Engine struct {
	*process
	// words is the user's command line, and commands is the engine's answer to list_commands.
	words, commands []string
	// gnuGoRules is the option for the rules that GNU Go was last started with.
	gnuGoRules string

	// game is the one that the engine is set up for, with this counting and clock.
	game     common.Hash
	counting counting
	clock    timeSetting
	// declaresHandicap is true if a handicap is sent by set_free_handicap, and not as moves.
	declaresHandicap bool
	// board holds the commands that made the engine's board, and is nil while that is unknown.
	board []string
	// placements are the handicap stones that the engine chose.
	placements []goban.Point
}

// Start runs an engine and learns its name and its commands. It splits the command line as a shell
// would, but expands nothing.
func Start(ctx context.Context, commandLine string, o Options) (*Engine, error) {
	words, err := shellquote.Split(commandLine)
	if err != nil {
		return nil, fmt.Errorf("the engine's command %q: %w", commandLine, err)
	}
	if len(words) == 0 {
		return nil, errors.New("the engine's command is empty")
	}
	p, err := launch(commandLine, words, o)
	if err != nil {
		return nil, err
	}
	e := &Engine{process: p, words: words}
	if err := e.greet(ctx); err != nil {
		p.stop()
		return nil, err
	}
	return e, nil
}

func (e *Engine) greet(ctx context.Context) error {
	var said [4]string
	for i, command := range []string{"protocol_version", "name", "version", "list_commands"} {
		r, err := e.ask(ctx, e.Timeout, command)
		if err != nil {
			return fmt.Errorf("%w; does that command start it in GTP mode?", err)
		}
		if r.ok {
			said[i] = r.text
		}
	}
	if said[0] != "2" {
		return e.fault("gives its GTP version as %.20q, and 2 is needed", said[0])
	}
	// Some engines put a whole greeting in their version.
	if said[1] != "" {
		e.name = fmt.Sprintf("%.60s", strings.Join(strings.Fields(said[1]+" "+said[2]), " "))
	}
	e.commands = strings.Fields(said[3])
	return nil
}

// Name returns the engine's own name and version.
func (e *Engine) Name() string { return e.name }

func (e *Engine) knows(command string) bool { return slices.Contains(e.commands, command) }

// Close asks the engine to quit, and kills it if it does not.
func (e *Engine) Close() { e.stop() }

// Prepare gives the engine the board, rules and komi before the game is signed, so that a game that
// it cannot play is never started.
func (e *Engine) Prepare(ctx context.Context, b transcript.Board) error {
	return e.setUp(ctx, b.Size, countingOf(b))
}

// Choose implements [bot.Chooser].
func (e *Engine) Choose(ctx context.Context, t bot.Turn) (step transcript.Step, err error) {
	s := t.State
	if c := e.countingAt(s); e.game != s.ID || e.counting != c {
		if err := e.setUp(ctx, s.Terms.Board.Size, c); err != nil {
			return step, err
		}
		if err := e.tellClock(ctx, s.Terms.Clock, t.Left > 0 && len(s.Terms.Clock.Stages) > 0); err != nil {
			return step, err
		}
		e.game, e.placements = s.ID, nil
	}
	if s.Moves < int(s.Terms.Board.Handicap) {
		return e.place(ctx, t)
	}
	if err := e.catchUp(ctx, t); err != nil {
		return step, err
	}
	if s.Phase == transcript.Scoring {
		return e.score(ctx, s)
	}
	return e.move(ctx, t)
}

// offer tries those of the commands that the engine lists, and returns the first that it accepts, or "".
func (e *Engine) offer(ctx context.Context, commands ...string) (string, error) {
	for _, command := range commands {
		if !e.knows(strings.Fields(command)[0]) {
			continue
		}
		r, err := e.ask(ctx, e.Timeout, command)
		if err != nil || r.ok {
			return command, err
		}
	}
	return "", nil
}

// catchUp sends the moves that the engine lacks. If its board is on another branch, it starts again.
func (e *Engine) catchUp(ctx context.Context, t bot.Turn) error {
	want, handicap := []string{"clear_board"}, ""
	for _, entry := range t.Entries {
		switch step := entry.Step; {
		case step.Kind != transcript.Play && step.Kind != transcript.Pass:
		case strings.Count(handicap, " ") < int(t.State.Terms.Board.Handicap) && e.declaresHandicap:
			handicap += " " + step.Point.String()
			want = append(want[:1], "set_free_handicap"+handicap)
		default:
			want = append(want, playCommand(step))
		}
	}
	have := e.board
	if len(have) > len(want) || !slices.Equal(have, want[:len(have)]) {
		have = nil
	}
	e.board = nil
	if err := e.tell(ctx, want[len(have):]...); err != nil {
		return err
	}
	e.board = want
	return nil
}

// playCommand relies on a step printing as GTP writes a move: "black Q16", "white pass".
func playCommand(step transcript.Step) string { return "play " + step.String() }

func (e *Engine) move(ctx context.Context, t bot.Turn) (transcript.Step, error) {
	s, timeout := t.State, e.Timeout
	step := transcript.Step{Seat: s.Due, Kind: transcript.Play}
	if t.Left > 0 {
		if _, err := e.offer(ctx, e.clock.timeLeft(s, t.Left)); err != nil {
			return step, err
		}
		timeout = 0
	}
	// After a resume all stones count as alive, so the engine must capture before it passes.
	command := fmt.Sprint("genmove ", s.Due)
	if s.Resumed && e.knows("kgs-genmove_cleanup") {
		command = fmt.Sprint("kgs-genmove_cleanup ", s.Due)
	}
	board := e.board
	e.board = nil
	r, err := e.ask(ctx, timeout, command)
	switch {
	case err != nil:
		return step, err
	case !r.ok:
		return step, e.fault("refused %q: %.200q", command, r.text)
	case strings.EqualFold(r.text, "resign"):
		step.Kind = transcript.Resign
		return step, nil
	case strings.EqualFold(r.text, "pass"):
		step.Kind = transcript.Pass
	default:
		step.Point, err = goban.ParsePoint(r.text)
		if err != nil {
			return step, e.fault("answered %q with %.40q, which is no move", command, r.text)
		}
	}
	e.board = append(board, playCommand(step))
	return step, e.checkLegal(s, step)
}

func (e *Engine) checkLegal(s transcript.State, step transcript.Step) error {
	if _, err := s.Board.Play(step.Seat, step.Point); step.Kind == transcript.Play && err != nil {
		return e.fault("played the illegal move %v as move %d: %w; it must keep to positional superko and no suicide", step, s.Moves+1, err)
	}
	return nil
}

// place gives the next handicap stone. GTP lets an engine choose fewer than asked, or not know how
// to choose at all; the built-in bot then places the rest.
func (e *Engine) place(ctx context.Context, t bot.Turn) (step transcript.Step, err error) {
	s := t.State
	if s.Moves == 0 && e.knows("place_free_handicap") {
		e.board = nil
		if err := e.tell(ctx, "clear_board"); err != nil {
			return step, err
		}
		e.placements, _, err = e.points(ctx, fmt.Sprint("place_free_handicap ", s.Terms.Board.Handicap))
		if err != nil {
			return step, err
		}
	}
	if s.Moves >= len(e.placements) {
		return bot.Simple{}.Choose(ctx, t)
	}
	step = transcript.Step{Seat: s.Due, Kind: transcript.Play, Point: e.placements[s.Moves]}
	return step, e.checkLegal(s, step)
}

// points asks for a list of vertices, and reports whether the engine gave one.
func (e *Engine) points(ctx context.Context, command string) (points []goban.Point, ok bool, err error) {
	r, err := e.ask(ctx, e.Timeout, command)
	if err != nil || !r.ok {
		return nil, false, err
	}
	for word := range strings.FieldsSeq(r.text) {
		p, err := goban.ParsePoint(word)
		if err != nil {
			return nil, false, e.fault("answered %q with %.40q, which is no point", command, word)
		}
		points = append(points, p)
	}
	return points, true, nil
}
