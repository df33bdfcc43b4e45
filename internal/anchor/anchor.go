// Package anchor holds a history against the one that the chain has committed to.
// Start with [On], or with [Backed] to cut off the steps that the chain has not shown.
package anchor

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/transcript"
)

// On reports whether h has that transcript after so many entries.
func On(h transcript.History, seq uint32, hash common.Hash) bool {
	if int(seq) > len(h.Entries) {
		return false
	}
	h.Entries = h.Entries[:seq]
	s, err := h.Replay()
	return err == nil && s.Transcript == hash
}

// Backed cuts a ranked history off before its first unstamped entry past an anchor at seq. Nothing
// shows that such a step was forced: a referee can leave a stamp out, and is then free to sign another history.
func Backed(h transcript.History, seq uint32) transcript.History {
	from := min(int(seq), len(h.Entries))
	i := slices.IndexFunc(h.Entries[from:], func(e transcript.Entry) bool { return e.Stamp == nil })
	if i >= 0 && h.Terms.Ranked() {
		h.Entries, h.Approvals = h.Entries[:from+i], transcript.Approvals{}
	}
	return h
}
