package guide

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/tick"
)

// Figures says in numbers what a piece does.
func Figures(cat *content.Catalogue, piece content.Piece) string {
	w, effect := writer{cat}, piece.Effect()
	var p phrases
	p.add(piece.Slot == content.Consumable || piece.Slot == content.RightHand, w.action(&piece.Action))
	if kind := piece.Kind.Get(); kind != nil {
		p = append(p, strings.ToLower(kind.Name)+" footwork: "+kind.Hint)
	}
	p.add(effect != content.Modifiers{}, w.modifiers(&effect))
	p.add(piece.When != content.Untriggered, "when "+piece.When.String()+": "+w.action(&piece.Action))
	p.add(piece.Power != 0, fmt.Sprintf("at %v of your power", piece.Power))
	return strings.Join(p, "; ")
}

// Skill says in numbers what a skill does.
func Skill(cat *content.Catalogue, s *content.Skill) string { return writer{cat}.action(&s.Action) }

// Change is one way in which a piece differs from another.
type Change struct {
	Text   string // such as "guard +8%"
	Better bool
}

// Compare returns what changes if a piece takes the place of another, which may be none.
func Compare(cat *content.Catalogue, piece, with content.Piece) (changes []Change) {
	w, is, was := writer{cat}, piece.Effect(), content.Modifiers{}
	if with.Item != nil {
		was = with.Effect()
	}
	old := append(amounts(&was), strike(with)...)
	for i, a := range append(amounts(&is), strike(piece)...) {
		if a.value -= old[i].value; a.value != 0 {
			changes = append(changes, Change{a.String(), a.value > 0 != (a.name == "threat")})
		}
	}
	lost := w.qualities(&was, with)
	for i, quality := range w.qualities(&is, piece) {
		if quality != lost[i] && quality != "" {
			changes = append(changes, Change{quality, true})
		}
		if quality != lost[i] && lost[i] != "" {
			changes = append(changes, Change{"no longer " + lost[i], false})
		}
	}
	return changes
}

// phrases is a list that is made by conditions.
type phrases []string

func (p *phrases) add(when bool, text string) {
	if when && text != "" {
		*p = append(*p, text)
	}
}

func seconds(t tick.Count) string {
	return strconv.FormatFloat(t.Duration().Round(time.Second/20).Seconds(), 'f', -1, 32) + " s"
}

type amount struct {
	name  string
	value int
	unit  string
}

func (a amount) String() string { return fmt.Sprintf("%s %+d%s", a.name, a.value, a.unit) }

func amounts(m *content.Modifiers) []amount {
	share := func(name string, p content.Percent) amount { return amount{name, int(p), "%"} }
	return []amount{
		share("might", m.Might), share("guard", m.Guard), share("health", m.Vigour), share("walking", m.Speed),
		share("strike rate", m.Tempo), share("skill rate", m.Focus),
		share("healing", m.Healing), share("leech", m.Leech),
		share("ambush", m.Ambush), share("threat", m.Threat), share("thorns", m.Thorns), share("gold", m.Greed),
		{"light", m.Light, ""}, {"senses", m.Senses, ""}, {"health", m.Regen, " a second"},
	}
}

// strike returns a weapon's figures, which are zero for anything else.
func strike(piece content.Piece) []amount {
	rate, reach := 0, 0
	if piece.Item != nil && piece.Slot == content.RightHand {
		blow, _ := piece.Blow()
		rate, reach = int(blow.Damage)*int(tick.Second)/int(piece.Cooldown), piece.Range
	}
	return []amount{{"damage", rate, "% a second"}, {"range", reach, ""}}
}

// qualities has a fixed place for each thing that is not a number. It is empty where that is lacking.
func (w writer) qualities(m *content.Modifiers, piece content.Piece) []string {
	only := func(when bool, text string) string {
		if !when {
			return ""
		}
		return text
	}
	trigger := content.Untriggered
	if piece.Item != nil {
		trigger = piece.When
	}
	return []string{
		only(m.Stuns, "stuns"), only(m.Roots, "stops walking"), only(m.Blinds, "stops an enemy's shots and spells"),
		only(m.Scares, "scares"),
		only(m.Hides, "hides you"), only(m.Vanishes, "sheds all threat"),
		only(m.Undying, "keeps you up"), only(m.Surefoot, "sure-footed"),
		only(m.Wards != 0, "wards off "+w.ailments(m.Wards)), only(m.Brands != 0, "inflicts "+w.ailments(m.Brands)),
		only(trigger != content.Untriggered, "acts when "+trigger.String()),
	}
}

func (w writer) modifiers(m *content.Modifiers) string {
	var p phrases
	for _, a := range amounts(m) {
		p.add(a.value != 0, a.String())
	}
	for _, quality := range w.qualities(m, content.Piece{}) {
		p.add(true, quality)
	}
	return strings.Join(p, ", ")
}

func (w writer) ailments(set content.Ailments) string {
	var list []string
	for a := range w.Each(set) {
		list = append(list, strings.ToLower(a.Name))
	}
	return strings.Join(list, ", ")
}

func (w writer) action(a *content.Action) string {
	p := phrases{w.steps(&a.Script)}
	p.add(a.Range > 0, fmt.Sprint("range ", a.Range))
	p.add(a.Cooldown > 0, "every "+seconds(a.Cooldown))
	return strings.Join(p, ", ")
}

// stepWords has what to say of a step, round its amount. Steps that need no figure are left to the description.
var stepWords = map[content.Verb]string{
	"heal": "heals %d%% of full health", "bleed": "costs %d%% of health",
	"dash": "dashes %d tiles", "retreat": "jumps %d steps away",
	"refresh": "skills %d s sooner", "enrich": "%d gold on floor 1", "teach": "%d experience on floor 1",
	"charge": "charges up to %d tiles", "stagger": "reels for %d s",
	"feed":   "feeds the Lantern %d%%",
	"starve": "costs the Lantern %d%%",
	"snuff":  "puts out braziers within %d", "kindle": "lights braziers within %d", "unlock": "opens vaults within %d",
}

var plainSteps = map[content.Verb]string{
	"cure": "cures", "reveal": "maps the floor", "blink": "jumps behind its target", "join": "jumps to a friend",
	"descend": "jumps to the stairs", "bestow": "leaves treasure", "perish": "dies", "ambush": "a band attacks",
}

func (w writer) steps(s *content.Script) string {
	var p phrases
	for _, step := range s.Steps {
		switch words, counted := stepWords[step.Do]; {
		case step.Says != "":
			p = append(p, step.Says)
		case counted:
			p = append(p, fmt.Sprintf(words, step.Amount))
		case step.Attack.Get() != nil:
			p = append(p, w.attack(step.Attack.Get(), step.Body.Get())...)
		case step.Ailment.Get() != nil:
			p = append(p, strings.ToLower(step.Ailment.Get().Name)+" for "+seconds(step.Ailment.Get().Lasts))
		case step.Mark.Get() != nil:
			p = append(p, fmt.Sprintf("the mark %s, for %d%% of full health", step.Mark.Get().Name, step.Amount))
		case step.Species.Get() != nil:
			p = append(p, fmt.Sprintf("calls up %d × %s", step.Amount, step.Species.Get().Name))
		default:
			p.add(true, plainSteps[step.Do])
		}
	}
	return strings.Join(p, ", ")
}

func (w writer) attack(a *content.Attack, body *content.Body) (p phrases) {
	element := ""
	if a.Element != content.Plain {
		element = a.Element.String() + " "
	}
	p.add(a.Damage > 0, fmt.Sprintf("%v %sdamage", a.Damage, element))
	p.add(a.Heal > 0, fmt.Sprintf("heals %v of power", a.Heal))
	p.add(true, w.ailments(a.Ailments))
	p.add(body.Size > 0, fmt.Sprintf("%v %d", body.Shape, body.Size))
	p.add(a.Exploited != 0, "double if "+w.ailments(a.Exploited))
	p.add(a.Finishes, "double below a third")
	p.add(a.Drains > 0, "drains "+a.Drains.String())
	p.add(a.Steals > 0, "steals "+a.Steals.String())
	p.add(a.Push > 0, fmt.Sprint("throws ", a.Push))
	p.add(a.Push < 0, fmt.Sprint("pulls ", -a.Push))
	p.add(a.Lays.Walkable(), "leaves "+a.Lays.String())
	p.add(a.Cures, "cures")
	p.add(a.Revives, "raises")
	p.add(a.Linger > 0, "each second for "+seconds(a.Linger))
	p.add(a.Hostile(), "warns "+seconds(a.Warn))
	return p
}
