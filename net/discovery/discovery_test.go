package discovery

import (
	"net"
	"net/netip"
	"slices"
	"testing"

	"github.com/pion/mdns/v2"
)

// Nothing here sends a packet. make soak tries mDNS itself, on a sealed LAN.

func TestAListingComesBackWhole(t *testing.T) {
	sent := Listing{Room: "ab", Side: "cd", Host: "灯", Mode: "dungeon", Players: 3, Floor: 7, Locked: true}
	if got := readListing(sent.text()); got != sent {
		t.Fatalf("got %+v", got)
	}
}

func TestARoomWithAPassphraseTellsNothingOfItsGame(t *testing.T) {
	got := readListing(Listing{Host: "Ada", Mode: "dungeon", Players: 3, Floor: 7, Passphrase: true}.text())
	if got != (Listing{Host: "Ada", Passphrase: true}) {
		t.Fatalf("it tells %+v", got)
	}
}

func TestARoomThatStopsAnsweringLeavesTheList(t *testing.T) {
	list, gone, live := directory{}, Room{Listing: Listing{Side: "a"}}, Room{Listing: Listing{Side: "b"}}
	list.update([]Room{gone, live, live})
	for round := 1; round <= missedRounds; round++ {
		live.Players = round
		rooms := list.update([]Room{live})
		if want := round < missedRounds; slices.Contains(rooms, gone) != want || !slices.Contains(rooms, live) {
			t.Fatalf("round %d lists %+v", round, rooms)
		}
	}
}

func TestARealLANComesBeforeVPNAndDocker(t *testing.T) {
	at := func(name, addr string, flags net.Flags) nic {
		return nic{net.Interface{Name: name, Flags: flags}, netip.MustParseAddr(addr)}
	}
	got := rank([]nic{
		at("lo", "127.0.0.1", net.FlagLoopback), at("docker0", "172.17.0.1", 0), at("work", "10.8.0.2", net.FlagPointToPoint),
		at("wlan0", "fe80::1", 0), at("wlan0", "2001:db8::1", 0), at("vEthernet (WSL)", "172.20.0.1", 0), at("wlan0", "192.168.1.20", 0),
	})
	if len(got) != 5 || got[0].String() != "192.168.1.20" || got[1].String() != "2001:db8::1" {
		t.Fatalf("ranked %v", got)
	}
}

func FuzzListing(f *testing.F) {
	f.Add("players", []byte("3"))
	f.Add("floor", []byte("-99999999999999999999"))
	f.Fuzz(func(t *testing.T, key string, value []byte) {
		if l := readListing([]mdns.TXTEntry{{Key: key, Value: value}}); min(l.Players, l.Floor) < 0 || max(l.Players, l.Floor) > 1<<16 {
			t.Fatalf("read %+v", l)
		}
	})
}
