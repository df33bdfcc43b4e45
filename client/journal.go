package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/transcript"
)

// WithJournal keeps a seat's memory in a folder, so that a program may restart or run twice. Each
// step is recorded before it is sent, so no second one is signed on the same line. Each entry is
// recorded before it is shown, so the seat never confirms less than it has seen, and can give the
// history back to a keeper that has lost it. Evidence of equivocation is saved there too.
func WithJournal(dir string) Option { return func(k *Keeper) { k.guard.journal = journal(dir) } }

// journal is a folder with a folder for each game, or empty if there is none. A game's folder holds:
//
//	0xLINE.json       the step signed on that line
//	history-SEQ.json  the newest checked history, and any that forced play cut off
//	followed.json     a mark that the histories are complete: see Game.followed
//	evidence.json     proof that the referee signed two histories
//
// Each file appears whole, so several processes can share a journal with no lock.
type journal string

const followedMark = "followed"

func (j journal) path(game common.Hash, name string) string {
	return filepath.Join(string(j), game.Hex(), name+".json")
}

// knows reports whether the journal holds anything of a game.
func (j journal) knows(game common.Hash) bool {
	_, err := os.Stat(filepath.Join(string(j), game.Hex()))
	return !errors.Is(err, fs.ErrNotExist)
}

func (j journal) has(game common.Hash, name string) bool {
	_, err := os.Stat(j.path(game, name))
	return err == nil
}

// create writes a new file durably. If there is one, the error is [fs.ErrExist].
func (j journal) create(game common.Hash, name string, v any) error {
	return j.write(game, name, v, userfile.Create)
}

func (j journal) write(game common.Hash, name string, v any, place func(string, func(io.Writer) error) error) error {
	path, isNew := j.path(game, name), !j.knows(game)
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil && isNew {
		err = userfile.SyncFolder(string(j))
	}
	if err == nil {
		err = place(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(v) })
	}
	if err != nil {
		return fmt.Errorf("the journal: %w", err)
	}
	return nil
}

// saveHistory writes a history under a name of its own, and only then removes the one that it
// continues. A slower process therefore cannot put an older history in the place of a newer.
func (j journal) saveHistory(h transcript.History, head *transcript.State, continues string) (name string, _ error) {
	name = fmt.Sprint("history-", head.Seq)
	// A branch that was cut off must keep its own file.
	if !h.Terms.Ranked() {
		name += fmt.Sprintf("-%x", head.Line[:4])
	} else if head.Forced > 0 {
		name += fmt.Sprint("-forced-", head.Forced)
	}
	if err := j.write(head.ID, name, h, userfile.Replace); err != nil {
		return "", err
	}
	if continues != "" && continues != name {
		_ = os.Remove(j.path(head.ID, continues)) // a file that stays is only ever outranked
	}
	return name, nil
}

type savedHistory struct {
	transcript.History
	name string
	head transcript.State
}

// histories returns a game's saved histories, the newest first.
func (j journal) histories(game common.Hash) (saved []savedHistory, _ error) {
	if j == "" || !j.knows(game) {
		return nil, nil
	}
	files, err := os.ReadDir(filepath.Join(string(j), game.Hex()))
	if err != nil {
		return nil, fmt.Errorf("the journal: %w", err)
	}
	for _, file := range files {
		name, isJSON := strings.CutSuffix(file.Name(), ".json")
		if !isJSON || !strings.HasPrefix(name, "history-") {
			continue
		}
		h, err := j.readHistory(game, name)
		switch {
		case errors.Is(err, fs.ErrNotExist) && file.Type().IsRegular():
			return j.histories(game) // another process has just saved a newer one
		case err != nil:
			return nil, fmt.Errorf("%s cannot be read: restore it, or move it away to go on without it: %w", j.path(game, name), err)
		}
		saved = append(saved, h)
	}
	slices.SortFunc(saved, func(a, b savedHistory) int {
		return cmp.Or(cmp.Compare(b.head.Forced, a.head.Forced), cmp.Compare(b.head.Seq, a.head.Seq))
	})
	return saved, nil
}

func (j journal) readHistory(game common.Hash, name string) (saved savedHistory, _ error) {
	data, err := userfile.Read(j.path(game, name), userfile.MaxHistory)
	if err != nil {
		return saved, err
	}
	h, err := transcript.ParseHistory(data)
	if err != nil {
		return saved, err
	}
	// Joining checks the wallets' signatures, which may take the chain.
	anyWallet := attest.Verifier{Wallet: func(common.Address, common.Hash, transcript.Signature) error { return nil }}
	head, err := anyWallet.History(h)
	if err == nil && head.ID != game {
		err = fmt.Errorf("it is of game %v", head.ID)
	}
	return savedHistory{h, name, head}, err
}
