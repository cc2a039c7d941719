package deal

import (
	"reflect"
	"slices"
	"testing"

	"lanternfall/game/play"
	"lanternfall/net/room"
)

func item(name byte) play.RecordItem { return play.RecordItem{GUID: play.GUID{name}, Kind: 1} }

// hero has an item for each letter.
func hero(bag string, gold, xp int) play.Record {
	h := play.Record{Gold: gold, XP: xp}
	for _, name := range []byte(bag) {
		h.Items = append(h.Items, item(name))
	}
	return h
}

func logOf(host room.Key, deals ...Deal) (log Log) {
	for i, d := range deals {
		d.Receipt = play.Receipt{Host: host, Number: i + 1}
		log.Add(d)
	}
	return log
}

func TestAHeroKeepsItsRecordButForTheDealsThatItMissed(t *testing.T) {
	arrived, gift, sale := Deal{}, Deal{Kind: Gained, Item: item('g')}, []Deal{
		{Kind: Paid, Gold: 10}, {Kind: Lost, Item: item('a')},
	}
	purchase := []Deal{{Kind: Paid, Gold: -40}, gift}
	wipe := []Deal{{Kind: Forfeited, Item: item('b')}, {Kind: Forfeited, Gold: 30, Safe: 20}}
	for name, c := range map[string]struct {
		seen, missed  []Deal
		elsewhere     bool
		forfeits      []Deal
		brought, want play.Record
	}{
		"it shopped elsewhere": {
			seen: []Deal{gift}, elsewhere: true, brought: hero("ax", 5, 9), want: hero("ax", 5, 9),
		},
		"it missed a gift": {
			missed: []Deal{gift}, brought: hero("ab", 50, 9), want: hero("abg", 50, 9),
		},
		"it missed a sale": {missed: sale, brought: hero("ab", 50, 9), want: hero("b", 60, 9)},
		"it sold the same thing again": {
			missed: sale, elsewhere: true, brought: hero("b", 60, 9), want: hero("b", 60, 9),
		},
		"it missed a purchase": {
			missed: purchase, brought: hero("ab", 50, 9), want: hero("abg", 10, 9),
		},
		"it has spent the price of that": {
			missed: purchase, elsewhere: true, brought: hero("ab", 39, 9), want: hero("ab", 39, 9),
		},
		"it missed a wipe": {
			missed: wipe, elsewhere: true, brought: hero("ab", 150, 9), want: hero("a", 120, 9),
		},
		"both sides of a split wiped": {
			missed: wipe, forfeits: wipe, elsewhere: true, brought: hero("a", 20, 9), want: hero("a", 20, 9),
		},
		"only its own side wiped": {
			forfeits: wipe, elsewhere: true, brought: hero("a", 20, 9), want: hero("ab", 50, 9),
		},
		"it crashed with earnings unsaved":      {brought: hero("ab", 30, 4), want: hero("ab", 50, 9)},
		"it crashed, and then found more gold":  {brought: hero("ab", 70, 4), want: hero("ab", 70, 9)},
		"it crashed, and then spent its gold":   {elsewhere: true, brought: hero("abx", 0, 4), want: hero("abx", 0, 9)},
		"it crashed before its very first save": {brought: play.Record{New: true}, want: hero("ab", 50, 9)},
	} {
		log := logOf(1, slices.Concat([]Deal{arrived}, c.seen, c.missed)...)
		c.brought.Receipts = log[:1+len(c.seen)].Sign(nil)
		if c.elsewhere {
			c.brought.Receipts = logOf(2, arrived).Sign(c.brought.Receipts)
		}
		got := Memory{Hero: hero("ab", 50, 9), Log: log}.Settle(c.brought, logOf(2, c.forfeits...))
		got.Receipts = nil
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestAFullLogStillBringsAHeroWhatItCarries(t *testing.T) {
	deals := []Deal{{Kind: Gained, Item: item('k')}}
	for range maxLog {
		deals = append(deals, Deal{Kind: Gained, Item: item('p')}, Deal{Kind: Lost, Item: item('p')})
	}
	log := logOf(1, deals...)
	got := (Memory{Log: log}).Settle(hero("a", 0, 0), nil)
	if len(log) != maxLog || !reflect.DeepEqual(got, hero("ak", 0, 0)) {
		t.Fatalf("with %d deals kept, the hero is %+v", len(log), got)
	}
}

func TestReceiptsAreKeptForTheLatestHosts(t *testing.T) {
	var receipts []play.Receipt
	for host := range room.Key(play.MaxReceipts + 5) {
		receipts = logOf(host, Deal{}, Deal{}).Sign(receipts)
	}
	if len(receipts) != play.MaxReceipts || receipts[0] != (play.Receipt{Host: 5, Number: 2}) {
		t.Fatalf("the receipts are %v", receipts)
	}
}
