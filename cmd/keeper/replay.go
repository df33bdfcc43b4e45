package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding"

	"github.com/tachiai-go/keeper/cmd/keeper/internal/replay"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/transcript"
)

type replayCmd struct {
	Files   []string `arg:"" name:"file" help:"SGF records. The main line of every game in each is played."`
	History string   `placeholder:"OUT" help:"Save the signed history. Further games go to OUT-2.json and so on; if OUT is a folder or ends in a slash, each is named after its record."`
	Charset string   `placeholder:"NAME" help:"The charset of records that are not UTF-8, such as shift_jis, gbk, big5 or euc-kr. It overrides their CA."`
	JSON    bool     `help:"Print one line of JSON for each game."`
}

func (replayCmd) Help() string {
	return "Signs each record's moves with throwaway keys, and plays them through a real referee in virtual time, on the record's own clock.\n\n" +
		"Example:\n\n\tkeeper replay examples/sample.sgf --history game.json"
}

func (c replayCmd) Run(ctx context.Context) error {
	if strings.EqualFold(filepath.Ext(c.History), ".sgf") || c.History != "" && slices.Contains(c.Files, c.History) {
		return usageError{fmt.Errorf("--history %s would replace a record: name a .json file or a folder", c.History)}
	}
	var charset encoding.Encoding
	if c.Charset != "" {
		var err error
		charset, err = sgf.Charset(c.Charset)
		if err != nil {
			return usageError{fmt.Errorf("--charset: %w", err)}
		}
	}
	var last replay.Outcome
	saver, games, failed := replay.Saver{Out: c.History}, 0, 0
	for last = range replay.Files(ctx, c.Files, charset) {
		var saved string
		var err error
		games++
		if last.Err != nil {
			failed++
		} else if c.History != "" {
			saved, err = saver.Save(c.Files[last.File], last.History)
		}
		if err != nil {
			return fmt.Errorf("saving a history: %w", err)
		}
		if err := c.report(last, saved); err != nil {
			return err
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case games > 1:
		fmt.Fprintf(os.Stderr, "%d replayed, %d refused\n", games-failed, failed)
	case failed == 0 && !c.JSON:
		fmt.Print("\n", last.Position())
	}
	if failed > 0 {
		return errReported
	}
	return nil
}

func (c replayCmd) report(o replay.Outcome, saved string) error {
	name := c.Files[o.File]
	if o.Number > 1 {
		name += fmt.Sprintf(", game %d", o.Number)
	}
	for _, warning := range o.Warnings {
		fmt.Fprintf(os.Stderr, "%s: warning: %s\n", name, warning)
	}
	if len(c.Files) > 1 {
		progress := fmt.Sprintf("[%d/%d] ", o.File+1, len(c.Files))
		name = progress + name
		if term.IsTerminal(int(os.Stderr.Fd())) && !term.IsTerminal(int(os.Stdout.Fd())) {
			fmt.Fprint(os.Stderr, progress, "\r")
		}
	}

	result, line := "unfinished", replayLine{File: c.Files[o.File], Game: o.Number}
	if o.Result != nil {
		result = o.Result.Text
	}
	if saved != "" {
		result += ", saved as " + saved
	}
	var err error
	switch {
	case c.JSON && o.Err != nil:
		line.Error = o.Err.Error()
		line.Code, _ = errors.AsType[transcript.Code](o.Err)
		err = printJSON(line)
	case c.JSON:
		err = printJSON(replayedLine{line, o.Moves, o.Result, o.Warnings, saved})
	case o.Err != nil:
		_, err = fmt.Printf("%s: REFUSED: %v\n", name, o.Err)
	case o.Moves == 1:
		_, err = fmt.Printf("%s: 1 move, %s\n", name, result)
	default:
		_, err = fmt.Printf("%s: %d moves, %s\n", name, o.Moves, result)
	}
	return err
}

// replayLine is the report on a game that was refused, and replayedLine on one that was played.
type replayLine struct {
	File  string          `json:"file"`
	Game  int             `json:"gameInFile"`
	Error string          `json:"error,omitempty"`
	Code  transcript.Code `json:"code,omitempty"`
}

type replayedLine struct {
	replayLine
	Moves    int                `json:"moves"`
	Result   *transcript.Result `json:"result"`
	Warnings []string           `json:"warnings,omitempty"`
	History  string             `json:"history,omitempty"`
}
