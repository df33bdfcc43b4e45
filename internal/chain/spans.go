package chain

import (
	"context"
	"fmt"
	"slices"

	"github.com/tachiai-go/keeper/settle"
)

// spanCache saves a request for each member of the registry whose last span has not changed. The
// entry that was read longest ago is first.
type spanCache []memberSpans

type memberSpans struct {
	list  settle.List
	last  settle.Member
	spans []settle.Member
}

// spansOf takes a member as the registry lists it, with its last span.
func (c *spanCache) spansOf(ctx context.Context, channel *settle.Client, list settle.List, last settle.Member) ([]settle.Member, error) {
	if i := slices.IndexFunc(*c, func(m memberSpans) bool { return m.list == list && m.last == last }); i >= 0 {
		return (*c)[i].spans, nil
	}
	spans, err := channel.Spans(ctx, list, last.ID)
	if err != nil {
		return nil, err
	}
	agree := last.FromMs >= last.UntilMs // that is how a member with no span is listed
	if len(spans) > 0 {
		agree = spans[len(spans)-1] == last
	}
	if !agree {
		return nil, fmt.Errorf("the node gave member %v's spans and its listing from different blocks", last.ID)
	}
	*c = append(*c, memberSpans{list, last, spans})
	return spans, nil
}

// forgetOldest has each member read again in turn. An earlier span can change with no sign in the
// listing, and the log that tells of it can be missed.
func (c *spanCache) forgetOldest() { *c = (*c)[min(1, len(*c)):] }
