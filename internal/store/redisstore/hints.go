package redisstore

import (
	"slices"
	"strings"
	"sync"
)

// hints travel on one channel, a message for each pipeline: its sender, and a topic on each further
// line. Streams thus come and go with no subscribing. A hint may outrun its write's replication,
// but the read that it causes cannot.
type hints struct {
	origin    string
	listening sync.Once

	mu       sync.Mutex
	watchers map[string][]*func()
}

// message returns nil if the jobs have no topic.
func (h *hints) message(jobs []job) (m []byte) {
	for _, j := range jobs {
		for _, topic := range j.topics {
			if m == nil {
				m = append(make([]byte, 0, len(h.origin)+len(jobs)*(1+len(topic))), h.origin...)
			}
			m = append(append(m, '\n'), topic...)
		}
	}
	return m
}

// Watch implements [store.Store].
func (s *Store) Watch(topic string, hint func()) func() {
	h := &s.hints
	h.listening.Do(func() { s.workers.Go(s.listen) })
	h.mu.Lock()
	defer h.mu.Unlock()
	h.watchers[topic] = append(h.watchers[topic], &hint)
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.watchers[topic] = slices.DeleteFunc(h.watchers[topic], func(f *func()) bool { return f == &hint })
		if len(h.watchers[topic]) == 0 {
			delete(h.watchers, topic)
		}
	}
}

// listen leaves reconnecting to go-redis.
func (s *Store) listen() {
	subscription := s.servers.client.Subscribe(s.life, hintChannel)
	defer subscription.Close()
	for messages := subscription.Channel(); ; {
		select {
		case <-s.life.Done():
			return
		case m, open := <-messages:
			if !open {
				return
			}
			s.hints.deliver(m.Payload)
		}
	}
}

func (h *hints) deliver(message string) {
	origin, topics, _ := strings.Cut(message, "\n")
	if origin == h.origin {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for topic := range strings.SplitSeq(topics, "\n") {
		for _, hint := range h.watchers[topic] {
			(*hint)()
		}
	}
}
