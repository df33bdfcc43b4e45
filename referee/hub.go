package referee

import (
	"encoding/hex"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/store"
)

const resultsTopic = "results"

func gameTopic(id common.Hash) string          { return "g/" + hex.EncodeToString(id[:]) }
func playerTopic(wallet common.Address) string { return "p/" + hex.EncodeToString(wallet[:]) }

// hub wakes readers. It carries no data, so a slow reader holds up nobody and a lost hint loses
// nothing: a reader that wakes reads the game as it then stands.
type hub struct {
	store  store.Store
	mu     sync.Mutex
	topics map[string]*topic
}

type topic struct {
	listeners map[*listener]struct{}
	unwatch   func()
}

// listener is one reader's interest in some topics.
type listener struct {
	hub  *hub
	wake chan struct{}
	// hinted has each topic listened to, and whether it has news. The hub's mu guards it.
	hinted map[string]bool
}

func (h *hub) listen(topics ...string) *listener {
	l := &listener{hub: h, wake: make(chan struct{}, 1), hinted: map[string]bool{}}
	for _, name := range topics {
		l.add(name)
	}
	return l
}

func (l *listener) add(name string) {
	h := l.hub
	h.mu.Lock()
	t, existed := h.topics[name]
	if !existed {
		t = &topic{listeners: map[*listener]struct{}{}}
		h.topics[name] = t
	}
	t.listeners[l], l.hinted[name] = struct{}{}, false
	h.mu.Unlock()
	if existed {
		return
	}
	// The store may hold its own lock while it hints, so it is called without ours.
	unwatch := h.store.Watch(name, func() { h.hint(name) })
	h.mu.Lock()
	t.unwatch = unwatch
	h.mu.Unlock()
}

func (l *listener) remove(name string) {
	h := l.hub
	h.mu.Lock()
	t := h.topics[name]
	delete(l.hinted, name)
	delete(t.listeners, l)
	last := len(t.listeners) == 0
	if last {
		delete(h.topics, name)
	}
	h.mu.Unlock()
	if last {
		t.unwatch()
	}
}

func (l *listener) close() {
	for _, name := range l.take(true) {
		l.remove(name)
	}
}

// take returns the topics that have news, or all of them.
func (l *listener) take(all bool) (names []string) {
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	for name, hinted := range l.hinted {
		if hinted || all {
			names, l.hinted[name] = append(names, name), false
		}
	}
	return names
}

func (h *hub) hint(names ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, name := range names {
		if t := h.topics[name]; t != nil {
			t.hint(name)
		}
	}
}

func (h *hub) hintAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for name, t := range h.topics {
		t.hint(name)
	}
}

func (t *topic) hint(name string) {
	for l := range t.listeners {
		l.hinted[name] = true
		select {
		case l.wake <- struct{}{}:
		default:
		}
	}
}
