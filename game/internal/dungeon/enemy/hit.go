package enemy

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// Hit is the first step of damage: what the attacker saw. Every peer keeps it until it has a result.
type Hit struct {
	_        struct{}         `cbor:",toarray"`
	ID       play.Instance    `json:"id"`
	Enemy    play.Instance    `json:"enemy"`
	Attacker play.Instance    `json:"attacker"`
	Raw      int              `json:"raw"` // negative heals
	Ailments content.Ailments `json:"ailments"`
	Threat   int              `json:"threat"`
	Push     int              `json:"push"` // tiles away from From; negative pulls
	From     floor.Point      `json:"from"`
}

// Result is what a hit really does.
type Result struct {
	Damage        int
	Gained, Ended content.Ailments
}

// Shrouded reports whether the dark protects it. Lit is whether a strong light is on it.
func (e *Enemy) Shrouded(cat *content.Catalogue, lit bool) bool {
	return e.Species.DarkGuard > 0 && !lit && cat.Effect(e.Facts.Ailments).Light <= 0
}

// Resolve is the second step: the real damage and ailments, from the enemy's own figures.
func (e *Enemy) Resolve(cat *content.Catalogue, hit Hit, lit bool) (r Result) {
	f := &e.Facts
	figures := cat.Effect(f.Ailments)
	figures.Guard += e.Species.Guard
	if e.Shrouded(cat, lit) {
		figures.Guard += e.Species.DarkGuard
	}
	least, most := f.Health-f.MaxHealth, f.Health
	if e.Species.Dummy {
		most--
	}
	r.Damage = min(max(figures.Lessen(hit.Raw), least), most)
	r.Gained, r.Ended = cat.Catch(hit.Ailments, f.Ailments, e.Species.Immunities)
	return r
}
