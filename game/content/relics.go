package content

import (
	"math"
	"slices"
	"strings"
)

// Part is a set of the things about a hero that a relic can rewrite.
type Part uint8

// Parts.
const (
	Weapon Part = 1 << iota
	TrueStrike
	FirstSkill
	Skills
	TrueSkill
	Steps
)

var partNames = []string{"weapon", "true strike", "first skill", "skills", "true skill", "step"}

// UnmarshalText reads one part's name.
func (p *Part) UnmarshalText(text []byte) error {
	err := oneOf(p, text, partNames...)
	*p = 1 << *p
	return err
}

// Rank is how often a hero has taken a relic.
type Rank uint8

// TopRank is the highest.
const TopRank Rank = 3

// Share returns a relic's strength at the rank. It rises steeply, so that a few relics beat many.
func (r Rank) Share() Percent { return [TopRank + 1]Percent{0, 100, 300, 900}[r] }

// Relic rewrites a part of a hero for one run, by a rule or by an edge.
type Relic struct {
	Entry
	Family string
	// A Crown is never offered. It comes with CrownAt different relics of its family.
	Crown    bool
	Rewrites Part
	// Suits lists the kinds of weapon whose footwork helps it.
	Suits []Ref[WeaponKind]
	Rule  *Rule
	Edge  *Edge

	ranked [TopRank]Rule
}

// Edge changes the blows of the part that its relic rewrites, and needs no event of its own.
type Edge struct {
	If       []Condition
	Bonus    Percent // more damage
	Push     int
	Inflicts []Ref[Ailment]
	Body     Ref[Body] // in place of the blow's own

	Ailments Ailments `toml:"-"`
}

// NeedsFriend reports whether the relic is a bond, which does nothing for a hero alone.
func (r *Relic) NeedsFriend() bool {
	return r.Rule != nil && r.Rule.NeedsFriend() || r.Edge != nil && slices.Contains(r.Edge.If, IfFlanked)
}

// Says returns the description, for a hero whose first skill has that name.
func (r *Relic) Says(firstSkill string) string {
	return strings.ReplaceAll(r.Description, "{skill}", firstSkill)
}

// Held is a relic at a rank.
type Held struct {
	*Relic
	Rank Rank
}

// Title returns the name, with the rank if that is not the first.
func (h Held) Title() string { return h.Name + [TopRank + 1]string{2: " II", 3: " III"}[h.Rank] }

// RankedRule returns the relic's rule with the power of its rank, or nil.
func (h Held) RankedRule() *Rule {
	if h.Rule == nil {
		return nil
	}
	return &h.ranked[h.Rank-1]
}

// Bonus returns what the relic's edge adds at its rank.
func (h Held) Bonus() Percent { return h.Rank.Share() * h.Edge.Bonus / 100 }

func (l *linker) relic(r *Relic) {
	requireAll(l, r.Suits, l.Weapons)
	switch {
	case r.ID > math.MaxUint8:
		l.failf("id %d does not fit a byte", r.ID)
	case r.Family == "" || r.Description == "":
		l.failf("it needs a family and a description")
	case (r.Rule == nil) == (r.Edge == nil):
		l.failf("it needs either a rule or an edge")
	case r.Crown == (r.Rewrites != 0):
		l.failf("it must say what it rewrites, unless it is a crown")
	case r.Edge != nil:
		r.Edge.Ailments = l.flags(r.Edge.Inflicts)
		resolve(l, &r.Edge.Body, l.Bodies)
	default:
		l.relicRule(r)
	}
}

func (l *linker) relicRule(r *Relic) {
	if r.Rule.Of == 0 {
		r.Rule.Of = r.Rewrites &^ Steps
	}
	r.Rule.Relic = r.ID
	l.rule(r.Rule, r.Name)
	for i := range r.ranked {
		r.ranked[i] = *r.Rule
		r.ranked[i].Power = r.Rule.Power * Rank(i+1).Share() / 100
	}
}
