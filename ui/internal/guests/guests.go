// Package guests lets friends play over ssh. Each guest is a whole program and peer in the host's process,
// and is handed a terminal, a store of their own and the way into one room: no files, clipboard or speaker.
package guests

import (
	"context"
	"errors"
	"fmt"
	"net"
	"unicode"

	"golang.org/x/crypto/ssh"

	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/app"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screens/settings"
	"lanternfall/ui/internal/sshd"
)

// door is an open ssh server, and the room that it leads to.
type door struct {
	*sshd.Server
	room        live.Entrance
	shelves     *shelves
	fingerprint string
}

// Door returns what opens a room to ssh. The host's key, and what guests save, go in the data directory.
func Door(data store.Store) live.DoorOpener {
	return func(listener net.Listener, room live.Entrance) (live.Door, error) {
		key, err := hostKey(data)
		if err != nil {
			return nil, err
		}
		d := &door{room: room, shelves: &shelves{folder: data.Path("ssh", "guests")}, fingerprint: ssh.FingerprintSHA256(key.PublicKey())}
		d.Server = sshd.Serve(listener, sshd.Config{HostKey: key, Passphrase: room.Options.Passphrase, Serve: d.stay, Log: room.Options.Log})
		return d, nil
	}
}

func (d *door) Fingerprint() string { return d.fingerprint }

// stay shows a guest the game, and then their hero's code.
func (d *door) stay(ctx context.Context, guest *sshd.Guest) error {
	if d.room.Locked() && !d.shelves.has(guest.KeyID) {
		return &room.Refusal{Reason: room.ReasonLocked} // only a saved hero can hold a pass
	}
	shelf, err := d.shelves.open(guest.KeyID)
	if err != nil {
		guest.Log.Error("no folder for a guest", "cause", err)
		return errors.New("the host's machine has nowhere to keep your hero")
	}
	defer shelf.close()
	config := app.Config{Terminal: guest.Terminal(), Store: shelf.Store, Name: capital(play.CleanName(guest.Name)), Options: d.room.Options}
	config.Options.Log, config.Sound.NoSpeaker = guest.Log, true
	config.Settings, err = shelf.Settings(settings.Check)
	if err != nil {
		guest.Log.Warn("a guest's settings cannot be read", "cause", err)
		config.Settings = store.DefaultSettings()
	}
	report, err := app.Run(ctx, config)
	if ctx.Err() != nil {
		guest.Say("The host has closed the room to ssh.") // in any other case the guest has gone, and reads nothing
	}
	if report != nil {
		guest.Say(goodbye(report, shelf.kept))
	}
	return err
}

func goodbye(report *live.Report, kept bool) string {
	fate := "%s is not kept here, so keep this code."
	if kept && report.SaveErr == nil {
		fate = "%s is saved here, for when you come back with the same ssh key."
	}
	return fmt.Sprintf(fate, report.Hero.Name) + "\nTo play this hero anywhere, choose \"Load a code\" and paste it:\n\n" + report.SaveCode
}

func capital(name string) string {
	letters := []rune(name)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}
