package keys

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

func TestCapsLockAndAZERTY(t *testing.T) {
	m, _ := New("wasd", nil)
	for _, c := range []struct {
		key  tea.Key
		want Action
	}{
		{tea.Key{Code: 'w', Text: "W", Mod: tea.ModShift}, Up},
		{tea.Key{Code: 'x', Text: "X", Mod: tea.ModCapsLock}, Explore},
		{tea.Key{Code: tea.KeyLeft, Mod: tea.ModCapsLock | tea.ModShift}, Left},
		{tea.Key{Code: '&', Text: "&"}, Skill1},
		{tea.Key{Code: 'é', Text: "é"}, Skill2},
		{tea.Key{Code: 'é', Text: "É", Mod: tea.ModShift}, Skill2},
		{tea.Key{Code: '"', Text: `"`}, Skill3},
		{tea.Key{Code: '\'', Text: "'"}, Skill4},
		{tea.Key{Code: 'w', Mod: tea.ModCtrl}, ""},
	} {
		if got := m.Action(Name(c.key)); got != c.want {
			t.Errorf("%v does %q, want %q", c.key, got, c.want)
		}
	}
	if !Foreign("ц") || !Foreign("あ") || !Foreign("ｗ") || Foreign("é") || Foreign("up") {
		t.Error("Foreign is wrong about a script")
	}
}

func TestLayoutsAndRebinding(t *testing.T) {
	for _, layout := range Layouts() {
		m, _ := New(layout, nil)
		for _, b := range m {
			if len(b.Keys) == 0 || m.Action(b.Keys[len(b.Keys)-1]) != b.Action {
				t.Errorf("%s leaves %s with no key of its own", layout, b.Action)
			}
		}
	}
	m, _ := New("vi", map[string][]string{"bag": {"X"}})
	if m.Action("x") != Bag || m.Action("i") != "" || m.Action("h") != Left || m.Label(Explore) != "(no key)" {
		t.Errorf("rebinding gave %+v", m)
	}
	for setting, own := range map[string]map[string][]string{
		"fly": {"fly": {"f"}}, "bag": {"bag": {"f5"}}, "map": {"bag": {"z"}, "map": {"z"}},
	} {
		if _, mistake := New("wasd", own); mistake == nil || mistake.Setting != setting {
			t.Errorf("%v gave %+v", own, mistake)
		}
	}
}

func TestGuard(t *testing.T) {
	passed := func(text string, gap time.Duration) (n int) {
		var g Guard
		now := time.Unix(0, 0)
		for _, r := range text {
			now = now.Add(gap)
			if verdict := g.Judge(string(r), now); verdict == Meant || verdict == Held {
				n++
			}
		}
		if g.Judge("w", now.Add(quietTime)) != Meant {
			t.Errorf("after %q the keyboard stays muted", text)
		}
		return n
	}
	const text = "quick brown fox, expired quartz, 1234 vexing dwarves"
	if n := passed(text, 0); n > 2 {
		t.Errorf("%d pasted keys passed", n)
	}
	if n := passed(text, 30*time.Millisecond); n > 8 {
		t.Errorf("%d mashed keys passed", n)
	}
	if n := passed("wdwdwd1wdwd2wdwdwdwdwd", 90*time.Millisecond); n != 22 {
		t.Errorf("only %d keys of quick play passed", n)
	}
	if n := passed("dddddddddddddddddddddd", 15*time.Millisecond); n != 22 {
		t.Errorf("only %d repeats passed", n)
	}
}

func TestAKeyOfAnActionThatIsGoneGoesToItsHeir(t *testing.T) {
	for gone, heir := range heirs {
		m, mistake := New("wasd", map[string][]string{gone: {"home"}})
		if mistake != nil || m.Action("home") != heir || m.Action(standard().Key(heir)) != heir {
			t.Errorf("the key of %s does %q: %v", gone, m.Action("home"), mistake)
		}
	}
}
