package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// guard remembers the one step that may be signed on each line. Two signed steps would let the
// opponent or the referee choose between them. Only legal steps come here, so no refusal by a
// keeper ever frees a line. Just one seat is due on a line, so both seats can share a guard.
type guard struct {
	// journal takes the place of games, if there is one.
	journal journal

	mu    sync.Mutex
	games map[common.Hash]map[common.Hash]transcript.Step
}

// stepFile is the journal's record of the step signed on a line.
type stepFile struct {
	Version int             `json:"version"`
	Step    transcript.Step `json:"step"`
}

// reserve binds the line of s to a legal step, or fails if it is bound to another.
func (g *guard) reserve(s *transcript.State, step transcript.Step) error {
	if g.journal != "" {
		// Of two processes, the first to create the file wins; the other then reads that file.
		err := g.journal.create(s.ID, s.Line.Hex(), stepFile{transcript.Version, step})
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	} else {
		g.remember(s, step)
	}
	first, _, err := g.signed(s, step.Seat)
	if err != nil {
		return err
	}
	want, _ := step.Line(s.Line, s.Board.Size())
	if got, _ := first.Line(s.Line, s.Board.Size()); got != want {
		return fmt.Errorf("%w: %v", ErrSigned, first)
	}
	return nil
}

func (g *guard) remember(s *transcript.State, step transcript.Step) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.games == nil {
		g.games = map[common.Hash]map[common.Hash]transcript.Step{}
	}
	if g.games[s.ID] == nil {
		g.games[s.ID] = map[common.Hash]transcript.Step{}
	}
	if _, bound := g.games[s.ID][s.Line]; !bound {
		g.games[s.ID][s.Line] = step
	}
}

// signed returns the seat's step to which the line of s is bound, if there is one.
func (g *guard) signed(s *transcript.State, seat goban.Color) (step transcript.Step, ok bool, err error) {
	if g.journal == "" {
		g.mu.Lock()
		defer g.mu.Unlock()
		step = g.games[s.ID][s.Line]
		return step, step.Seat == seat, nil
	}
	path := g.journal.path(s.ID, s.Line.Hex())
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return step, false, nil
	} else if err != nil {
		return step, false, err
	}
	var c stepFile
	if json.Unmarshal(data, &c) != nil || c.Version != transcript.Version {
		return step, false, fmt.Errorf("%s is damaged or from a newer version, so what was signed is unknown: restore it, or resign", path)
	}
	return c.Step, c.Step.Seat == seat, nil
}

// forget frees the memory of a game that is over. The journal stays, as the user's own record.
func (g *guard) forget(game common.Hash) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.games, game)
}
