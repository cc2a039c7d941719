package content

// Footwork is a way of moving, or a place to stand, that makes a strike true.
type Footwork uint8

// Footworks.
const (
	Lunge    Footwork = iota // a step back, and one straight at the enemy
	Flanking                 // anywhere but in front of it
	Tip                      // at the end of the weapon's reach
	Anvil                    // with something solid behind it
	Passing                  // steps round it
	Aiming                   // a step into its row or column, and stillness
	Striding                 // steps with it in range
)

// UnmarshalText reads a footwork's name.
func (f *Footwork) UnmarshalText(text []byte) error {
	return oneOf(f, text, "lunge", "flank", "tip", "anvil", "pass", "aim", "stride")
}

// WeaponKind is the weapons that share a footwork.
type WeaponKind struct {
	Entry
	Hint     string // the description in a few words
	Footwork Footwork
	Body     Ref[Body] // of a true strike, if that is not the weapon's own
}
