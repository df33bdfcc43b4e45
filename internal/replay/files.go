package replay

import (
	"context"
	"iter"
	"runtime"

	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/textfile"
)

// Outcome is one game of a file, or why there is none.
type Outcome struct {
	// File indexes the files given, and Number counts that file's games from 1.
	File, Number int
	Game
	Err error
}

// Files plays every game of every file, on all cores, and yields them in order. An error spoils
// only its own game or, if the text cannot be read, the rest of its file.
func Files(ctx context.Context, files []string, o Options) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		pending := make(chan chan Outcome, 2*runtime.GOMAXPROCS(0))
		go func() {
			defer close(pending)
			for i, file := range files {
				number := 0
				for g, err := range gamesIn(file) {
					number++
					out, done := Outcome{File: i, Number: number, Err: err}, make(chan Outcome, 1)
					select {
					case pending <- done:
					case <-ctx.Done():
						return
					}
					go func() {
						if out.Err == nil {
							out.Game, out.Err = Play(ctx, g, o)
						}
						done <- out
					}()
				}
			}
		}()
		for done := range pending {
			if out := <-done; ctx.Err() != nil || !yield(out) {
				return
			}
		}
	}
}

func gamesIn(file string) iter.Seq2[sgf.Game, error] {
	text, err := textfile.Read(file, sgf.MaxBytes)
	if err != nil {
		return func(yield func(sgf.Game, error) bool) { yield(sgf.Game{}, err) }
	}
	return sgf.Games(text)
}
