package content

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// MinWarning is the least time for which an attack on heroes marks its tiles.
const MinWarning = tick.Second / 2

// linker resolves the names in a catalogue and collects what is wrong with it.
type linker struct {
	*Catalogue
	file, title string
	problems    []error
}

func (l *linker) failf(format string, args ...any) {
	l.problems = append(l.problems, fmt.Errorf("%s: %s: %s", l.file, l.title, fmt.Sprintf(format, args...)))
}

func (c *Catalogue) link() error {
	l := &linker{Catalogue: c, file: "scripts.toml"}
	for _, s := range c.Named {
		l.title = s.Name
		l.script(&s.Script, s.By)
	}
	each(l, c.Ailments, l.ailment)
	l.reactions()
	each(l, c.Attacks, l.attack)
	each(l, c.Bodies, func(*Body) {})
	each(l, c.Skills, func(s *Skill) { l.script(&s.Script, ByHero) })
	each(l, c.Jobs, l.job)
	each(l, c.Items, l.item)
	each(l, c.Affixes, l.affix)
	each(l, c.Species, l.species)
	each(l, c.Traps, func(t *Trap) { l.script(&t.Script, ByHost) })
	each(l, c.Shrines, func(s *Shrine) { l.script(&s.Script, ByHost) })
	each(l, c.Biomes, l.biome)
	if l.problems == nil {
		l.findStrays()
	}
	return errors.Join(l.problems...)
}

func each[T any, P entry[T]](l *linker, list List[T, P], check func(*T)) {
	names := map[string]bool{}
	for i, e := range list {
		entry := P(e).entry()
		l.file, l.title = entry.file, entry.Name
		if entry.ID == 0 || i > 0 && P(list[i-1]).entry().ID == entry.ID {
			l.failf("id %d is missing or used twice", entry.ID)
		}
		name := strings.ToLower(entry.Name)
		if names[name] {
			l.failf("the name is used twice")
		}
		names[name] = true
		check(e)
	}
}

// resolve points a Ref at its entry. An empty one is left nil.
func resolve[T any, P entry[T]](l *linker, ref *Ref[T], list List[T, P]) {
	if ref.name != "" {
		require(l, ref, list)
	}
}

func require[T any, P entry[T]](l *linker, ref *Ref[T], list List[T, P]) {
	if ref.to = list.ByName(ref.name); ref.to == nil {
		l.failf("no %T is named %q", *new(T), ref.name)
	}
}

func requireAll[T any, P entry[T]](l *linker, refs []Ref[T], list List[T, P]) {
	for i := range refs {
		require(l, &refs[i], list)
	}
}

func (l *linker) flags(refs []Ref[Ailment]) (set Ailments) {
	requireAll(l, refs, l.Ailments)
	for _, ref := range refs {
		if ref.to != nil {
			set |= ref.to.Flag()
		}
	}
	return set
}

func (l *linker) script(s *Script, by Writer) {
	s.By, s.File, s.Title = by, l.file, l.title
	if s.Execute == 0 || l.Scripts[s.Execute] != nil {
		l.failf("execute number %d is missing or used twice", s.Execute)
	}
	if len(s.Steps) == 0 {
		l.failf("script %d has no steps", s.Execute)
	}
	l.Scripts[s.Execute] = s
	attacks := 0
	for i := range s.Steps {
		step := &s.Steps[i]
		if resolve(l, &step.Attack, l.Attacks); step.Attack.to != nil {
			attacks++
		}
		resolve(l, &step.Body, l.Bodies)
		resolve(l, &step.Ailment, l.Ailments)
		resolve(l, &step.Species, l.Species)
	}
	if attacks > 1 {
		l.failf("script %d has %d attacks, and one event makes one object at most", s.Execute, attacks)
	}
}

func (l *linker) traits(t *Traits) { t.Wards, t.Brands = l.flags(t.WardsOff), l.flags(t.BrandsWith) }

func (l *linker) reactions() {
	l.title = "a reaction"
	for i := range l.Reactions {
		requireAll(l, l.Reactions[i].Between[:], l.Ailments)
		resolve(l, &l.Reactions[i].Gives, l.Ailments)
	}
}

func (l *linker) ailment(a *Ailment) {
	l.traits(&a.Traits)
	if a.Boon {
		l.boons |= a.Flag()
	}
	if a.Underfoot != floor.Rock {
		l.underfoot[a.Underfoot] |= a.Flag()
	}
	if a.ID >= MaxAilments {
		l.failf("id %d is not below %d", a.ID, MaxAilments)
	}
}

func (l *linker) attack(a *Attack) {
	a.Ailments, a.Exploited = l.flags(a.Inflicts), l.flags(a.Exploits)
	a.hostile = a.Touches != Enemies && (a.Damage > 0 || a.Push != 0 || a.Ailments&^l.boons != 0)
	if a.Lays != floor.Rock && !a.Lays.Soil() {
		l.failf("it cannot lay %s", a.Lays)
	}
	if a.Hostile() && a.Warn < MinWarning {
		l.failf("it must warn heroes for %v or more", MinWarning.Duration())
	}
}

func (l *linker) job(j *Job) {
	requireAll(l, j.Skills[:], l.Skills)
	requireAll(l, j.Kit, l.Items)
	require(l, &j.Fists, l.Items)
	if len(j.Choices) > MaxChoices {
		l.failf("it has more than %d choices", MaxChoices)
	}
	for i := range j.Choices {
		for k := range j.Choices[i].Talents {
			talent := &j.Choices[i].Talents[k]
			if l.traits(&talent.Traits); talent.Replaces < 0 || talent.Replaces > SkillSlots {
				l.failf("%s replaces no slot", talent.Name)
			} else if talent.Replaces > 0 {
				require(l, &talent.Skill, l.Skills)
			}
		}
	}
}

func (l *linker) affix(a *Affix) {
	if l.traits(&a.Traits); a.ID > math.MaxUint8 {
		l.failf("id %d does not fit a byte", a.ID)
	}
}

func (l *linker) item(i *Item) {
	if l.traits(&i.Traits); i.Slot == Consumable || i.Slot == RightHand || i.When != Untriggered {
		l.script(&i.Script, ByHero)
	}
}

func (l *linker) species(s *Species) {
	s.Immunities = l.flags(s.Immune)
	if s.OnDeath != nil {
		l.script(s.OnDeath, ByOwner)
	}
	for _, move := range s.Moves {
		l.title = s.Name + ": " + move.Name
		for i := range move.Cues {
			l.script(&move.Cues[i].Script, ByOwner)
			if move.Cues[i].At >= move.Lasts {
				l.failf("a cue comes after the move has ended")
			}
		}
	}
}

func (l *linker) biome(b *Biome) {
	require(l, &b.Boss, l.Species)
	require(l, &b.Dummy, l.Species)
	requireAll(l, b.Traps, l.Traps)
	for i := range b.Dwellers {
		require(l, &b.Dwellers[i].Species, l.Species)
	}
	own := b.Surfaces
	b.Surfaces = make([]Surface, floor.TileKinds)
	for _, s := range slices.Concat(l.Surfaces, own) {
		b.Surfaces[s.Tile] = s
	}
	for i, s := range b.Surfaces {
		if len(s.Glyphs) == 0 {
			l.failf("it has no surface for %s", floor.Tile(i))
		}
		for _, glyphs := range s.Glyphs {
			if utf8.RuneCountInString(glyphs) != 2 {
				l.failf("%q is not two cells", glyphs)
			}
		}
	}
}
