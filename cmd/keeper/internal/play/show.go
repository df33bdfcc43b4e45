package play

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/client/bot"
	"github.com/tachiai-go/keeper/transcript"
)

// viewer writes a line for each entry.
type viewer struct {
	out io.Writer

	mu       sync.Mutex
	seq      uint32
	lastAtMs int64
}

func newViewer(out io.Writer) *viewer { return &viewer{out: out} }

func (v *viewer) show(e transcript.Entry, after transcript.State) {
	v.mu.Lock()
	defer v.mu.Unlock()
	line := fmt.Sprintf("%4d  %v", e.Seq, e.Step)
	if e.Step.Kind == transcript.Propose {
		line += " " + marksText(after.Board, e.Step.Dead)
	}
	if e.Stamp != nil && v.lastAtMs != 0 {
		line = fmt.Sprintf("%-20s %6.1f s", line, float64(e.Stamp.AtMs-v.lastAtMs-e.Stamp.PauseMs)/1000)
	}
	v.seq, v.lastAtMs = e.Seq, after.Clocks.AtMs
	fmt.Fprintln(v.out, line)
}

// before holds a person's prompt back until the entries that lead to it are shown.
func (v *viewer) before(c bot.Chooser) bot.Chooser {
	if _, prompts := c.(human); !prompts {
		return c
	}
	behind := func(seq uint32) bool {
		v.mu.Lock()
		defer v.mu.Unlock()
		return v.seq < seq
	}
	return chooserFunc(func(ctx context.Context, t bot.Turn) (transcript.Step, error) {
		for behind(t.State.Seq) && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		return c.Choose(ctx, t)
	})
}
