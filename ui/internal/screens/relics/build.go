package relics

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// namedInSummary is how many relics the summary gives figures for.
const namedInSummary = 3

var familyInks = map[string]canvas.Colour{
	"fire": theme.Flame, "lantern": theme.Flame, "storm": theme.Sky, "frost": theme.Sky,
	"blood": theme.Ember, "wind": theme.Leaf, "iron": theme.Paper,
}

func inkOf(r *content.Relic) canvas.Colour { return cmp.Or(familyInks[r.Family], theme.Violet) }

// Entry returns the line of the hero's sheet that opens all that acts for it: relics, gear, boons and ailments.
func Entry(env *screen.Env, v *play.View) menu.Entry {
	e := menu.Entry{
		Label: "Relics, gear and boons", About: "All that acts for you. After each floor you take a relic.",
		Choose: func() { env.Open(list(env, v)) },
	}
	var held []content.Held
	for _, r := range v.Me.Relics {
		held = append(held, r.Held)
	}
	if len(held) > 0 {
		e.Value, e.About = families(held), names(held)+"."
	}
	return e
}

// families names the two that have most ranks.
func families(held []content.Held) string {
	counts := map[string]int{}
	var order []string
	for _, r := range held {
		if counts[r.Family] == 0 {
			order = append(order, r.Family)
		}
		counts[r.Family] += int(r.Rank)
	}
	slices.SortStableFunc(order, func(a, b string) int { return counts[b] - counts[a] })
	return strings.Join(order[:min(len(order), 2)], " and ")
}

func names(held []content.Held) string {
	var list []string
	for _, r := range held {
		list = append(list, r.Title())
	}
	return strings.Join(list, ", ")
}

func list(env *screen.Env, v *play.View) screen.Model {
	me := &v.Me
	return &menu.Model{
		Env: env, Title: "What acts for " + me.Name, Width: 76, Aside: image.Pt(28, 16),
		Tips: []key.Binding{}, Entries: func() (entries []menu.Entry) {
			for _, r := range me.Relics {
				entries = append(entries, menu.Entry{
					Label: r.Title(), Glyph: '*', Ink: inkOf(r.Relic), Picture: env.Art.Card(r.Name, 0),
					About: "A relic of " + r.Family, Notes: []panel.Span{
						panel.Ink(theme.Paper, says(v, r.Relic)+"\n"),
						panel.Ink(theme.Sky, guide.Relic(v.Catalogue, r.Held)+"\n"),
						panel.Ink(theme.Leaf, screen.Sentence(work(r))),
					},
				})
			}
			return append(entries, otherPowers(env.Art, v)...)
		},
	}
}

func otherPowers(art scene.Art, v *play.View) (entries []menu.Entry) {
	add := func(name string, symbol content.Symbol, picture sprite.Drawing, source, does, figures string) {
		entries = append(entries, menu.Entry{
			Label: name, Glyph: rune(symbol.Glyph), Ink: symbol.Colour, Picture: picture, About: source,
			Notes: []panel.Span{panel.Ink(theme.Paper, does+"\n"), panel.Ink(theme.Sky, figures)},
		})
	}
	for _, it := range v.Me.Bag {
		if it.Equipped {
			add(it.Kind.Title(), it.Kind.Symbol, art.Item(it.Kind.Item), "Your gear", scene.DescribeItem(it.Kind),
				guide.Figures(v.Catalogue, it.Kind))
		}
	}
	for a := range v.Catalogue.Each(v.Me.Ailments) {
		add(a.Name, a.Symbol, art.Card(a.Name, a.Colour), "For now", a.Description, "")
	}
	return entries
}

func work(r play.Relic) string {
	times := fmt.Sprintf("acted %d times", r.Acts)
	switch r.Acts {
	case 0:
		return "has yet to act"
	case 1:
		times = "acted once"
	}
	if r.Dealt > 0 {
		times += fmt.Sprintf(", and dealt %d", r.Dealt)
	}
	return times
}

// Summary says what made the run: the vows, and the relics that did most.
func Summary(v *play.View) (paragraphs []panel.Span) {
	if v.Vows != 0 {
		paragraphs = append(paragraphs, panel.Ink(theme.Ember, "Under "+guide.Vows(v.Catalogue, v.Vows)+"."))
	}
	held := slices.Clone(v.Me.Relics)
	slices.SortStableFunc(held, func(a, b play.Relic) int { return cmp.Or(b.Dealt-a.Dealt, b.Acts-a.Acts) })
	for _, r := range held[:min(len(held), namedInSummary)] {
		paragraphs = append(paragraphs, panel.Ink(inkOf(r.Relic), "* "+r.Title()+" "+work(r)+"."))
	}
	return paragraphs
}
