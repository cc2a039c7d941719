// Package keys turns key presses into actions, and makes walking feel right
// on terminals that never say when a key is let go.
package keys

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lanternfall/game/floor"
)

// Action is something that a key can be bound to, by its name in the settings file.
type Action string

// Actions.
const (
	Up         Action = "up"
	Left       Action = "left"
	Down       Action = "down"
	Right      Action = "right"
	Explore    Action = "explore"
	Follow     Action = "follow"
	Stairs     Action = "stairs"
	Attack     Action = "attack"
	NextTarget Action = "next_target"
	Skill1     Action = "skill_1"
	Skill2     Action = "skill_2"
	Skill3     Action = "skill_3"
	Skill4     Action = "skill_4"
	Potion     Action = "potion"
	Bag        Action = "bag"
	Hero       Action = "hero"
	Overview   Action = "map"
	Zoom       Action = "zoom"
	Look       Action = "look"
	Ping       Action = "ping"
	Chat       Action = "chat"
	Roster     Action = "roster"
	Pause      Action = "pause"
	Mute       Action = "mute"
	Help       Action = "help"

	Lantern Action = "lantern"
)

// Binding is an action, what it does, and its keys.
type Binding struct {
	Action Action
	Does   string
	Keys   []string
}

// Map is the keys in force, in the order that help lists them.
type Map []Binding

func standard() Map {
	// The second key of each skill and place on the belt is AZERTY's digit row, unshifted.
	return Map{
		{Up, "walk north", []string{"up", "w"}},
		{Left, "walk west", []string{"left", "a"}},
		{Down, "walk south", []string{"down", "s"}},
		{Right, "walk east", []string{"right", "d"}},
		{Explore, "explore", []string{"x"}},
		{Follow, "follow a friend", []string{"f"}},
		{Stairs, "ready, or to the stairs", []string{"enter", ">"}},
		{Attack, "attack, or wait", []string{"space"}},
		{NextTarget, "next target", []string{"tab"}},
		{Skill1, "first skill", []string{"1", "&"}},
		{Skill2, "second skill", []string{"2", "é"}},
		{Skill3, "third skill", []string{"3", `"`}},
		{Skill4, "fourth skill", []string{"4", "'"}},
		{Potion, "drink the best potion", []string{"q"}},
		{"belt_1", "first on the belt", []string{"5", "("}},
		{"belt_2", "second on the belt", []string{"6", "-"}},
		{"belt_3", "third on the belt", []string{"7", "è"}},
		{Lantern, "Lantern: put, take, ask", []string{"z"}},
		{Bag, "bag, and shop", []string{"i", "b"}},
		{Hero, "hero and talents", []string{"c"}},
		{Overview, "overview map", []string{"m"}},
		{Zoom, "zoom, in pixels", []string{"+", "="}},
		{Look, "look", []string{"v"}},
		{Ping, "ping, or call for help", []string{"g"}},
		{Chat, "chat", []string{"t"}},
		{Roster, "who is here", []string{"o"}},
		{Pause, "pause for all", []string{"p"}},
		{Mute, "sound off or on", []string{"n"}},
		{Help, "help", []string{"?"}},
	}
}

// Layouts are the presets.
func Layouts() []string { return []string{"wasd", "vi", "azerty"} }

var layouts = map[string]map[string][]string{
	"wasd": nil,
	"vi": {
		"up": {"up", "k"}, "left": {"left", "h"}, "down": {"down", "j"}, "right": {"right", "l"},
	},
	"azerty": {"up": {"up", "z"}, "left": {"left", "q"}, "potion": {"a"}, "lantern": {"w"}},
}

// heirs has, for each action of an earlier release's settings that is gone, the one that gets its keys.
var heirs = map[string]Action{
	"run": Explore, "supplies": Bag, "shop": Bag, "sell_junk": Bag, "throw_lantern": Lantern,
	"call_here": Ping, "call_help": Ping, "call_ready": Ping,
	"belt_4": "belt_1", "belt_5": "belt_2", "belt_6": "belt_3",
}

var namedKeys = []string{
	"up", "down", "left", "right", "enter", "space", "tab", "backspace", "delete", "insert", "home", "end", "pgup",
	"pgdown",
}

// Bindable reports whether a key may have an action. Esc and Ctrl+C keep theirs.
func Bindable(key string) bool {
	r, size := utf8.DecodeRuneInString(key)
	return size == len(key) && r != utf8.RuneError && unicode.IsGraphic(r) && r != ' ' ||
		slices.Contains(namedKeys, key)
}

// Mistake is a setting that cannot be used.
type Mistake struct{ Setting, Problem string }

// New returns a layout with the player's own bindings, which take their keys from any other action.
func New(layout string, own map[string][]string) (Map, *Mistake) {
	preset, known := layouts[layout]
	if !known {
		return standard(), &Mistake{
			"layout", fmt.Sprintf("is %q; use one of %s", layout, strings.Join(Layouts(), ", ")),
		}
	}
	m := standard()
	for _, changes := range []map[string][]string{preset, own} {
		owners := map[string]string{}
		inherited := map[Action][]string{}
		for _, action := range slices.Sorted(maps.Keys(changes)) {
			heir, gone := heirs[action]
			if m.find(Action(action)) == nil && !gone {
				return standard(), &Mistake{action, "is not an action"}
			}
			var keys []string
			for _, key := range changes[action] {
				if key = strings.ToLower(key); !Bindable(key) {
					why := fmt.Sprintf("has %q; use one character, or one of %s", key, strings.Join(namedKeys, ", "))
					return standard(), &Mistake{action, why}
				} else if other := owners[key]; other != "" && other != action {
					return standard(), &Mistake{action, fmt.Sprintf("has %q, and so has %s", key, other)}
				}
				owners[key], keys = action, append(keys, key)
			}
			if gone {
				inherited[heir] = append(inherited[heir], keys...)
			} else {
				m.bind(Action(action), keys)
			}
		}
		for heir, keys := range inherited {
			m.bind(heir, slices.Compact(slices.Concat(keys, m.find(heir).Keys)))
		}
	}
	return m, nil
}

func (m Map) find(a Action) *Binding {
	if i := slices.IndexFunc(m, func(b Binding) bool { return b.Action == a }); i >= 0 {
		return &m[i]
	}
	return nil
}

func (m Map) bind(a Action, keys []string) {
	for i := range m {
		m[i].Keys = slices.DeleteFunc(m[i].Keys, func(key string) bool { return slices.Contains(keys, key) })
	}
	m.find(a).Keys = keys
}

// Action returns what a key does, or "".
func (m Map) Action(key string) Action {
	for _, b := range m {
		if slices.Contains(b.Keys, key) {
			return b.Action
		}
	}
	return ""
}

// Key returns the first key of an action.
func (m Map) Key(a Action) string {
	if keys := m.find(a).Keys; len(keys) > 0 {
		return keys[0]
	}
	return "(no key)"
}

// Label returns the first key of an action, as it is shown.
func (m Map) Label(a Action) string { return Label(m.Key(a)) }

// List returns a binding's keys as they are shown. In ASCII it leaves out the spare ones that are not.
func (b Binding) List(ascii bool) string {
	var labels []string
	for i, key := range b.Keys {
		if i == 0 || !ascii || key[0] < utf8.RuneSelf {
			labels = append(labels, Label(key))
		}
	}
	return strings.Join(labels, "/")
}

// Label returns a key as it is shown.
func Label(key string) string {
	if key == "esc" || key == "f2" || key == "f4" || slices.Contains(namedKeys, key) {
		return strings.ToUpper(key[:1]) + key[1:]
	}
	return key
}

// Foreign reports whether a key typed a letter of another script, as with an IME or a Cyrillic layout.
func Foreign(key string) bool {
	r, _ := utf8.DecodeRuneInString(key)
	return unicode.IsLetter(r) && (!unicode.Is(unicode.Latin, r) || r >= 'Ａ')
}

// Dir returns the direction of a walking action.
func (a Action) Dir() (floor.Dir, bool) {
	i := slices.Index([]Action{Right, Down, Left, Up}, a)
	return floor.Dir(max(0, i)), i >= 0
}

// Walks reports whether an action is one of the four directions.
func (a Action) Walks() bool {
	_, walks := a.Dir()
	return walks
}

// Skills returns the actions of the skill slots.
func Skills() []Action { return []Action{Skill1, Skill2, Skill3, Skill4} }

// BeltSlots is how many kinds of consumable have a key of their own.
const BeltSlots = 3

// Belt returns the actions of the belt's slots.
func Belt() []Action { return []Action{"belt_1", "belt_2", "belt_3"} }
