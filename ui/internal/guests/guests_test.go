package guests

import (
	"context"
	"io"
	"net"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/app"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/scene/scenetest"
	"lanternfall/ui/internal/terminal"
)

func TestAKeyBringsItsHeroBackAndACodeBringsAnyones(t *testing.T) {
	t.Parallel()
	data := store.Open(t.TempDir())
	h := newHost(t, data, func(o *live.Options) { o.Passphrase = "sesame" })
	key, fingerprint := h.newKey(), h.Invitation().Fingerprint
	ada, bob := h.connect("ada", key).joinAsNew(), h.connect("bob").joinAsNew()
	h.awaitMembers(3)
	h.leave()
	ada.expect(`(?s)The host has closed.*Ada is saved here.*LFHERO`)
	bob.expect(`(?s)The host has closed.*Bob is not kept here`)
	code := bob.code()
	kept, _ := os.ReadDir(data.Path("ssh", "guests"))
	if lent, _ := os.ReadDir(data.Path("ssh", "lent")); len(kept) != 1 || len(lent) != 0 {
		t.Errorf("one guest has a key, and there are the folders %v and %v", kept, lent)
	}

	h = newHost(t, data, usual)
	if now := h.Invitation().Fingerprint; now != fingerprint {
		t.Errorf("the host's key was %s, and is %s", fingerprint, now)
	}
	h.connect("anyone", key).click("Join the room")
	h.awaitMembers(2)
	bob = h.connect("ada")
	bob.click("Load a code")
	bob.expect("Paste a hero")
	bob.paste(code)
	bob.expect("Loaded Bob")
	bob.click("Join the room")
	if members := h.awaitMembers(3); members[1].Name != "Ada" || members[2].Name != "Bob" {
		t.Errorf("the room has %v", members)
	}
}

func TestAGuestReachesNothingOfTheHosts(t *testing.T) {
	t.Parallel()
	data := store.Open(t.TempDir())
	doll := []dotlog.Dot{{}}
	h := newHost(t, data, usual)
	settings := store.DefaultSettings()
	settings.Layout = "vi"
	file, err := saves.EncodeDots(doll)
	h.must(err)
	h.must(os.WriteFile(data.Path("secret.dots"), file, 0o600))
	h.must(data.Keep(doll))
	h.must(data.SaveSettings(settings))
	lacks := func(g *guest, texts ...string) {
		t.Helper()
		for _, text := range texts {
			if strings.Contains(g.text(), text) {
				t.Errorf("the guest is shown %q:\n%s", text, g.text())
			}
		}
	}

	g := h.connect("eve", h.newKey())
	g.expect("Quit")
	lacks(g, "Host", "Join a room", "Continue", "Jukebox")
	g.click("Settings")
	g.expect(`Layout.*wasd`)
	g.click("Esc back")
	g.joinAsNew().send("n")
	g.expect("no sound over ssh")
	g.send("o")
	g.expect("You are here by ssh")
	lacks(g, "log is", "Lock the room", "Let friends in", "127.0.0.1")
	g.click("Esc back", "Esc menu", "Your hero", "Your hero's code")
	g.expect("LFHERO")
	lacks(g, "file")

	h.Send(input.Move{To: studio.ID})
	g.click("g gallery")
	g.expect("Start a new doll")
	lacks(g, "Hostess's portrait", data.Gallery()[0].Title)
	g.click("Share this doll")
	g.expect("Show its code")
	lacks(g, "Write")
	g.click("Esc back", "Load a code or")
	g.expect("Paste a doll")
	g.paste(data.Path("secret.dots"))
	g.expect("no files over ssh")

	g.send(ctrlZ)
	g.expect("Ctrl.Z does nothing here")
	g.send(ctrlC)
	g.code()
	h.awaitMembers(1)
	if heroes, _ := data.Heroes(); len(heroes) > 1 || h.Err() != nil {
		t.Errorf("the host has the heroes %v, and the error %v", heroes, h.Err())
	}
}

// hostWithEntrance also returns the options that the room's guests are given.
func hostWithEntrance(t *testing.T, data store.Store) (h *host, o live.Options) {
	t.Helper()
	h = newHost(t, data, func(own *live.Options) {
		own.Door = func(l net.Listener, room live.Entrance) (live.Door, error) {
			o = room.Options
			return Door(data, scenetest.Art())(l, room)
		}
	})
	return h, o
}

func TestAGuestWhoStaysAtTheTitleIsSentHome(t *testing.T) {
	t.Parallel()
	data := store.Open(t.TempDir())
	_, o := hostWithEntrance(t, data)
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		defer func() { _ = keys.Close() }()
		config := app.Config{
			Art: scenetest.Art(), Terminal: terminal.Terminal{In: in, Out: io.Discard}, Store: data,
			Settings: store.DefaultSettings(), Options: o}
		config.Sound.NoSpeaker = true
		came := time.Now()
		_, err := app.Run(t.Context(), config)
		if stayed := time.Since(came).Round(time.Minute); err == nil ||
			!strings.Contains(err.Error(), "outside the room") || stayed != 10*time.Minute {
			t.Errorf("after %v: %v", stayed, err)
		}
	})
}

func TestAGuestWhoIsLeftAsHostIsSentHome(t *testing.T) {
	t.Parallel()
	data := store.Open(t.TempDir())
	h, o := hostWithEntrance(t, data)
	o.Slot = data.Adopt(play.NewHero("Eve", content.BuiltIn().Jobs[0]))
	var skipped atomic.Int64
	o.Since = func(began time.Time) time.Duration { return time.Since(began) + time.Duration(skipped.Load()) }
	session, err := live.Start(t.Context(), o) // past the door, which would send it home first
	h.must(err)
	defer session.Leave()
	h.awaitMembers(2)
	h.leave()
	h.until(func() string { return "the guest's game ending" }, func() bool {
		var f live.Frame
		if session.Read(&f); f.Host {
			t.Fatal("the guest is offered a host's powers")
		}
		skipped.Add(int64(time.Second))
		return session.Err() != nil
	})
	if !strings.Contains(session.Err().Error(), "lost touch with the room") {
		t.Error(session.Err())
	}
}

func TestAGuestsOptionsOnlyJoinTheRoom(t *testing.T) {
	t.Parallel()
	data := store.Open(t.TempDir())
	h, o := hostWithEntrance(t, data)
	other := newHost(t, store.Open(t.TempDir()), usual)
	for _, way := range []live.Way{live.Host, live.Solo, live.Join} {
		o.Way, o.Address, o.SSH, o.Door = way, other.Invitation().Addresses[0], true, Door(data, scenetest.Art())
		o.Slot = data.Adopt(play.NewHero("Eve", content.BuiltIn().Jobs[0]))
		session, err := live.Start(context.Background(), o)
		h.must(err)
		h.awaitMembers(2)
		if session.CanOpenDoor() {
			t.Error("a guest can open a door")
		}
		session.Leave()
		h.awaitMembers(1)
	}
}

func TestTheLockAndTheKickHold(t *testing.T) {
	t.Parallel()
	h := newHost(t, store.Open(t.TempDir()), usual)
	key, early := h.newKey(), h.connect("early")
	ada := h.connect("ada", key).joinAsNew()
	early.expect("Join the room")
	h.Send(input.Lock(true))
	h.connect("late", h.newKey()).expect("the room is locked")
	early.click("Join the room", "Enter take this one", "Enter begin")
	early.expect("The room is locked")

	ada.send("\x03")
	ada.code()
	h.awaitMembers(1)
	ada = h.connect("ada", key)
	ada.click("Join the room")
	ada.expect("Enter ready")
	id := h.awaitMembers(2)[1].ID
	h.Send(input.Kick(id))
	ada.expect("the host removed you")
	ada.code()
	ada = h.connect("ada", key)
	ada.click("Join the room")
	ada.expect("The host removed you")
}

func TestTheDoorIsShutUnlessAskedFor(t *testing.T) {
	t.Parallel()
	data := store.Open(t.TempDir())
	h := newHost(t, data, func(o *live.Options) { o.SSH = false })
	if _, err := os.Stat(data.Path("ssh")); err == nil || h.Invitation().SSH != "" {
		t.Fatal("there is ssh")
	}
	taken, err := net.Listen("tcp", h.Invitation().Addresses[0])
	h.must(err)
	if err := h.OpenDoor(); err == nil || !strings.Contains(err.Error(), "is in use") {
		t.Errorf("on a port that is taken: %v", err)
	}
	h.must(taken.Close())

	h.must(store.WriteFile(data.Path("ssh", "host_key"), []byte("damaged")))
	if err := h.OpenDoor(); err == nil || !strings.Contains(err.Error(), "host_key is not a usable key") {
		t.Errorf("with a damaged key: %v", err)
	}
	h.must(os.Remove(data.Path("ssh", "host_key")))

	h.must(h.OpenDoor())
	g := h.connect("ada").joinAsNew()
	h.CloseDoor()
	g.code()
	h.awaitMembers(1)
}
