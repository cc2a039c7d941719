package content

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"lanternfall/game/floor"
	"lanternfall/game/internal/verb"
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

func link(c *Catalogue) error {
	l := &linker{Catalogue: c}
	l.engineScripts()
	each(l, c.Ailments, l.ailment)
	l.reactions()
	each(l, c.Attacks, l.attack)
	each(l, c.Bodies, func(b *Body) { l.radius("its size", b.Size) })
	each(l, c.Skills, func(s *Skill) { l.action(&s.Action, verb.Hero) })
	each(l, c.Jobs, l.job)
	each(l, c.Weapons, func(k *WeaponKind) { resolve(l, &k.Body, l.Bodies) })
	each(l, c.Items, l.item)
	each(l, c.Affixes, l.affix)
	each(l, c.Relics, l.relic)
	each(l, c.Vows, l.vow)
	each(l, c.Species, l.species)
	each(l, c.Traps, func(t *Trap) { l.script(&t.Script, verb.Trap) })
	each(l, c.Shrines, func(s *Shrine) { l.script(&s.Script, verb.Shrine) })
	each(l, c.Biomes, l.biome)
	each(l, c.Combos, l.combo)
	each(l, c.Marks, l.partyMark)
	each(l, c.Rooms, l.room)
	l.paths()
	l.town()
	l.enough()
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
		if names[name] || name == "" {
			l.failf("the name of id %d is missing or used twice", entry.ID)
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
	ref.to = list.ByName(ref.name)
	if ref.to == nil {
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

func (l *linker) traits(t *Traits) { t.Wards, t.Brands = l.flags(t.WardsOff), l.flags(t.BrandsWith) }

func (l *linker) reactions() {
	l.file, l.title = "ailments.toml", "a reaction"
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
	if j.Health < 1 {
		l.failf("it has no health")
	}
	isWeapon := func(ref Ref[Item]) bool { return ref.to == nil || ref.to.Slot == RightHand } // nil has been reported
	if !isWeapon(j.Fists) || len(j.Kit) == 0 || !isWeapon(j.Kit[0]) {
		l.failf("its fists and the first of its kit must be for the right hand")
	} else if j.Weapon() != nil {
		j.Weapon().issued = true
	}
	if len(j.Choices) > MaxChoices {
		l.failf("it has more than %d choices", MaxChoices)
	}
	for i := range j.Choices {
		for k := range j.Choices[i].Talents {
			talent := &j.Choices[i].Talents[k]
			l.traits(&talent.Traits)
			if talent.Rule != nil {
				l.rule(talent.Rule, talent.Name)
			}
			if talent.Replaces < 0 || talent.Replaces > SkillSlots {
				l.failf("%s replaces no slot", talent.Name)
			} else if talent.Replaces > 0 {
				require(l, &talent.Skill, l.Skills)
			}
		}
	}
}

func (l *linker) affix(a *Affix) {
	l.traits(&a.Traits)
	if a.ID > math.MaxUint8 {
		l.failf("id %d does not fit a byte", a.ID)
	}
}

func (l *linker) action(a *Action, user verb.Users) {
	l.script(&a.Script, user)
	l.radius("its range", a.Range)
}

func (l *linker) species(s *Species) {
	if s.Health < 1 || s.Pack < 0 {
		l.failf("it needs health, and a pack that is not negative")
	}
	l.radius("its light", s.Light)
	s.Immunities = l.flags(s.Immune)
	l.radius("its size", s.Size)
	resolve(l, &s.Decoy, l.Species)
	if s.OnOpen != nil {
		l.script(s.OnOpen, verb.Enemy)
	}
	if s.OnDeath != nil {
		l.script(s.OnDeath, verb.Enemy)
	}
	for _, move := range s.Moves {
		l.title = s.Name + ": " + move.Name
		l.radius("its range", move.Range)
		if move.Name == "" {
			l.failf("it has no name")
		}
		for i := range move.Beats {
			l.script(&move.Beats[i].Script, verb.Enemy)
			if move.Beats[i].At >= move.Lasts {
				l.failf("a cue comes after the move has ended")
			}
		}
	}
}
