package discovery

import (
	"net/netip"
	"slices"
	"strings"

	dns "golang.org/x/net/dns/dnsmessage"
)

const (
	// lifetime is how many seconds a cache may keep a record, and so how long other programs list a room whose host crashed.
	lifetime = 10
	// uniqueClass is the Internet class with mDNS's cache-flush bit: the record replaces older ones of its name.
	uniqueClass = dns.ClassINET | 1<<15
)

var (
	service = dns.MustNewName("_lanternfall._udp.local.")
	// allServices is what general browsers, such as Avahi's, ask about first.
	allServices = dns.MustNewName("_services._dns-sd._udp.local.")
)

func sameName(a, b dns.Name) bool { return strings.EqualFold(a.String(), b.String()) }

// question asks for every room.
func question() dns.Message {
	return dns.Message{Questions: []dns.Question{{Name: service, Type: dns.TypePTR, Class: dns.ClassINET}}}
}

// advert is one host's records.
type advert struct {
	label   string // random, so that no other host has it
	port    uint16
	listing Listing
}

func (a advert) instance() dns.Name { return dns.MustNewName(a.label + "." + service.String()) }

func (a advert) machine() dns.Name { return dns.MustNewName(a.label + ".local.") }

// isAskedFor reports whether a message asks about any of the records.
func (a advert) isAskedFor(m dns.Message) bool {
	names := []dns.Name{service, allServices, a.instance(), a.machine()}
	return !m.Response && slices.ContainsFunc(m.Questions, func(q dns.Question) bool {
		return slices.ContainsFunc(names, func(name dns.Name) bool { return sameName(name, q.Name) })
	})
}

// answer gives all the records, for the interface with that IPv4 address.
func (a advert) answer(addr netip.Addr) dns.Message {
	return response(
		record(service, dns.ClassINET, lifetime, &dns.PTRResource{PTR: a.instance()}),
		record(a.instance(), uniqueClass, lifetime, &dns.SRVResource{Target: a.machine(), Port: a.port}),
		record(a.instance(), uniqueClass, lifetime, &dns.TXTResource{TXT: a.listing.text()}),
		record(a.machine(), uniqueClass, lifetime, &dns.AResource{A: addr.As4()}),
		record(allServices, dns.ClassINET, lifetime, &dns.PTRResource{PTR: service}),
	)
}

// goodbye takes the room off every list that hears it.
func (a advert) goodbye() dns.Message {
	return response(record(service, dns.ClassINET, 0, &dns.PTRResource{PTR: a.instance()}))
}

func response(records ...dns.Resource) dns.Message {
	return dns.Message{Header: dns.Header{Response: true, Authoritative: true}, Answers: records}
}

func record(name dns.Name, class dns.Class, seconds uint32, body dns.ResourceBody) dns.Resource {
	return dns.Resource{Header: dns.ResourceHeader{Name: name, Class: class, TTL: seconds}, Body: body}
}

// news is what a message says of one room.
type news struct {
	instance string
	room     Room
	closed   bool
}

// readNews returns the rooms that a message describes in full, or says goodbye for. Other services are passed over.
func readNews(m dns.Message) (all []news) {
	if !m.Response {
		return nil
	}
	records := slices.Concat(m.Answers, m.Additionals)
	for _, r := range records {
		ptr, ok := r.Body.(*dns.PTRResource)
		if !ok || !sameName(r.Header.Name, service) {
			continue
		}
		room, whole := readRoom(records, ptr.PTR)
		if closed := r.Header.TTL == 0; whole || closed {
			all = append(all, news{ptr.PTR.String(), room, closed})
		}
	}
	return all
}

func readRoom(records []dns.Resource, instance dns.Name) (room Room, whole bool) {
	srv, txt := bodyOf[*dns.SRVResource](records, instance), bodyOf[*dns.TXTResource](records, instance)
	if srv == nil || txt == nil {
		return room, false
	}
	a := bodyOf[*dns.AResource](records, srv.Target)
	if a == nil {
		return room, false
	}
	return Room{readListing(txt.TXT), netip.AddrPortFrom(netip.AddrFrom4(a.A), srv.Port)}, true
}

// bodyOf returns the first record with that type and name, or nil.
func bodyOf[T dns.ResourceBody](records []dns.Resource, name dns.Name) (none T) {
	for _, r := range records {
		if body, ok := r.Body.(T); ok && sameName(r.Header.Name, name) {
			return body
		}
	}
	return none
}
