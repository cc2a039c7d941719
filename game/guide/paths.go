package guide

import (
	"fmt"
	"strings"

	"lanternfall/game/content"
)

// paths returns the sections on what makes one run's way down differ from another's.
func (w writer) paths() Book {
	return Book{
		section("elites", w.Elites, nil, w.elite),
		section("twists", w.Twists, nil, w.twist),
		section("events", w.Encounters, nil, w.encounter),
		section("folk", w.Folk, nil, w.folk),
		section("rooms", w.Rooms, nil, room),
		section("lamps", w.Lamps, nil, w.lamp),
	}
}

func room(r *content.Room) Entry {
	return entry(r.Entry, content.Symbol{Glyph: '$', Colour: 0xffd24a}, "Idea: "+r.Idea, "In "+r.Biome.Get().Name)
}

func (w writer) elite(e *content.Elite) Entry {
	p := phrases{fmt.Sprintf("Has %v of its species' health, and gives %v of its experience and gold",
		content.EliteHealth, content.EliteReward)}
	p.add(e.Shield != content.NoShield, fmt.Sprintf("Stops %v of a blow that it turns", content.ShieldGuard))
	p.add(e.DarkGuard > 0, fmt.Sprintf("Stops %v more in the dark", e.DarkGuard))
	for i := range e.Moves {
		p.add(true, w.move(&e.Moves[i]))
	}
	if e.OnDeath != nil {
		p.add(true, "When it dies: "+w.steps(e.OnDeath))
	}
	return entry(e.Entry, e.Symbol, append(p, "Leaves for each hero: "+e.Prize.Get().Name)...)
}

func (w writer) twist(t *content.Twist) Entry {
	p := phrases{"Risk: " + t.Risk.String()}
	p.add(t.From > 0, fmt.Sprint("From floor ", t.From))
	p.add(t.Dims > 0, fmt.Sprintf("Heroes light %d tiles less", t.Dims))
	p.add(t.Notice > 0, fmt.Sprintf("Enemies notice you within %d tiles", t.Notice))
	p.add(t.Swarm > 0, fmt.Sprintf("Enemies have %v of their health and power", t.Swarm))
	p.add(t.Traps > 0, fmt.Sprintf("Up to %d more traps", t.Traps))
	p.add(t.Stalls > 0, fmt.Sprintf("%d stalls", t.Stalls))
	if t.Pulse != nil {
		p.add(true, "Every "+seconds(t.Pulse.Every)+": "+w.steps(&t.Pulse.Script))
	}
	if t.OnDeath != nil {
		p.add(true, "Where an enemy dies: "+w.steps(t.OnDeath))
	}
	return entry(t.Entry, t.Symbol, append(p, "Prize: "+t.Prize)...)
}

func (w writer) encounter(e *content.Encounter) Entry {
	var p phrases
	p.add(e.Hidden, "Lies behind a secret door")
	p.add(e.Shared, "The first answer is the whole party's")
	return entry(e.Entry, e.Symbol, append(p, options(&e.Meeting)...)...)
}

func (w writer) folk(f *content.Folk) Entry {
	return entry(f.Entry, f.Symbol,
		append([]string{fmt.Sprint("A captive, from floor ", f.From)}, options(&f.Meeting)...)...)
}

func options(m *content.Meeting) (figures []string) {
	for _, o := range m.Options {
		name := o.Name
		if o.Gold > 0 {
			name += fmt.Sprintf(" (%d gold, before depth scales it)", o.Price(1))
		}
		figures = append(figures, name+": "+o.Description)
	}
	return figures
}

func (w writer) lamp(l *content.Lamp) Entry {
	return entry(l.Entry, content.Symbol{Glyph: '¡', Colour: 0xffc15e},
		append([]string{fmt.Sprintf("Lit at %d light", l.Light)}, Opens(w.Catalogue, l)...)...)
}

// Opens lists all that a lamp gives, with a line for each kind of thing.
func Opens(cat *content.Catalogue, l *content.Lamp) []string {
	var p phrases
	p.add(l.Families != nil, "Relics: "+strings.Join(l.Families, ", "))
	p.add(l.Items != nil, "Items: "+names(l.Items, func(it *content.Item) string { return it.Name }))
	p.add(l.Twists != nil, "Twists: "+names(l.Twists, func(t *content.Twist) string { return t.Name }))
	p.add(l.Events != nil, "Events: "+names(l.Events, func(e *content.Encounter) string { return e.Name }))
	for _, k := range cat.Keepsakes {
		p.add(k.Lamp.Get() == l, "To wear: "+k.Name)
	}
	return p
}
