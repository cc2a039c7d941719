// Package guide words the catalogue for players. Every figure in it is read from the data, so none can be out of date.
package guide

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/game/content"
)

// Entry is one thing in the guide.
type Entry struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Figures     []string       `json:"figures"`
	Symbol      content.Symbol `json:"-"`
}

// Section is the entries of one topic.
type Section struct {
	Topic   string
	Entries []Entry
}

// Book is the whole guide, or the part that was asked for.
type Book []Section

// Write returns the guide to a catalogue.
func Write(cat *content.Catalogue) Book {
	w := writer{cat}
	found := func(it *content.Item) bool { return it.Rarity != content.Never }
	return append(Book{
		section("jobs", cat.Jobs, nil, w.job),
		section("skills", cat.Skills, nil, w.skill),
		section("consumables", cat.Items, func(it *content.Item) bool { return it.Slot == content.Consumable }, w.item),
		section("equipment", cat.Items,
			func(it *content.Item) bool { return it.Slot != content.Consumable && found(it) }, w.item),
		section("footwork", cat.Weapons, nil, w.weaponKind),
		section("affixes", cat.Affixes, nil, func(a *content.Affix) Entry {
			return entry(a.Entry, content.Symbol{}, w.modifiers(&a.Modifiers))
		}),
		section("species", cat.Species, func(s *content.Species) bool { return !s.Boss && !s.Dummy }, w.species),
		section("bosses", cat.Species, func(s *content.Species) bool { return s.Boss }, w.species),
		section("ailments", cat.Ailments, nil, w.ailment),
		section("traps", cat.Traps, nil, func(t *content.Trap) Entry {
			return entry(t.Entry, t.Symbol, w.steps(&t.Script))
		}),
		section("shrines", cat.Shrines, nil, func(s *content.Shrine) Entry {
			return entry(s.Entry, s.Symbol, w.steps(&s.Script))
		}),
		section("biomes", cat.Biomes, nil, w.biome),
		section("marks", cat.Marks, nil, w.partyMark),
		section("combos", cat.Combos, nil, w.combo),
		section("relics", cat.Relics, nil, w.relic),
		section("vows", cat.Vows, nil, w.vow),
	}, w.paths()...)
}

func section[T any](topic string, list []*T, pass func(*T) bool, write func(*T) Entry) Section {
	s := Section{Topic: topic}
	for _, e := range list {
		if pass == nil || pass(e) {
			s.Entries = append(s.Entries, write(e))
		}
	}
	return s
}

func entry(e content.Entry, symbol content.Symbol, figures ...string) Entry {
	return Entry{e.Name, e.Description, slices.DeleteFunc(figures, func(f string) bool { return f == "" }), symbol}
}

// Topics returns the names of the sections.
func (b Book) Topics() (topics []string) {
	for _, s := range b {
		topics = append(topics, s.Topic)
	}
	return topics
}

// About returns the section with that topic, or else the entries with it in their names.
// Every section stays, perhaps empty.
func (b Book) About(topic string) (found Book, ok bool) {
	topic = strings.ToLower(strings.TrimSpace(topic))
	whole := slices.IndexFunc(b, func(s Section) bool {
		return s.Topic == topic || s.Topic == topic+"s" || s.Topic == topic+"es"
	})
	for i, s := range b {
		s.Entries = slices.DeleteFunc(slices.Clone(s.Entries), func(e Entry) bool {
			return i != whole && (whole >= 0 || !strings.Contains(strings.ToLower(e.Name), topic))
		})
		found, ok = append(found, s), ok || len(s.Entries) > 0
	}
	return found, ok
}

type writer struct{ *content.Catalogue }

func (w writer) job(j *content.Job) Entry {
	figures := []string{
		"Part: " + j.Role,
		fmt.Sprintf("Health %d, and %d a level; power %d, and %d a level",
			j.Health, j.HealthPerLevel, j.Power, j.PowerPerLevel),
		"Skills: " + names(j.Skills[:], func(s *content.Skill) string { return s.Name }),
		"Starts with: " + names(j.Kit, func(it *content.Item) string { return it.Name }),
	}
	for _, c := range j.Choices {
		figures = append(figures,
			fmt.Sprintf("Level %d: %s or %s", c.Level, w.talent(&c.Talents[0]), w.talent(&c.Talents[1])))
	}
	return entry(j.Entry, content.Symbol{Glyph: '@', Colour: j.Kit[0].Get().Colour}, figures...)
}

func (w writer) talent(t *content.Talent) string {
	if t.Replaces > 0 {
		return fmt.Sprintf("%s (as skill %d)", t.Name, t.Replaces)
	}
	if t.Rule != nil {
		return t.Name + " (" + strings.TrimSuffix(t.Description, ".") + ": " + w.rule(t.Rule) + ")"
	}
	return t.Name + " (" + w.modifiers(&t.Modifiers) + ")"
}

func (w writer) skill(s *content.Skill) Entry {
	var symbol content.Symbol
	if _, body := s.Blow(); body != nil {
		symbol = body.Symbol
	}
	return entry(s.Entry, symbol, w.action(&s.Action))
}

func (w writer) item(it *content.Item) Entry {
	return entry(it.Entry, it.Symbol,
		fmt.Sprintf("%s · %s · %d gold at the first camp", it.Rarity, it.Slot, it.Price(1)),
		Figures(w.Catalogue, content.Piece{Item: it}))
}

func (w writer) species(s *content.Species) Entry {
	figures := []string{fmt.Sprintf("Health %d, power %d and %d experience, before depth and party scale them",
		s.Health, s.Power, s.XP)}
	add := func(when bool, format string, value fmt.Stringer) {
		if when {
			figures = append(figures, fmt.Sprintf(format, value))
		}
	}
	add(s.Guard > 0, "Stops %v of each blow", s.Guard)
	add(s.DarkGuard > 0, "Stops %v more in the dark", s.DarkGuard)
	add(s.Thrives.Walkable(), "Heals on %v", s.Thrives)
	if s.Immunities != 0 {
		figures = append(figures, "Cannot be "+w.ailments(s.Immunities))
	}
	if s.Advice != "" {
		figures = append(figures, s.Advice)
	}
	add(s.Armour > 0, "Its armour stops %v", s.Armour)
	for i, phase := range s.Phases {
		figures = append(figures, fmt.Sprintf("Phase %d below %v of its health", i+2, phase.Below))
	}
	for i := range s.Moves {
		figures = append(figures, w.move(&s.Moves[i]))
	}
	if s.OnDeath != nil {
		figures = append(figures, "When it dies: "+w.steps(s.OnDeath))
	}
	return entry(s.Entry, s.Symbol, figures...)
}

func (w writer) move(m *content.Move) string {
	var parts []string
	for i := range m.Beats {
		if text := w.steps(&m.Beats[i].Script); len(parts) > 0 && strings.HasPrefix(parts[len(parts)-1], text) {
			parts[len(parts)-1] += ", again"
		} else {
			parts = append(parts, text)
		}
	}
	name := strings.ToUpper(m.Name[:1]) + m.Name[1:]
	if len(m.Phases) > 0 {
		name += fmt.Sprintf(" (from phase %d)", m.Phases[0])
	}
	if m.Breakable {
		name += " (a stun breaks it)"
	}
	return name + ": " + strings.Join(parts, "; then ")
}

func (w writer) ailment(a *content.Ailment) Entry {
	figures := []string{"Lasts " + seconds(a.Lasts), w.modifiers(&a.Modifiers)}
	if a.Underfoot.Walkable() {
		figures = append(figures,
			fmt.Sprintf("Whoever stands on %v counts as %s", a.Underfoot, strings.ToLower(a.Name)))
	}
	for _, r := range w.Reactions {
		if pair := r.Between[0].Get().Flag() | r.Between[1].Get().Flag(); pair.Has(a) {
			outcome := "both end"
			if third := r.Gives.Get(); third != nil {
				outcome = w.ailments(third.Flag())
			}
			figures = append(figures, "With "+w.ailments(pair&^a.Flag())+": "+outcome)
		}
	}
	return entry(a.Entry, a.Symbol, figures...)
}

func (w writer) biome(b *content.Biome) Entry {
	var dwellers []content.Ref[content.Species]
	for _, d := range b.Dwellers {
		dwellers = append(dwellers, d.Species)
	}
	last := (slices.Index(w.Biomes, b) + 1) * content.FloorsPerBiome
	return entry(b.Entry, content.Symbol{Glyph: '#', Colour: b.Surfaces[0].Back},
		fmt.Sprintf("Floors %d to %d, below %s", last-content.FloorsPerBiome+1, last,
			w.Camp(last-content.FloorsPerBiome+1).Name),
		fmt.Sprintf("Enemies have %v to %v of their health and power",
			content.DepthScale(last-content.FloorsPerBiome+1), content.DepthScale(last)),
		"Boss: "+b.Boss.Get().Name,
		"Species: "+names(dwellers, func(s *content.Species) string { return s.Name }),
		"Traps: "+names(b.Traps, func(t *content.Trap) string { return t.Name }))
}

func names[T any](refs []content.Ref[T], name func(*T) string) string {
	var list []string
	for _, ref := range refs {
		list = append(list, name(ref.Get()))
	}
	return strings.Join(list, ", ")
}
