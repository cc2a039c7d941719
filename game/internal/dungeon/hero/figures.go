package hero

import (
	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	bareLight = 4
	// StepTime is a hero's step at ordinary speed.
	StepTime tick.Count = 4
	// A hero fights at a level no further than this from the floor's number,
	// so that a veteran and a newcomer can share a floor.
	levelsBelow, levelsAbove = 1, 5
)

// Figures are what a hero's job, level, equipment and ailments come to.
type Figures struct {
	content.Modifiers
	Job       *content.Job
	Skills    [content.SkillSlots]*content.Skill
	Weapon    *content.Item
	MaxHealth int
	BasePower int
}

// Reckon works out a hero's figures on a floor, given the kinds of its Equipment.
func Reckon(cat *content.Catalogue, s *Status, equipment [3]content.Piece, depth int) Figures {
	job := cat.Jobs.ByID(s.Job)
	level := play.Level(s.XP)
	skills, talents := job.Build(level, s.Picks)
	gained := min(max(level, depth-levelsBelow), depth+levelsAbove) - 1
	f := Figures{
		Modifiers: cat.Effect(s.Ailments).Add(talents),
		Skills:    skills,
		Job:       job,
		Weapon:    job.Fists.Get(),
		MaxHealth: job.Health + gained*job.HealthPerLevel,
		BasePower: job.Power + gained*job.PowerPerLevel,
	}
	for _, kind := range equipment {
		if kind.Item == nil {
			continue
		}
		f.Modifiers = f.Add(kind.Effect())
		if kind.Slot == content.RightHand {
			f.Weapon = kind.Item
		}
	}
	return f
}

// Power returns the strength of an action with that purpose.
func (f Figures) Power(purpose content.Purpose) int {
	if purpose == content.Heal || purpose == content.Revive {
		return (100 + f.Healing).Of(f.BasePower)
	}
	return (100 + f.Might).Of(f.BasePower)
}

// LightRadius returns how far the hero lights the dark.
func (f Figures) LightRadius() int { return max(2, bareLight+f.Light) }
