package hero

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	bareLight = 4
	// StepTime is a hero's step at ordinary speed.
	StepTime tick.Count = 4
)

// Figures are what a hero's job, level, equipment and ailments come to.
type Figures struct {
	content.Modifiers
	Job       *content.Job
	Skills    [content.SkillSlots]*content.Skill
	Weapon    *content.Item
	Equipment [3]content.Piece // right hand, left hand, body
	MaxHealth int
	BasePower int
	Level     int // that it fights as
	Hold      content.Hold
	Rules     []*content.Rule // of its gear, vows, talents and relics
	Relics    []content.Held
}

// basis is all that figures follow from.
type basis struct {
	job                 content.ID
	xp, depth, revision int
	picks               content.Picks
	ailments            content.Ailments
	equipment           [3]play.Instance
	relics              content.Draft
	vows                content.Set
}

// Figures returns a hero's figures on a floor, under vows. They are worked out only when something has changed.
func (h *Hero) Figures(vows content.Set, cat *content.Catalogue, store *item.Store, depth int) *Figures {
	s := &h.Status
	now := basis{s.Job, s.XP, depth, store.Revision, s.Picks, s.Ailments, s.Equipment(), s.Relics, vows}
	if now != h.basis || h.figures == nil {
		h.basis, h.figures = now, reckon(cat, s, h.equipment(cat, store), depth)
		h.figures.addRules(cat, s, vows)
	}
	return h.figures
}

// equipment returns the kinds of what a hero has on. Its status may name an item that has just left its bag.
func (h *Hero) equipment(cat *content.Catalogue, store *item.Store) (kinds [3]content.Piece) {
	for i, id := range h.Status.Equipment() {
		if it := store.Find(id); it != nil && it.Bag == h.ID {
			if kind, _ := cat.Piece(it.Kind, it.Affixes); kind.Slot == content.RightHand+content.Slot(i) {
				kinds[i] = kind
			}
		}
	}
	return kinds
}

func reckon(cat *content.Catalogue, s *Status, equipment [3]content.Piece, depth int) *Figures {
	job := cat.Jobs.ByID(s.Job)
	level := play.FightingLevel(play.Level(s.XP), depth)
	skills, talents := job.Build(level, s.Picks)
	gained := level - 1
	f := &Figures{
		Modifiers: cat.Effect(s.Ailments),
		Skills:    skills,
		Job:       job,
		Level:     level,
		Hold:      content.HoldOn(depth, job, equipment[:]),
		Equipment: equipment,
		Weapon:    job.Fists.Get(),
		BasePower: job.Power + gained*job.PowerPerLevel,
	}
	f.Add(&talents)
	for _, kind := range equipment {
		if kind.Item == nil {
			continue
		}
		f.Add(new(f.Hold.Apply(kind.Effect())))
		if kind.When != content.Untriggered {
			f.Rules = append(f.Rules, &kind.Rule)
		}
		if kind.Slot == content.RightHand {
			f.Weapon = kind.Item
		}
	}
	f.MaxHealth = max(1, (100 + f.Vigour).Of(job.Health+gained*job.HealthPerLevel))
	return f
}

// addRules puts the vows first, so that they act however busy the relics are.
func (f *Figures) addRules(cat *content.Catalogue, s *Status, vows content.Set) {
	for _, vow := range cat.Vows.In(vows) {
		f.Add(&vow.Modifiers)
		f.Rules = append(f.Rules, vow.Rule)
	}
	for _, talent := range f.Job.TalentsOf(f.Level, s.Picks) {
		f.Rules = append(f.Rules, talent.Rule)
	}
	f.Relics = cat.Holding(s.Relics)
	for _, relic := range f.Relics {
		f.Rules = append(f.Rules, relic.RankedRule())
	}
	f.Rules = slices.DeleteFunc(f.Rules, func(r *content.Rule) bool { return r == nil })
}

// Power returns the strength of an action with that purpose.
func (f *Figures) Power(purpose content.Purpose) int {
	if purpose == content.Heal || purpose == content.Revive {
		return (100 + f.Healing).Of(f.BasePower)
	}
	return (100 + f.Might).Of(f.BasePower)
}

// LightRadius returns how far the hero lights the dark.
func (f *Figures) LightRadius() int { return max(2, bareLight+f.Light) }
