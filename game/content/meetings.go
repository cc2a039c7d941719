package content

import (
	"slices"

	"lanternfall/game/internal/verb"
)

// Meeting is anything that offers a hero a choice: an event, or one of the folk. Its description sets the scene.
type Meeting struct {
	Entry
	Symbol
	Options []Option
}

// MaxOptions is how many a meeting can have, so that they fit one small screen.
const MaxOptions = 6

// Option is one thing that a hero can choose.
type Option struct {
	Name        string
	Description string // says all that it costs and gives
	Gold        int    // its price on floor 1
	Takes       Takes
	Once        bool // of a service: for each hero at each camp
	Appeal      int  // bots take the option with most, and none that has none
	// One of the outcomes is drawn, each as likely as the next.
	Outcomes []Outcome
}

// Price returns what the option costs on a floor, or at the camp before it.
func (o *Option) Price(depth int) int { return DepthScale(depth).Of(o.Gold) / 5 * 5 }

// Outcome is what comes of an option. Steps that act on a hero act on the one who chose.
type Outcome struct {
	Says string
	Script
}

// Takes is the kind of item that a hero must pick for an option.
type Takes uint8

// What an option can take.
const (
	NoItem Takes = iota
	AnyGear
	APotion
)

var takesNames = []string{"nothing", "equipment", "potion"}

func (t Takes) String() string { return takesNames[t] }

// UnmarshalText reads the name of a kind of item.
func (t *Takes) UnmarshalText(text []byte) error { return oneOf(t, text, takesNames...) }

// Accepts reports whether a piece will do for the option. A smith will not give it an affix that it has.
func (o *Option) Accepts(piece Piece) bool {
	if o.Takes == APotion {
		return piece.Slot == Consumable && piece.Purpose == Heal
	}
	affix := o.Tempers()
	return o.Takes == AnyGear && piece.Slot != Consumable && (affix == nil || !slices.Contains(piece.Affixes[:], affix))
}

// Tempers returns the affix that the option is sure to give, or nil.
func (o *Option) Tempers() *Affix { return o.Outcomes[0].Steps[0].Affix.Get() }

// With returns the affixes after one is added. It comes first, and of three the last is lost.
func (a Affixes) With(id ID) Affixes { return Affixes{id, a[0]} }

// Encounter is an event: a room with a short scene and a choice. Each hero answers it once.
type Encounter struct {
	Meeting
	From   int  // the first floor that can have it
	Hidden bool // behind a secret door
	Shared bool // the first answer is the whole party's
	// Gallery says that an answer takes the party to a round of hide-and-seek.
	Gallery bool
}

// Folk is a captive who, once freed, lives in the camps and offers services.
type Folk struct {
	Meeting
	From   int      // the first floor on which the captive can be found
	Thanks string   // said on being freed
	Lines  []string // said at the camps, one for each biome
	Ending string   // what becomes of them after a win
}

// Line returns what they say at the camp before a floor.
func (f *Folk) Line(depth int) string { return f.Lines[(depth-1)/FloorsPerBiome%len(f.Lines)] }

// Story is why the heroes go down.
type Story struct {
	Opening []string // told to a new hero
	Ending  string   // of a run that is won
	Lost    string
	GivenUp string `toml:"given_up"`
}

func (l *linker) meeting(m *Meeting) {
	if len(m.Options) == 0 || len(m.Options) > MaxOptions {
		l.failf("it needs from 1 to %d options", MaxOptions)
	}
	for _, o := range m.Options {
		l.title = m.Name + ": " + o.Name
		if o.Name == "" || o.Description == "" || o.Gold < 0 || len(o.Outcomes) == 0 {
			l.failf("an option needs a name, a description, an outcome, and a price that is not negative")
		}
		user := verb.Shrine
		if o.Takes == AnyGear {
			user |= verb.Smith
		}
		if o.Takes != NoItem {
			user |= verb.Taker
		}
		for i := range o.Outcomes {
			l.script(&o.Outcomes[i].Script, user)
		}
	}
}

func (l *linker) folk(f *Folk) {
	if f.ID > MaxInSet || len(f.Lines) == 0 {
		l.failf("it needs an id of at most %d, and a line to say", MaxInSet)
	}
	l.meeting(&f.Meeting)
}

// paths checks all that makes one run's way down differ from another's.
func (l *linker) paths() {
	each(l, l.Elites, l.elite)
	each(l, l.Twists, l.twist)
	each(l, l.Encounters, func(e *Encounter) { l.meeting(&e.Meeting) })
	each(l, l.Folk, l.folk)
	if l.Story == nil {
		l.file, l.title = "folk.toml", "story"
		l.failf("it is missing")
	}
}
