package gtp

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// counting is how an engine is told to count.
type counting struct {
	territory bool
	komi      float64
}

func countingOf(b transcript.Board) counting {
	return counting{b.Territory, float64(b.KomiHalves) / 2}
}

// countingAt differs from the terms after a resume in a territory game. Stones cost nothing from then
// on, so the game is one of area, with what they have cost so far in the komi. An engine that cannot
// be told of the change of rules keeps its komi too.
func (e *Engine) countingAt(s transcript.State) counting {
	c := countingOf(s.Terms.Board)
	if !c.territory || !s.Resumed || !e.isGNUGo() && !e.knows("kata-set-rules") && !e.knows("kgs-rules") {
		return c
	}
	blackArea, whiteArea := s.Board.Area(nil)
	black, white := s.Score(nil)
	return counting{komi: c.komi + float64((len(blackArea)-black)-(len(whiteArea)-white))}
}

// setUp gives the engine an empty board, the rules and the komi.
func (e *Engine) setUp(ctx context.Context, size uint8, c counting) error {
	e.game, e.board = common.Hash{}, nil
	if err := e.restartGNUGo(ctx, c); err != nil {
		return err
	}
	if err := e.tell(ctx, fmt.Sprint("boardsize ", size), "clear_board"); err != nil {
		return err
	}
	scoring, tax, name := "AREA", "NONE", "chinese"
	if c.territory {
		scoring, tax, name = "TERRITORY", "SEKI", "japanese"
	}
	kata := fmt.Sprintf(`kata-set-rules {"ko":"POSITIONAL","scoring":%q,"tax":%q,"suicide":false,"hasButton":false,"whiteHandicapBonus":"0"}`, scoring, tax)
	taken, err := e.offer(ctx, kata, "kgs-rules "+name)
	if err == nil && taken == kata && !c.territory {
		// Without this, KataGo calls every stone alive after two passes. It is sent apart because
		// old versions would refuse all the rules for it.
		_, err = e.offer(ctx, "kata-set-rule friendlyPassOk true")
	}
	if err != nil {
		return err
	}
	// An engine that counts area gives White a point for each stone of a declared handicap. That is
	// right in a territory game, where each costs Black a point. In an area game the komi is all that
	// White gets, so the stones are sent as moves, unless the engine has agreed to add nothing.
	e.counting, e.declaresHandicap = c, e.knows("set_free_handicap") && (c.territory || taken == kata)
	return e.tell(ctx, fmt.Sprint("komi ", c.komi))
}

// isGNUGo is false for GNU Go behind a program of another name, which may not pass options on.
func (e *Engine) isGNUGo() bool {
	return strings.HasPrefix(e.name, "GNU Go") && slices.ContainsFunc(e.words, func(word string) bool {
		return strings.HasPrefix(filepath.Base(word), "gnugo")
	})
}

// restartGNUGo gives GNU Go the rules, which it takes only as options. They come last, so they
// override the user's.
func (e *Engine) restartGNUGo(_ context.Context, c counting) error {
	option := "--chinese-rules"
	if c.territory {
		option = "--japanese-rules"
	}
	if !e.isGNUGo() || option == e.gnuGoRules {
		return nil
	}
	p, err := launch(e.name, slices.Concat(e.words, []string{option, "--positional-superko", "--forbid-suicide"}), e.Options)
	if err != nil {
		return err
	}
	e.stop()
	e.process, e.gnuGoRules = p, option
	return nil
}
