package store

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/saves"
	"lanternfall/saves/internal/textfile"
)

const saveFormat = 3 // the newest, of a hero's saves and of a run's

// Save is what is kept of a hero between games.
type Save struct {
	Hero play.Record
	// Token brings the hero back to its seat in a room.
	Token [16]byte
	// Belt is the kind of item in each of its places, or zero.
	Belt []content.ID
	At   time.Time

	// Lent is true of a daily run's hero, who is listed after the player's own.
	Lent bool
	// oldRun is the run that a save of format 1 or 2 held, until it has a folder of its own.
	oldRun *play.SavedRun
}

// saveFile is a hero's save on disk. It has types of its own, so that no change to the game's can change it.
// Once a format is released, a new field needs a new one: to an older build, the sum would show damage.
type saveFile struct {
	Format   int           `json:"format"`
	At       time.Time     `json:"saved_at"`
	Code     []string      `json:"code"`
	Token    string        `json:"token"`
	Run      *oldRun       `json:"run,omitempty"`
	Receipts []receiptFile `json:"receipts,omitempty"`
	Bookmark *oldFloor     `json:"bookmark,omitempty"`
	Belt     []content.ID  `json:"belt,omitempty"`
	Lent     bool          `json:"lent,omitzero"`
	Sum      uint32        `json:"sum"`
}

type receiptFile struct {
	Host   room.Key `json:"host,string"`
	Number int      `json:"number"`
}

func heroSaves(folder string) series[Save] { return series[Save]{folder, decodeSave} }

func (s Save) encode() ([]byte, error) {
	f := saveFile{
		Format: saveFormat, At: s.At.UTC(), Belt: s.Belt, Lent: s.Lent,
		Code: strings.Fields(saves.EncodeHero(s.Hero)), Token: hex.EncodeToString(s.Token[:]),
	}
	for _, r := range s.Hero.Receipts {
		f.Receipts = append(f.Receipts, receiptFile{r.Host, r.Number})
	}
	f.Sum = checksum(f)
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

func decodeSave(data []byte) (s Save, err error) {
	var f saveFile
	err = json.Unmarshal(textfile.UTF8(data), &f)
	sum := f.Sum
	f.Sum = 0
	switch {
	case f.Format > saveFormat:
		return s, saves.ErrNewer
	case err != nil || sum != checksum(f):
		return s, errDamaged
	}
	if s.Hero, err = saves.DecodeHero([]byte(strings.Join(f.Code, "\n"))); err != nil {
		return s, err
	}
	token, err := hex.DecodeString(f.Token)
	copy(s.Token[:], token)
	s.At, s.Belt, s.Lent = f.At, f.Belt, f.Lent
	for _, r := range f.Receipts {
		s.Hero.Receipts = append(s.Hero.Receipts, play.Receipt{Host: r.Host, Number: r.Number})
	}
	if f.Run != nil {
		s.oldRun = new(migrate(s, f.Run, f.Bookmark))
	}
	return s, err
}

func readHero(folder string) (Entry, error) {
	save, damaged, err := heroSaves(folder).newest()
	return Entry{Save: save, Warning: warning(save.Hero.Name, damaged, save.At), folder: folder}, err
}

// warning names a damaged file, if there is one, and the copy that is used in its place.
func warning(whose, damaged string, copyAt time.Time) string {
	if damaged == "" {
		return ""
	}
	return fmt.Sprintf("The last save of %s is damaged, so the copy from %s is used. The damaged file is %s.",
		whose, copyAt.Local().Format("2 Jan 15:04"), damaged)
}

// Write saves the slot's hero as it is now.
func (s *Slot) Write() error {
	if err := s.hold(); err != nil {
		return err
	}
	if err := s.store.moveOldRun(&s.Entry); err != nil {
		return err
	}
	s.At = time.Now()
	data, err := s.encode()
	if err != nil {
		return err
	}
	return heroSaves(s.folder).add(data)
}
