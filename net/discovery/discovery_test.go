package discovery

import (
	"net"
	"net/netip"
	"slices"
	"testing"

	dns "golang.org/x/net/dns/dnsmessage"
)

// Nothing here sends a packet. make soak tries mDNS itself, on a sealed LAN.

var hostAddr = netip.MustParseAddr("192.0.2.7")

// overTheWire returns a message as its receiver reads it.
func overTheWire(tb testing.TB, m dns.Message) (read dns.Message) {
	tb.Helper()
	packet, err := m.Pack()
	if err == nil {
		err = read.Unpack(packet)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return read
}

func TestARoomComesBackWhole(t *testing.T) {
	a := advert{"ada", 9, Listing{Room: "ab", Side: "cd", Host: "灯=", Mode: "dungeon", Players: 3, Floor: 7, Locked: true}}
	list := directory{}
	list.note(overTheWire(t, a.answer(hostAddr)))
	if got := list.endRound(); len(got) != 1 || got[0] != (Room{a.listing, netip.AddrPortFrom(hostAddr, 9)}) {
		t.Fatalf("got %+v", got)
	}
	if !a.isAskedFor(overTheWire(t, question())) || a.isAskedFor(overTheWire(t, a.answer(hostAddr))) {
		t.Fatal("a host must answer questions, and nothing else")
	}
}

func TestAPrinterIsNoRoom(t *testing.T) {
	ipp, instance, machine := dns.MustNewName("_ipp._tcp.local."), dns.MustNewName("Office._ipp._tcp.local."), dns.MustNewName("printer.local.")
	printer := response(
		record(ipp, dns.ClassINET, 4500, &dns.PTRResource{PTR: instance}),
		record(instance, uniqueClass, 120, &dns.SRVResource{Target: machine, Port: 631}),
		record(instance, uniqueClass, 4500, &dns.TXTResource{TXT: []string{"rp=ipp/print"}}),
		record(machine, uniqueClass, 120, &dns.AResource{A: hostAddr.As4()}),
	)
	if got := readNews(overTheWire(t, printer)); len(got) > 0 {
		t.Fatalf("it is listed: %+v", got)
	}
	if (advert{label: "ada"}).isAskedFor(dns.Message{Questions: []dns.Question{{Name: ipp, Type: dns.TypePTR}}}) {
		t.Fatal("a room answers for printers")
	}
}

func TestAClosedRoomLeavesEveryCache(t *testing.T) {
	a, list := advert{label: "ada"}, directory{}
	answer := overTheWire(t, a.answer(hostAddr))
	for _, r := range answer.Answers {
		if r.Header.TTL > 10 {
			t.Errorf("%v outlives a crashed host by %d s", r.Header.Name, r.Header.TTL)
		}
	}
	list.note(answer)
	list.note(overTheWire(t, a.goodbye()))
	if rooms := list.endRound(); len(rooms) > 0 {
		t.Fatalf("after its goodbye: %+v", rooms)
	}
}

func TestARoomWithAPassphraseTellsNothingOfItsGame(t *testing.T) {
	got := readListing(Listing{Host: "Ada", Mode: "dungeon", Players: 3, Floor: 7, Passphrase: true}.text())
	if got != (Listing{Host: "Ada", Passphrase: true}) {
		t.Fatalf("it tells %+v", got)
	}
}

func TestARoomThatStopsAnsweringLeavesTheList(t *testing.T) {
	list, gone, live := directory{}, advert{label: "a", listing: Listing{Side: "a"}}, advert{label: "b", listing: Listing{Side: "b"}}
	list.note(gone.answer(hostAddr))
	for round := range missedRounds + 1 {
		live.listing.Players = round
		list.note(live.answer(hostAddr))
		rooms := list.endRound()
		lists := func(a advert) bool {
			return slices.ContainsFunc(rooms, func(r Room) bool { return r.Listing == a.listing })
		}
		if lists(gone) != (round < missedRounds) || !lists(live) {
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

func FuzzPacket(f *testing.F) {
	a := advert{"ada", 9, Listing{Host: "Ada", Players: 3, Floor: -99}}
	for _, m := range []dns.Message{question(), a.answer(hostAddr), a.goodbye()} {
		packet, _ := m.Pack()
		f.Add(packet)
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		var m dns.Message
		if m.Unpack(packet) != nil {
			return
		}
		for _, n := range readNews(m) {
			if l := n.room.Listing; min(l.Players, l.Floor) < 0 || max(l.Players, l.Floor) > 1<<16 || a.isAskedFor(m) {
				t.Fatalf("read %+v", n)
			}
		}
	})
}
