package sim

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
	"lanternfall/net/virtual"
)

// The ledger follows each player's things through rooms, saves and crashes. A hero who enters
// a room must have just what it brought, but for deals that its own game never heard of or never saved.

// dealID names a host's event across all rooms, and the item that it dealt with.
type dealID struct {
	host  room.Key
	event messenger.EventID
	item  play.GUID
}

// deal is what a host did to one player's things.
type deal struct {
	dealID
	stay   room.Key // the player's, or zero if they had left
	gained bool     // the item, which was otherwise taken
	gold   int
	at     time.Duration
	wipe   bool
	// heard is true if the player's own game saw the deal, and has not crashed before saving it.
	heard, saved bool
}

// account is one player's page of the ledger.
type account struct {
	deals []*deal
	// unsavedGold is each sum that the hero has had since its last save.
	unsavedGold []int
	// crashedGold is those that crashes have lost. A friend's copy of the run may give one back, with the experience.
	crashedGold []int
	// untold names the items whose coming or going the player has yet to be told of.
	untold []string
}

func (a *account) note(d deal) *deal {
	i := slices.IndexFunc(a.deals, func(known *deal) bool { return known.dealID == d.dealID })
	if i < 0 {
		i, a.deals = len(a.deals), append(a.deals, &d)
	}
	a.deals[i].heard = a.deals[i].heard || d.heard
	return a.deals[i]
}

func (p *player) noteGold() {
	a, own := &p.account, p.hero(p.peer.World().Own())
	if own != nil && !slices.Contains(a.unsavedGold, own.Status.Gold) {
		a.unsavedGold = append(a.unsavedGold, own.Status.Gold)
	}
}

func (a *account) saved() {
	a.unsavedGold = nil
	for _, d := range a.deals {
		d.saved = d.heard
	}
}

func (a *account) crashed() {
	a.untold, a.crashedGold = nil, append(a.crashedGold, a.unsavedGold...)
	for _, d := range a.deals {
		d.heard = d.saved
	}
}

func (a *account) missed(item play.GUID, gained bool) bool {
	return slices.ContainsFunc(a.deals, func(d *deal) bool { return !d.heard && d.item == item && d.gained == gained })
}

// goldAfterMissed returns the bounds of a purse to which any of the missed deals may happen.
func (a *account) goldAfterMissed(gold int) (least, most int) {
	least, most = gold, gold
	for _, d := range a.deals {
		if !d.heard {
			least, most = least+min(0, d.gold), most+max(0, d.gold)
		}
	}
	return least, most
}

// wipedIn reports whether a wipe took an item, or with no GUID gold, during a stay. The other side of a split gives
// that back.
func (a *account) wipedIn(stay room.Key, item play.GUID) bool {
	return stay != 0 && slices.ContainsFunc(a.deals, func(d *deal) bool {
		return d.wipe && d.stay == stay && d.item == item
	})
}

// checkTold requires that the first cues in a room name each item that came or went.
func (a *account) checkTold(cues []play.Cue) error {
	untold := a.untold
	a.untold = nil
	for _, name := range untold {
		if !slices.ContainsFunc(cues, func(c play.Cue) bool { return names(c, name) }) {
			return fmt.Errorf("nothing was said of its %s", name)
		}
	}
	return nil
}

// names reports whether a cue is about an item.
func names(c play.Cue, item string) bool {
	isIt := func(p content.Piece) bool { return p.Item != nil && strings.Contains(p.Title(), item) }
	return isIt(c.Item) || slices.ContainsFunc(c.Items, isIt)
}

// door hears a player's frames, to catch the moment at which the player enters a room.
type door struct {
	virtual.Listener
	run    *run
	player *player
}

func (d door) Receive(link room.Link, frame []byte) {
	p := d.player
	if !d.run.keepsLedger || !p.peer.Room().Asking() {
		d.Listener.Receive(link, frame)
		return
	}
	brought, stay := p.peer.Hero(), p.stay()
	d.Listener.Receive(link, frame)
	if p.playing() && p.stay() != stay {
		p.book().fail(d.run.checkEntry(p, brought, stay))
	}
}

// checkEntry compares a hero who has just entered a room with what it brought, from a stay on the other side of a split
// or else from its save.
func (r *run) checkEntry(p *player, brought play.Record, from room.Key) error {
	var err error
	known := r.knownToHost(p)
	if !brought.New {
		err = r.checkItems(p, brought, from, known)
	}
	if err == nil {
		err = p.checkPurse(brought, from)
	}
	for _, d := range known {
		d.heard = true
	}
	return err
}

// knownToHost returns the deals of the player's earlier stays that its present host saw for itself, in order.
func (r *run) knownToHost(p *player) []*deal {
	host := r.hostOf(p)
	if host == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(host.book().deals[p]), func(d *deal) bool { return d.stay == p.stay() })
}

func (r *run) checkItems(p *player, brought play.Record, from room.Key, known []*deal) error {
	a, has := &p.account, p.belongings()
	for _, it := range has {
		if !holds(brought.Items, it.GUID) {
			if !a.missed(it.GUID, true) && !r.hasWaited[it.GUID] && !a.wipedIn(from, it.GUID) {
				return fmt.Errorf("it came back to a %s that it had parted with", r.nameOf(it))
			}
			a.untold = append(a.untold, r.nameOf(it))
		}
	}
	for _, it := range brought.Items {
		if !holds(has, it.GUID) {
			if !a.missed(it.GUID, false) && !r.usedUp[it.GUID] && !p.friendHas(it.GUID) {
				return fmt.Errorf("it came back with a %s, and lost it", r.nameOf(it))
			}
			a.untold = append(a.untold, r.nameOf(it))
		}
	}
	least, _ := a.goldAfterMissed(brought.Gold)
	for i, d := range known {
		overtaken := slices.ContainsFunc(known[i+1:], func(later *deal) bool { return later.item == d.item })
		bought := i > 0 && known[i-1].gold < 0 && !known[i-1].wipe
		switch {
		case d.heard || overtaken || d.item == play.GUID{} || d.gained == holds(has, d.item):
		case !d.gained:
			return fmt.Errorf("it escaped the loss of item %s", d.item)
		case bought && least < 0: // it may have spent the price elsewhere, and then the trade is off
		case !r.usedUp[d.item] && !p.friendHas(d.item):
			return fmt.Errorf("it never got item %s", d.item)
		}
	}
	return nil
}

// checkPurse allows the gold that was brought, changed by missed deals; or what the hero had before it crashed.
func (p *player) checkPurse(brought play.Record, from room.Key) error {
	hero := p.peer.Hero()
	least, most := p.account.goldAfterMissed(brought.Gold)
	if p.account.wipedIn(from, play.GUID{}) {
		most = play.MaxFigure
	}
	recovered := hero.XP > brought.XP && hero.Gold > brought.Gold && slices.Contains(p.account.crashedGold, hero.Gold)
	switch {
	case hero.XP < brought.XP:
		return fmt.Errorf("it came back with %d experience, and has %d", brought.XP, hero.XP)
	case hero.Light < brought.Light:
		return fmt.Errorf("it came back with %d light, and has %d", brought.Light, hero.Light)
	case (hero.Gold < least || hero.Gold > most) && !slices.Contains(p.account.unsavedGold, hero.Gold) && !recovered:
		return fmt.Errorf("it came back with %d gold, and has %d", brought.Gold, hero.Gold)
	}
	return nil
}

func holds(items []play.RecordItem, guid play.GUID) bool {
	return slices.ContainsFunc(items, func(it play.RecordItem) bool { return it.GUID == guid })
}

func (r *run) nameOf(it play.RecordItem) string {
	piece, _ := r.Pack.Catalogue.Piece(it.Kind, it.Affixes)
	return piece.Title()
}
