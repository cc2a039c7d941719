package guests

import (
	"bytes"
	"fmt"
	"io"
	"net/netip"
	"runtime/pprof"
	"strings"
	"testing"
	"testing/synctest"

	"lanternfall/game/input"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack/packtest"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/app"
	"lanternfall/ui/internal/scene/scenetest"
	"lanternfall/ui/internal/sshd"
	"lanternfall/ui/internal/terminal"
)

func (g *guest) rejoinAs(name string) *guest {
	g.Helper()
	g.expect("Meet the others as " + name)
	g.click("Join the room")
	g.expect("Enter ready")
	return g
}

func TestANewLoginWithAKeyTakesOver(t *testing.T) {
	t.Parallel()
	h := newHost(t, store.Open(t.TempDir()), usual)
	key := h.newKey()
	h.connect("ada", key).joinAsNew().link.dead.Store(true)
	second := h.connect("ada", key).rejoinAs("Ada")
	h.awaitMembers(2)
	h.connect("ada", key).rejoinAs("Ada")
	second.expect("you have logged in again")
	h.awaitMembers(2)
}

func TestAGuestWithNoKeyComesBackButUnseatsNoNamesake(t *testing.T) {
	t.Parallel()
	h := newHost(t, store.Open(t.TempDir()), usual)
	first := h.connect("bob").joinAsNew()
	for _, name := range []string{"bob", "eve"} {
		other := h.connect(name)
		other.expect("Pick a name and a job")
		other.send(ctrlC)
		h.must(other.session.Wait())
	}
	h.awaitMembers(2)

	first.link.dead.Store(true)
	second := h.connect("bob").rejoinAs("Bob")
	h.awaitMembers(2)
	second.send(ctrlC)
	second.expect("Bob waits here while the room lasts")
	h.connect("bob").rejoinAs("Bob")
}

func TestANameAloneIsNobodysStore(t *testing.T) {
	t.Parallel()
	bobAt := func(addr string) guestID { return idOf(&sshd.Guest{Name: "bob", Addr: netip.MustParseAddr(addr)}, 0) }
	if own := bobAt("192.0.2.1"); own == bobAt("192.0.2.2") || own.proved {
		t.Errorf("Bob is %+v", own)
	}
}

func TestCtrlZUndoesAndTheDollIsPrintedToo(t *testing.T) {
	t.Parallel()
	h := newHost(t, store.Open(t.TempDir()), usual)
	g := h.connect("bob").joinAsNew()
	h.Send(input.Move{To: studio.ID})
	g.expect("g gallery")
	dressed := len(packtest.BuiltIn().Wardrobe.Dressed("Warden"))
	g.expect(fmt.Sprint("Dots: ", dressed))
	for i, keys := range []string{"  ", ctrlZ, ctrlY} {
		g.send(keys)
		g.expect(fmt.Sprint("Dots: ", dressed+1-i%2))
	}
	g.send(ctrlC)
	g.code()
	if dots, err := saves.DecodeDoll([]byte(g.expect(`LFDOLL[-0-9A-Z\s]+\n`)[0])); len(dots) != dressed+1 {
		t.Errorf("the doll has %d dots: %v", len(dots), err)
	}
}

func TestNothingOfAVisitOutlastsIt(t *testing.T) {
	data := store.Open(t.TempDir())
	_, o := hostWithEntrance(t, data)
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		config := app.Config{
			Art: scenetest.Art(), Terminal: terminal.Terminal{In: in, Out: io.Discard}, Store: data,
			Settings: store.DefaultSettings(), Options: o,
		}
		config.Sound.NoSpeaker = true
		go func() { _, _ = io.WriteString(keys, ctrlC) }()
		if _, err := app.Run(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		_ = keys.Close()
		synctest.Wait()
		var stacks bytes.Buffer
		_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1)
		if strings.Contains(stacks.String(), "lanternfall/ui/internal/app") {
			t.Errorf("something still holds the program:\n%s", &stacks)
		}
	})
}
