package draw

import (
	"testing"

	"lanternfall/game/mode"
	"lanternfall/game/mode/modetest"
	"lanternfall/game/pack"
	"lanternfall/net/wire"
)

func TestNoPromptComesTwiceUntilAllHaveAndAPacksComeFirst(t *testing.T) {
	table := modetest.Alone(1)
	table.Pack, _ = table.Pack.With(pack.Addon{Files: []pack.File{{Name: "prompts.txt", Text: "ours"}}})
	r, dealt := referee{Match: &Match{}, table: &table}, map[string]bool{}
	for i := range table.Pack.Prompts {
		prompt := r.deal()
		if dealt[prompt.Text] || tidy(prompt) != prompt || i == 0 && prompt.Text != "ours" {
			t.Errorf("prompt %d is %q", i, prompt.Text)
		}
		dealt[prompt.Text] = true
	}
	r.Style = Bluff
	if first, second := r.deal(), r.deal(); first.For != pack.ForScene || second.For != pack.ForScene {
		t.Error("a bluff takes only scenes")
	}
}

// FuzzRecords gives a game any bytes as each kind of record. Whatever it takes in must still play and show.
func FuzzRecords(f *testing.F) {
	painting := func() *Game {
		g := newGame(modetest.Alone(1))
		g.Autoplay = func() bool { return true }
		g.Begin(mode.Origin{})
		g.Do(Intent{Verb: BeginMatch})
		return g
	}
	m := painting().match
	f.Add(wire.Marshal(ballot{moment: m.moment, answer: answer{Ready: true, Choice: 7}}))
	m.Entries[0].Dots = 1
	for m.Style = range Styles {
		for m.Phase = range Album + 1 {
			m.Elapsed = m.Length
			f.Add(wire.Marshal(m))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		g := painting()
		for _, topic := range []mode.Topic{topicMatch, topicBallot, topicReaction} {
			_ = g.Take(mode.Message{Topic: topic, Sender: 1, Payload: data})
		}
		for range 8 {
			g.Tick(0)
			if v := mode.As[View](g.View()); v.Phase == Parade && v.Shown == nil {
				t.Error("the parade has no picture to show")
			}
		}
	})
}
