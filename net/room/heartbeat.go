package room

import (
	"fmt"
	"slices"
	"time"
)

func (r *Room) beat() {
	r.nextBeat = r.now + beatEvery
	if len(r.contacts) == 0 {
		r.kept = nil
		return
	}
	var h heartbeat
	if !slices.Equal(r.applied, r.told) || r.now >= r.retellAt {
		h.Progress, r.told, r.retellAt = new(r.progress()), slices.Clone(r.applied), r.now+time.Second
	}
	for _, c := range r.contacts {
		if r.hears(c) {
			h.Hears = append(h.Hears, c.ID)
		}
	}
	if r.IsHost() {
		h.Stable, h.Awake = r.releaseStable(), r.awake
	}
	r.sendAll(r.originate(frameOf(kindHeartbeat, h)))
}

func (r *Room) takeHeartbeat(c *contact, h heartbeat) error {
	if h.Progress != nil && len(h.Progress.Counts) > MaxMembers || len(h.Hears) > MaxMembers {
		return fmt.Errorf("%w: heartbeat of %d", errMalformed, c.ID)
	}
	if c.hears = h.Hears; h.Progress != nil {
		c.progress = *h.Progress
	}
	if r.IsHost() {
		r.repair(c)
	} else if h.Stable != nil && c.ID == r.roster.Host() {
		r.awake = h.Awake
		r.kept = slices.DeleteFunc(r.kept, func(e entry) bool { return h.Stable.has(e.Sender, e.Seq) })
	}
	return nil
}

// releaseStable lets go of the records that every member has applied, and
// returns them as progress. Guests wait for the host to say so, because only
// the host is sure to know of a newcomer who lacks them.
func (r *Room) releaseStable() *progress {
	r.kept = slices.DeleteFunc(r.kept, func(e entry) bool {
		stable := true
		for _, c := range r.contacts {
			if c.ID != e.Sender && !c.progress.has(e.Sender, e.Seq) {
				stable = false
				if r.now-e.at >= lagLimit {
					r.shun(c.ID, "it has fallen too far behind")
				}
			}
		}
		return stable
	})
	stable := progress{Next: r.roster.Next, Counts: slices.Clone(r.applied)}
	for _, e := range slices.Backward(r.kept) {
		stable.Counts.set(e.Sender, e.Seq-1)
	}
	return &stable
}
