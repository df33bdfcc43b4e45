package storetest

import (
	"crypto/rand"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/tachiai-go/keeper/internal/store"
)

// Appends measures synced appends of a step's size, each writer in a game of its own.
func Appends(b *testing.B, s store.Store, writers int) {
	b.ReportAllocs()
	var done atomic.Int64
	var all sync.WaitGroup
	for range writers {
		w := store.Write{Topics: []string{rand.Text()}}
		_, _ = rand.Read(w.Game[:])
		all.Go(func() {
			for ; done.Add(1) <= int64(b.N); w.Keep++ {
				data := make([]byte, 80+150)
				_, _ = rand.Read(data)
				w.Prev, w.Head, w.Entries = w.Head, data[:80], [][]byte{data[80:]}
				if err := Write(b.Context(), s, w); err != nil {
					b.Error(err)
					return
				}
			}
		})
	}
	all.Wait()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "appends/s")
}
