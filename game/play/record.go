package play

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"lanternfall/game/content"
	"lanternfall/net/room"
)

// GUID is an item's name across all rooms and runs.
type GUID = uuid.UUID

// Record is a hero apart from any dungeon: what a player brings into a room.
type Record struct {
	Name  string
	Job   content.ID
	XP    int
	Gold  int
	Picks content.Picks
	// Camp is the floor before which lies the deepest camp that it has reached.
	Camp  int
	Items []RecordItem
	// New heroes have yet to be given their job's kit.
	New bool
	// Folk are the captives whom it has freed, and Vows those that it has earned the right to swear.
	Folk, Vows content.Set
	// Light is all that it has brought home, which says how many lamps it has lit.
	Light content.Lumens
	// Keepsakes are those that it wears.
	Keepsakes content.Set
	// Receipts say which of its rooms' changes to its things the record includes, the latest last. A code has none.
	Receipts []Receipt
}

// Receipt numbers a change that one host made to a hero's things. It stands for that host's earlier ones too.
type Receipt struct {
	Host   room.Key `json:"host"`
	Number int      `json:"number"`
}

// MaxReceipts is how many hosts a hero keeps a receipt from.
const MaxReceipts = 64

// Find returns where an item is in Items, or -1.
func (r Record) Find(guid GUID) int {
	return slices.IndexFunc(r.Items, func(it RecordItem) bool { return it.GUID == guid })
}

// SameButForEarnings reports whether two records differ at most in experience and gold.
func (r Record) SameButForEarnings(other Record) bool {
	other.XP, other.Gold = r.XP, r.Gold
	return reflect.DeepEqual(r, other)
}

// RecordItem is an item in a Record's bag.
type RecordItem struct {
	GUID     GUID            `json:"guid"`
	Kind     content.ID      `json:"kind"`
	Affixes  content.Affixes `json:"affixes"`
	Equipped bool            `json:"equipped"`
}

// NewHero returns a hero who has done nothing yet.
func NewHero(name string, job *content.Job) Record {
	return Record{Name: CleanName(name), Job: job.ID, Camp: 1, New: true}
}

// DailyHero returns the one that everyone is lent for the run of a daily seed.
func DailyHero(name string, cat *content.Catalogue, seed uint64) Record {
	return NewHero(name, cat.Jobs[seed%uint64(len(cat.Jobs))])
}

// Limits on a hero's figures.
const (
	MaxFigure = 99_999_999 // experience and gold
	MaxDepth  = 9999
	maxLevel  = 99
)

// XPFor returns the experience at which a level begins.
func XPFor(level int) int { return 30 * level * (level - 1) }

// Level returns the level that much experience gives.
func Level(xp int) int {
	level := 1
	for level < maxLevel && xp >= XPFor(level+1) {
		level++
	}
	return level
}

// FightingLevel returns the level that a hero's health, power and talents follow on a floor.
// That is one of two, so that a veteran and a newcomer can share the floor.
func FightingLevel(level, depth int) int {
	most := min(2*depth, depth+5)
	return min(max(level, most-1), most)
}

// Check says what, if anything, play could never have made of the hero.
func (r Record) Check(cat *content.Catalogue) error {
	switch {
	case r.Name == "" || r.Name != Clean(r.Name, MaxName):
		return errors.New("its name is empty, too long or not text")
	case cat.Jobs.ByID(r.Job) == nil:
		return fmt.Errorf("job %d is unknown", r.Job)
	case min(r.XP, r.Gold, int(r.Light)) < 0 || max(r.XP, r.Gold, int(r.Light)) > MaxFigure || !r.Picks.Valid():
		return errors.New("its experience, gold, light or talents are out of range")
	case r.Camp < 1 || r.Camp > MaxDepth || r.Camp != CampBefore(r.Camp).Depth:
		return fmt.Errorf("there is no camp before floor %d", r.Camp)
	case cat.Finery(r.Keepsakes).Set() != r.Keepsakes:
		return errors.New("it wears an unknown keepsake, or two of a kind")
	case len(r.Items) > BagSize:
		return fmt.Errorf("it has %d items, and a bag holds %d", len(r.Items), BagSize)
	}
	filled := map[content.Slot]bool{content.Consumable: true}
	for i, it := range r.Items {
		piece, known := cat.Piece(it.Kind, it.Affixes)
		switch {
		case !known || piece.Rarity == content.Never:
			return fmt.Errorf("item %d, or an affix of it, is unknown", it.Kind)
		case slices.ContainsFunc(r.Items[:i], func(o RecordItem) bool { return o.GUID == it.GUID }):
			return fmt.Errorf("it has the same %s twice", piece.Name)
		case it.Equipped && filled[piece.Slot]:
			return fmt.Errorf("its %s cannot be equipped", piece.Name)
		}
		filled[piece.Slot] = filled[piece.Slot] || it.Equipped
	}
	return nil
}
