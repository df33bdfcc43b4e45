package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/client"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/diagram"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/userfile"
	"github.com/tachiai-go/keeper/transcript"
)

// Record is how a game went, as far as it went.
type Record struct {
	History transcript.History
	State   transcript.State
	// Verdict, unless nil, is the result by peer clocks, which the history does not show.
	Verdict *transcript.Result
	// Names lacks a seat that was played elsewhere.
	Names map[goban.Color]string

	journalFile string
}

// report is a record as --json prints it.
type report struct {
	Game      common.Hash          `json:"game"`
	Black     string               `json:"black"`
	White     string               `json:"white"`
	Moves     int                  `json:"moves"`
	Prisoners transcript.Prisoners `json:"prisoners"`
	Result    *transcript.Result   `json:"result"`
	Error     string               `json:"error,omitempty"`
}

// report sums the record up, with what went wrong unless that is nil.
func (r Record) report(fault error) report {
	out := report{Game: r.State.ID, Black: r.name(goban.Black), White: r.name(goban.White), Moves: r.State.Moves, Prisoners: r.State.Prisoners(), Result: r.State.Result}
	if fault != nil {
		out.Error = fault.Error()
	}
	return out
}

func (r Record) name(seat goban.Color) string {
	return cmp.Or(r.Names[seat], r.State.Terms.Player(seat).Wallet.Hex())
}

var reasons = map[transcript.Reason]string{
	transcript.AgreedCount: "by an agreed count", transcript.PlayedOut: "played out", transcript.MoveLimit: "counted at the move limit",
	transcript.Resignation: "by resignation", transcript.Time: "on time", transcript.Void: "aborted",
}

// String gives the last board, the players and the result.
func (r Record) String() string {
	outcome := "unfinished"
	if result := r.State.Result; result != nil {
		outcome = result.Text + ", " + reasons[result.Reason]
	}
	return fmt.Sprintf("\n%s%s\nTerms:  %s\nBlack:  %s\nWhite:  %s\nResult: %s\n",
		diagram.Of(r.State), prisonersLine(r.State), describe(r.State.Terms), r.name(goban.Black), r.name(goban.White), outcome)
}

// CanSave finds a mistyped path before a game is played, and not after. It skips empty ones.
func CanSave(paths ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder: name a file", path)
		}
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return fmt.Errorf("%s cannot be saved: %w", path, err)
		}
	}
	return nil
}

// Save writes the history and the SGF record, each unless its path is empty.
func (r Record) Save(historyPath, sgfPath string) (err error) {
	if historyPath != "" {
		err = writeJSON(historyPath, r.History)
	}
	if sgfPath != "" {
		record, failed := sgf.Write(r.History, r.Verdict)
		if failed == nil {
			failed = os.WriteFile(sgfPath, record, 0o644)
		}
		err = errors.Join(err, failed)
	}
	return err
}

// unfinished reports whether a game was joined and left before its end.
func (r Record) unfinished() bool { return r.History.Version != 0 && r.State.Result == nil }

// saveEvidence writes the proof of an equivocation into the working folder, if the fault is one.
func saveEvidence(fault error, notices io.Writer) error {
	caught, ok := errors.AsType[*client.EquivocationError](fault)
	if !ok {
		return nil
	}
	path := fmt.Sprintf("evidence-%v.json", caught.Evidence.Later.Attestation.Game)
	if err := writeJSON(path, caught.Evidence); err != nil {
		return err
	}
	fmt.Fprintln(notices, "The evidence is saved in", path)
	return nil
}

func writeJSON(path string, v any) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return userfile.Replace(path, userfile.Bytes(append(data, '\n')))
}
