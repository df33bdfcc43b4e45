package chain

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

const (
	presetsRegister = "presets"
	// A preset counts as in use for a week after its last game. Its use is stored at most once an hour.
	presetInUseFor, presetStoredEvery = 7 * 24 * time.Hour, time.Hour
)

// presetUses holds when a trusted matchmaker last used each preset, in Unix milliseconds.
type presetUses map[common.Hash]int64

// presetsInUse is kept in the store too, so that every replica knows it, and a restart does not lose it.
type presetsInUse struct {
	mu              sync.Mutex
	stored, unsaved presetUses
}

func (p *presetsInUse) use(preset common.Hash) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(time.UnixMilli(p.stored[preset])) < presetStoredEvery {
		return
	}
	if p.unsaved == nil {
		p.unsaved = presetUses{}
	}
	p.unsaved[preset] = time.Now().UnixMilli()
}

func (p *presetsInUse) has(preset common.Hash) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return isRecent(max(p.stored[preset], p.unsaved[preset]))
}

func isRecent(usedMs int64) bool { return time.Since(time.UnixMilli(usedMs)) < presetInUseFor }

// sync stores this replica's news, and reads the others'.
func (p *presetsInUse) sync(ctx context.Context, s store.Store) error {
	p.mu.Lock()
	news := maps.Clone(p.unsaved)
	p.mu.Unlock()
	if len(news) > 0 {
		_, err := store.Edit(ctx, s, presetsRegister, func(uses *presetUses) {
			merged := presetUses{}
			maps.Copy(merged, *uses)
			maps.Copy(merged, news)
			maps.DeleteFunc(merged, func(_ common.Hash, usedMs int64) bool { return !isRecent(usedMs) })
			*uses = merged
		})
		if err != nil {
			return err
		}
	}
	stored, err := store.Read[presetUses](ctx, s, presetsRegister)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stored = stored
	for preset := range news {
		delete(p.unsaved, preset)
	}
	return nil
}
