package challenge

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net/netip"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/internal/wire"
)

// The index bounds the challenges of all replicas together. It is split into pages, to keep each
// register small. All the challenges of one address are on one page, so one swap enforces both limits.
const (
	pages      = 64
	perPage    = 64
	perAddress = 32
)

// owner stands for the address that posted a challenge. It is a keyed hash, so the store holds no
// address and a stranger cannot tell which addresses share a page.
type owner uint32

func ownerOf(secret string, from netip.Addr) owner {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(from.AsSlice())
	return owner(binary.BigEndian.Uint32(mac.Sum(nil)))
}

func (o owner) page() string { return fmt.Sprint("challenges/", o%pages) }

type row struct {
	ID      common.Hash `json:"id"`
	Owner   owner       `json:"owner"`
	UntilMs int64       `json:"untilMs"`
	// AgreedMs, unless 0, is when both seats had signed.
	AgreedMs int64 `json:"agreedMs,omitempty"`
}

// collectMs is how long a seat has to learn that the other has signed. A hidden tab asks once a minute.
const collectMs = 2 * 60_000

// spare reports whether the challenge is kept only so that its link leads to the game.
func (r row) spare(nowMs int64) bool { return r.AgreedMs != 0 && nowMs >= r.AgreedMs+collectMs }

// place adds or renews a row, and returns the challenges that must go to make room or have expired.
func place(page []row, next row, nowMs int64) (kept []row, dropped []common.Hash, _ error) {
	for _, r := range page {
		switch {
		case r.ID == next.ID:
		case r.UntilMs <= nowMs:
			dropped = append(dropped, r.ID)
		default:
			kept = append(kept, r)
		}
	}
	counts := map[owner]int{}
	for _, r := range kept {
		counts[r.Owner]++
	}
	atOwnLimit := counts[next.Owner] >= perAddress
	if !atOwnLimit && len(kept) < perPage {
		return append(kept, next), dropped, nil
	}

	victim := slices.IndexFunc(kept, func(r row) bool { return r.spare(nowMs) && (r.Owner == next.Owner || !atOwnLimit) })
	if victim < 0 && atOwnLimit {
		return nil, nil, wire.RateLimited.Errorf("this address has %d open challenges: withdraw one, or wait for one to expire", perAddress)
	}
	if victim < 0 {
		// The address with the most gives one up, so a few addresses cannot shut the rest out.
		victim = 0
		for i, r := range kept {
			if counts[r.Owner] > counts[kept[victim].Owner] {
				victim = i
			}
		}
		if counts[kept[victim].Owner] <= counts[next.Owner]+1 {
			return nil, nil, wire.Full.Errorf("this keeper carries all the challenges that it can: try again later")
		}
	}
	dropped = append(dropped, kept[victim].ID)
	return append(slices.Delete(kept, victim, victim+1), next), dropped, nil
}

// enter puts a row in the index. It deletes a dropped challenge before its row, and the caller
// writes a new one after its row, so a crash leaves no challenge outside the index.
func (d *Desk) enter(ctx context.Context, next row, nowMs int64) error {
	_, err := edit(ctx, d.registers, next.Owner.page(), func(page *[]row) (keep bool, _ error) {
		kept, dropped, err := place(*page, next, nowMs)
		if err != nil {
			return false, err
		}
		for _, id := range dropped {
			if _, err := edit(ctx, d.registers, registerOf(id), func(*record) (bool, error) { return false, nil }); err != nil {
				return false, err
			}
		}
		*page = kept
		return true, nil
	})
	return err
}

// release frees the place of a challenge that is withdrawn, or lets that of an agreed one be taken.
// If it fails, the place is freed when the row expires.
func (d *Desk) release(ctx context.Context, id common.Hash, r record) {
	_, _ = edit(ctx, d.registers, r.Owner.page(), func(page *[]row) (keep bool, _ error) {
		switch i := slices.IndexFunc(*page, func(r row) bool { return r.ID == id }); {
		case i >= 0 && r.Answer != nil:
			(*page)[i].AgreedMs = cmp.Or((*page)[i].AgreedMs, d.nowMs())
		case i >= 0:
			*page = slices.Delete(*page, i, i+1)
		}
		return len(*page) > 0, nil
	})
}
