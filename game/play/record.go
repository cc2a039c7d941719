package play

import (
	"github.com/google/uuid"

	"lanternfall/game/content"
)

// GUID is an item's name across all rooms and runs.
type GUID = uuid.UUID

// Record is a hero apart from any dungeon: what a player brings into a room.
type Record struct {
	Name  string
	Job   content.ID
	XP    int
	Gold  int
	Items []RecordItem
	// New heroes have yet to be given their job's kit.
	New bool
}

// RecordItem is an item in a Record's bag.
type RecordItem struct {
	GUID     GUID
	Kind     content.ID
	Equipped bool
}

// NewHero returns a hero who has done nothing yet.
func NewHero(name string, job *content.Job) Record {
	return Record{Name: CleanName(name), Job: job.ID, New: true}
}
