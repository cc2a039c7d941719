package content

// findStrays reports the entries that play can never come upon.
func (l *linker) findStrays() {
	met := map[*Entry]bool{}
	l.meetHeroes(met)
	l.meetDungeon(met)
	for _, it := range l.Items {
		met[&it.Entry] = met[&it.Entry] || it.Rarity.Weight(1) > 0
	}
	strays(l, l.Items, met, "it can never drop, and is no job's fists")
	strays(l, l.Skills, met, "no job has it")
	strays(l, l.Species, met, "it lives in no biome, and nothing summons it")
	strays(l, l.Marks, met, "no script uses it")
	strays(l, l.Traps, met, "no biome has it")
	strays(l, l.Ailments, met, "nothing gives it")
	strays(l, l.Attacks, met, "no script uses it")
	strays(l, l.Bodies, met, "no script uses it")
}

func strays[T any, P entry[T]](l *linker, list List[T, P], met map[*Entry]bool, why string) {
	for _, e := range list {
		if entry := P(e).entry(); !met[entry] {
			l.file, l.title = entry.file, entry.Name
			l.failf("%s", why)
		}
	}
}

func meet[T any, P entry[T]](met map[*Entry]bool, refs ...Ref[T]) {
	for _, ref := range refs {
		if ref.to != nil {
			met[P(ref.to).entry()] = true
		}
	}
}

func (l *linker) meetHeroes(met map[*Entry]bool) {
	for _, j := range l.Jobs {
		meet(met, j.Fists)
		meet(met, j.Skills[:]...)
		for _, c := range j.Choices {
			meet(met, c.Talents[0].Skill, c.Talents[1].Skill)
		}
	}
	for _, r := range l.Relics {
		if r.Edge != nil {
			meet(met, r.Edge.Body)
		}
	}
}

func (l *linker) meetDungeon(met map[*Entry]bool) {
	for _, b := range l.Biomes {
		meet(met, b.Boss, b.Dummy)
		meet(met, b.Traps...)
		for _, t := range b.Teachers {
			meet(met, t.Species)
		}
		for _, d := range b.Dwellers {
			if d.Weight > 0 && d.From <= FloorsPerBiome {
				meet(met, d.Species)
			}
		}
	}
	for _, s := range l.Scripts {
		for _, step := range s.Steps {
			meet(met, step.Species)
			meet(met, step.Ailment)
			meet(met, step.Attack)
			meet(met, step.Body)
			meet(met, step.Mark)
		}
	}
	for _, a := range l.Attacks {
		meet(met, a.Inflicts...)
	}
	for _, m := range l.Marks {
		meet(met, m.Attack)
	}
	for _, s := range l.Species {
		meet(met, s.Decoy)
	}
	for _, r := range l.Reactions {
		meet(met, r.Gives)
	}
}
