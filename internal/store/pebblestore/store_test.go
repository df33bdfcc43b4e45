package pebblestore

import (
	"testing"

	"github.com/rs/zerolog"

	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/store/storetest"
	"github.com/tachiai-go/keeper/test/testkit"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		dir := t.TempDir()
		return func() store.Store { return testkit.Must(Open(dir, zerolog.Nop())) }
	})
}

func BenchmarkAppend(b *testing.B) {
	s := testkit.Must(Open(b.TempDir(), zerolog.Nop()))
	defer s.Close()
	b.Run("1 writer", func(b *testing.B) { storetest.Appends(b, s, 1) })
	b.Run("64 writers", func(b *testing.B) { storetest.Appends(b, s, 64) })
}
