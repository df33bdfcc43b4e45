package replay

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/text/encoding"

	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/internal/userfile"
)

// Outcome is one game of a file, or why there is none.
type Outcome struct {
	// File indexes the files given, and Number counts that file's games from 1.
	File, Number int
	Played
	Err error
}

// Files plays every game of every file, on all cores, and yields them in order. An error spoils
// only its own game or, if the text cannot be read, the rest of its file. The charset is
// for files that are not UTF-8, and may be nil.
func Files(ctx context.Context, files []string, charset encoding.Encoding) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		pending := make(chan chan Outcome, 2*runtime.GOMAXPROCS(0))
		go func() {
			defer close(pending)
			for i, file := range files {
				number := 0
				for line, err := range gamesIn(file, charset) {
					number++
					out, done := Outcome{File: i, Number: number, Err: err}, make(chan Outcome, 1)
					select {
					case pending <- done:
					case <-ctx.Done():
						return
					}
					go func() {
						if out.Err == nil {
							out.Played, out.Err = play(ctx, line)
						}
						done <- out
					}()
				}
			}
		}()
		for done := range pending {
			out := <-done
			if ctx.Err() != nil || !yield(out) {
				return
			}
		}
	}
}

func gamesIn(file string, charset encoding.Encoding) iter.Seq2[sgf.MainLine, error] {
	text, err := userfile.Read(file, sgf.MaxBytes)
	if err != nil {
		return func(yield func(sgf.MainLine, error) bool) { yield(sgf.MainLine{}, err) }
	}
	return sgf.Read(text, charset)
}
