package simulation

import (
	"fmt"
	"sync"
	"time"
)

// storms alternates quiet times, in which clocks run, with storms, in which writes break and every replica
// may have a mishap.
func (w *world) storms(n int) {
	for range n {
		time.Sleep(w.between(0, w.grace+turn))
		switch w.roll(12) {
		case 0:
			w.powerCut()
			continue
		case 1:
			w.restore()
			continue
		}
		chance := []float64{0, 0.02, 0.2, 0.5, 0.7, 0.9, 0.9, 1}[w.roll(8)]
		stall := []time.Duration{5, 5, 100, 1000}[w.roll(4)] * time.Millisecond
		w.change(func() { w.storm, w.stall = chance, stall })
		var mishaps sync.WaitGroup
		for slot := range w.slots {
			mishaps.Go(func() {
				for w.roll(5) < 2 {
					time.Sleep(w.between(0, 2*time.Second))
					w.mishap(slot)
				}
			})
		}
		time.Sleep(w.between(0, 20*time.Second))
		w.change(func() { w.storm = 0 })
		mishaps.Wait()
	}
}

func (w *world) mishap(slot int) {
	var p *process
	w.change(func() { p = w.slots[slot] })
	lasts := w.between(0, []time.Duration{outageAfter, 6 * time.Second}[w.roll(2)])
	switch w.roll(7) {
	case 0:
		w.count("crash")
		p.crash()
		w.replace(slot, p, lasts)
	case 1:
		w.count("orderly stop")
		w.ledger.Cause(time.Now(), time.Now())
		_ = p.ref.Close()
		p.crash()
		w.replace(slot, p, lasts)
	case 2, 3:
		w.count("pause")
		w.ledger.Cause(time.Now(), time.Now().Add(lasts))
		p.pause(lasts)
	case 4:
		w.count("cut off from the store")
		w.hold(&p.cutOff, lasts)
	case 5:
		w.count("cut off from other replicas")
		w.hold(&p.unreachable, lasts)
	case 6:
		if w.skewed {
			w.count("clock step")
			size := []time.Duration{2 * time.Second, maxSkew}[w.roll(2)]
			skew := w.between(-size, size)
			w.ledger.Cause(time.Now(), time.Now())
			w.change(func() { p.skew = skew })
		}
	}
}

func (w *world) hold(fault *bool, lasts time.Duration) {
	w.ledger.Cause(time.Now(), time.Now().Add(lasts))
	w.change(func() { *fault = true })
	time.Sleep(lasts)
	w.change(func() { *fault = false })
}

// replace starts a process in place of one that has ended, at its address or a new one.
func (w *world) replace(slot int, old *process, after time.Duration) {
	time.Sleep(after)
	url := old.url
	if w.roll(2) == 0 {
		url = fmt.Sprint("replica ", slot, " of ", time.Now().UnixMilli())
	}
	w.boot(slot, url)
}

// powerCut takes every replica at once, and whatever the store had not synced.
func (w *world) powerCut() {
	w.count("power cut")
	for _, p := range w.slots {
		p.crash()
	}
	if w.unsynced {
		w.disk.rewind(time.Second)
	}
	var all sync.WaitGroup
	for slot, p := range w.slots {
		all.Go(func() { w.replace(slot, p, w.between(0, 2*time.Second)) })
	}
	all.Wait()
}

// restore stops every replica, puts an old copy in the store's place, and starts them again: at
// once on the same machines, or over a minute later on new ones that have no marks.
func (w *world) restore() {
	time.Sleep(4 * time.Second) // so that the copy is from a time when every replica was running
	for _, p := range w.slots {
		p.crash()
	}
	// A mark on another machine learns of a write only at its next heartbeat.
	age := w.between(100*time.Millisecond, []time.Duration{time.Second, 3 * turn}[w.roll(2)])
	if w.ownMachines {
		age += time.Second
	}
	copied, wait := time.Now().Add(-age), time.Duration(0)
	w.disk.rewind(age)
	if w.roll(2) == 0 {
		w.count("old store restored under its mark")
	} else {
		w.count("old store restored with no mark")
		w.change(func() { w.machines++ })
		wait = time.Minute + 5*time.Second
		if w.skewed {
			wait += 2 * maxSkew
		}
	}
	time.Sleep(wait)
	w.ledger.Restored(copied, time.Now().Add(5*time.Second))
	w.ledger.Cause(copied, time.Now())
	w.change(func() {
		for shard := range w.shards {
			w.shards[shard].copiedAt = copied
		}
	})
	var all sync.WaitGroup
	for slot, p := range w.slots {
		all.Go(func() { w.replace(slot, p, w.between(0, 2*time.Second)) })
	}
	all.Wait()
}
