package content

// Keepsake is a hat or a prop, which a lamp or a boss gives. It only changes how a hero looks.
type Keepsake struct {
	Entry
	Kind KeepsakeKind
	Lamp Ref[Lamp]
	Boss Ref[Species]
}

// KeepsakeKind is where one is worn. A hero wears at most one of each.
type KeepsakeKind uint8

// Kinds of keepsake.
const (
	Hat KeepsakeKind = iota // in place of the job's
	Prop
	KeepsakeKinds = iota
)

var keepsakeKindNames = []string{"hat", "prop"}

func (k KeepsakeKind) String() string { return keepsakeKindNames[k] }

// UnmarshalText reads a kind's name.
func (k *KeepsakeKind) UnmarshalText(text []byte) error { return oneOf(k, text, keepsakeKindNames...) }

// Giver names its lamp or its boss.
func (k *Keepsake) Giver() string {
	if lamp := k.Lamp.Get(); lamp != nil {
		return lamp.Name
	}
	return k.Boss.Get().Name
}

// Finery is what a hero wears, by kind. Any of them may be nil.
type Finery [KeepsakeKinds]*Keepsake

// Finery sorts a set of keepsakes by kind.
func (c *Catalogue) Finery(worn Set) (f Finery) {
	for id := range worn.IDs() {
		if k := c.Keepsakes.ByID(id); k != nil {
			f[k.Kind] = k
		}
	}
	return f
}

// Set returns their ids.
func (f Finery) Set() (worn Set) {
	for _, k := range f {
		if k != nil {
			worn = worn.With(k.ID)
		}
	}
	return worn
}

// BossesPassed returns how many a hero has got past, from its deepest camp. Only a win earns vows.
func (c *Catalogue) BossesPassed(camp int, vows Set) int {
	if vows != 0 {
		return len(c.Biomes)
	}
	return min((camp-1)/FloorsPerBiome, len(c.Biomes))
}

// KeepsakesEarned returns those that so much light and so many bosses have given.
func (c *Catalogue) KeepsakesEarned(light Lumens, bosses int) (earned Set) {
	for _, k := range c.Keepsakes {
		given := k.Lamp.Get() != nil && k.Lamp.Get().Light <= light
		for _, biome := range c.Biomes[:bosses] {
			given = given || biome.Boss.Get() == k.Boss.Get()
		}
		if given {
			earned = earned.With(k.ID)
		}
	}
	return earned
}

func (l *linker) keepsake(k *Keepsake) {
	resolve(l, &k.Lamp, l.Lamps)
	resolve(l, &k.Boss, l.Species)
	if (k.Lamp.Get() == nil) == (k.Boss.Get() == nil) {
		l.failf("it needs either a lamp or a boss")
	}
}
