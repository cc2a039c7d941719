package event

import (
	"math"
	"reflect"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
)

var (
	here, there = floor.Point{X: 3, Y: 4}, floor.Point{X: 7, Y: 4}
	birth       = Birth{Elite: 9, Species: 1, Health: 2, Power: 3, At: here, Facing: floor.North}
)

const every content.Ailments = 1<<content.MaxAilments - 1

// samples has each of the engine's events by its name in scripts.toml, with no field left zero.
var samples = map[string]Event{
	"enter":     &Enter{Epoch: 1, Place: play.Place{Depth: 2, Camp: true}, Start: here, Wiped: true, Twist: 3},
	"terrain":   &Terrain{From: here, Tiles: [ChunkSize]byte{1, 2, 15: 0xff}},
	"fixture":   &Fixture{Kind: play.Trap, Which: 2, At: here},
	"spawn":     &Spawn{Birth: birth},
	"begin":     &Begin{},
	"rules":     &Rules{Seed: 0xfedcba98_87654321, Rules: play.Rules{Pace: play.Calm, Difficulty: play.Harsh}},
	"pause":     &Pause{Asker: 1, On: true},
	"countdown": &Countdown{State: play.Waiting},
	"part":      &Part{Bytes: [ChunkSize]byte{9, 15: 8}},
	"hero":      &Hero{Job: 1, Bot: true},
	"seat":      &Seat{Hero: 1, Peer: 2, Seat: play.NoSeat, Away: true, Watching: true, LeftFallen: true, At: here},
	"switch":    &Switch{Fixture: 1, By: 2, Spent: true},
	"burn":      &HostAction{Execute: Burn, Who: 1, Target: 2, Origin: here, Aim: there, Power: 3},
	"item": &Item{
		GUID: play.GUID{1, 15: 2}, Kind: 300, Affixes: content.Affixes{255, 254},
		Bag: 1, At: here, KeptFor: 2, Found: true,
	},
	"move":       &Move{Request: 1, Item: 2, Bag: 3, At: here},
	"remove":     &Remove{Request: 1, Item: 2, Why: Duplicate},
	"deny":       &Deny{Request: 1, Why: BagFull},
	"take":       &Take{Enemy: 1, Owner: 2, Tenure: 3},
	"looted":     &Looted{Corpse: 1},
	"forget":     &Forget{Hero: 1},
	"shift":      &Shift{At: here, To: floor.Ice},
	"quench":     &Quench{Attack: 1},
	"blast":      &HostAction{Execute: Blast, Who: 1, Target: 2, Origin: here, Aim: there, Power: 3},
	"pay":        &Pay{Request: 1, Gold: -2},
	"arrive":     &Arrive{Hero: 1, XP: 2, Gold: 3, SafeGold: 4},
	"done":       &Done{Action: 1},
	"ask move":   &AskMove{Hero: 1, Item: 2, To: 3, At: here},
	"ask pause":  &AskPause{Hero: 1, On: true},
	"ask seat":   &AskSeat{Hero: 1, Sit: true},
	"ping":       &Ping{Hero: 1, At: here},
	"hurt":       &Hurt{Hero: 1, By: 2, At: here, Damage: -3, Attack: 4, Ailment: 5, Stolen: 6, Fell: true},
	"ask trade":  &AskTrade{Hero: 1, What: 2},
	"took relic": &TookRelic{Hero: 1, Relic: 2, Rank: 3},
	"ember": &HeroAction{
		Execute: Ember, Who: 1, Origin: here, Aim: there, Form: play.Form{True: true, Body: 2, Relic: 3},
	},
	"room":      &Room{RoomFacts: play.RoomFacts{ID: 1, Corner: here, Met: true, Solved: true, Carrier: 2, Sand: 3}},
	"walk":      &Walk{Enemy: 1, Target: 2, From: here, To: there},
	"animate":   &Animate{Enemy: 1, Animation: 2, At: here, Facing: floor.West},
	"threat":    &Threat{Enemy: 1, Target: 2, Table: enemy.Threat{3, 4, 5, 6}},
	"hand over": &HandOver{Enemy: 1, Owner: 2, Tenure: 3, Health: 4, Ailments: every, At: here},
	"result": &Result{
		Enemy: 1, Attacker: 2, Hit: 3, At: here,
		Result: enemy.Result{Damage: 4, Gained: every - 5, Ended: every - 6<<32},
	},
	"death":       &Death{Enemy: 1, At: here},
	"summon":      &Summon{Summoner: 1, Birth: birth},
	"lantern":     &Lantern{Lantern: play.Lantern{Bearer: 1, Pos: here, Fuel: 2}},
	"ask lantern": &AskLantern{Hero: 1, To: 2, At: here},
	"ask kit":     &AskKit{Hero: 1},
	"combo":       &Combo{Hero: 1, Enemy: 2, Combo: 3, Partner: play.NoSeat, At: here},
	"ask option":  &AskOption{Hero: 1, Meeting: 2, Option: 3, Item: 4},
	"answer":      &Answer{Meeting: 1, Hero: 2, Option: 3, Outcome: 4},
	"temper":      &Temper{Item: 1, Affixes: content.Affixes{2, 3}},
	"arena":       &Arena{Min: here, Max: there, Entry: here},
	"fight":       &Fight{Act: play.Over, Open: true, Count: 2, Carrier: 1},
	"ram":         &Crash{Enemy: 1, Pillar: 2},
	"mark":        &Mark{Enemy: 1, Kind: 2, Share: 3, On: 4, Other: 5, At: here, Apart: true, Heroes: 6, Delay: 7},
	"pass":        &Pass{Hero: 1, To: 2, Mark: 3, Kind: 4, Share: 5, Maker: 6, Heroes: 7, Held: 8},
	"hit": &Hit{Hit: enemy.Hit{
		Enemy: 1, Attacker: 2, Raw: 3, Ailments: every, Threat: 5, Push: -6, From: here,
	}},
	"rename":     &Rename{Hero: 1},
	"ask weapon": &AskWeapon{Hero: 1, Job: 2},
}

func TestEachEventHasItsScriptsNumberAndSenderAndComesBackWhole(t *testing.T) {
	for _, script := range content.BuiltIn().Named {
		sent := samples[script.Name]
		if sent == nil {
			t.Errorf("%s has no sample", script.Name)
			continue
		}
		packed := Encode(sent)
		if packed.Execute != script.Execute || writerOf(sent) != script.By {
			t.Errorf("%s is number %d, by %v", script.Name, packed.Execute, writerOf(sent))
		}
		back := reflect.New(reflect.TypeOf(sent).Elem()).Interface().(Event)
		switch action := back.(type) {
		case *HostAction:
			action.Execute = packed.Execute
		case *HeroAction:
			action.Execute = packed.Execute
		}
		if !Decode(packed, back) || !reflect.DeepEqual(back, sent) {
			t.Errorf("%s came back as %+v", script.Name, back)
		}
	}
}

func writerOf(e Event) content.Writer {
	_, hero := e.(ByHero)
	_, owner := e.(ByOwner)
	switch {
	case hero && owner:
		return content.ByAttacker
	case hero:
		return content.ByHero
	case owner:
		return content.ByOwner
	default:
		return content.ByHost
	}
}

func TestANumberThatDoesNotFitItsFieldIsRefused(t *testing.T) {
	nan := float32(math.NaN())
	for name, c := range map[string]struct {
		packed messenger.Event
		into   Event
	}{
		"a kind past a byte":    {messenger.Event{Ints: [4]int32{256}}, new(Fixture)},
		"a negative id":         {messenger.Event{Ints: [4]int32{-1}}, new(Hero)},
		"half an id":            {messenger.Event{Floats: [2]float32{1.5}}, new(Item)},
		"an id that is NaN":     {messenger.Event{Floats: [2]float32{nan}}, new(Item)},
		"a third affix":         {messenger.Event{Floats: [2]float32{1, 1 << 16}}, new(Item)},
		"a place off the floor": {messenger.Event{Vector: messenger.Vector{X: floor.Width}}, new(Ping)},
		"a place that is NaN":   {messenger.Event{Vector: messenger.Vector{Y: nan}}, new(Ping)},
	} {
		if Decode(c.packed, c.into) {
			t.Errorf("%s was read as %+v", name, c.into)
		}
	}
}
