package sim

// Gold is what the heroes had earned, and still had, when they last left a camp.
type Gold struct{ Earned, Kept int }

// purse follows one hero's gold.
type purse struct {
	held, earned int
	atCamp       Gold
}

func (p *purse) note(held int, atCamp bool) {
	p.earned, p.held = p.earned+max(0, held-p.held), held
	if atCamp {
		p.atCamp = Gold{p.earned, held}
	}
}

func (g *Gold) add(more Gold) { g.Earned, g.Kept = g.Earned+more.Earned, g.Kept+more.Kept }

// percentSpent is zero if nothing was earned.
func (g Gold) percentSpent() int { return 100 * (g.Earned - g.Kept) / max(1, g.Earned) }
