package sound

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// placedEffects are heard from where their cue happened.
var placedEffects = map[play.CueKind]Effect{
	play.EnemyHurt: "hit", play.HeroHurt: "hurt", play.Healed: "heal", play.Slain: "slain", play.Fell: "fall",
	play.GotUp: "rescue", play.Noticed: "noticed", play.BossRoused: "roar",
	play.StruckTrue: "shave", play.Slammed: "burst",
}

// nearEffects are heard wherever the listener is.
var nearEffects = map[play.CueKind]Effect{
	play.Chat: "chat", play.Joined: "join", play.Left: "leave", play.Paused: "pause", play.Resumed: "pause",
	play.GotReady: "ready", play.CountedDown: "countdown", play.StairsOpened: "unseal",
	play.LevelledUp: "level", play.Crowned: "level", play.RoomSolved: "unseal", play.Tumbled: "fall",
	play.Wiped: "wipe", play.Won: "victory", play.Ended: "kindle",

	play.PickedUp: "pickup", play.Received: "pickup", play.LetGo: "drop", play.Regeared: "equip",
	play.Enriched: "gold", play.UsedSkill: "skill", play.Recharged: "recharged",
	play.Blessed: "boon", play.Ailed: "ailment", play.HeartBeat: "heartbeat",

	play.LanternTaken: "lantern", play.LanternThrown: "lantern", play.LanternDown: "drop", play.LanternKicked: "trap",
	play.LanternStolen: "gutter", play.LanternLow: "gutter", play.LanternBright: "kindle",
	play.Combined: "combo", play.BrokeWindUp: "break", play.CloseShave: "shave", play.Marked: "mark",

	play.GateShutting: "countdown", play.BossEnters: "entrance", play.Speech: "roar", play.BossOpen: "break",
	play.BossArmoured: "equip", play.BossSlain: "downfall",
	play.WaterRises: "flood", play.PailFilled: "step-water", play.PailSpilt: "flood",
}

var spentEffects = map[play.FixtureKind]Effect{
	play.Door: "door", play.Chest: "chest", play.Trove: "chest", play.Guard: "roar", play.Brazier: "snuff",
	play.Trap: "trap", play.Plate: "trap", play.Key: "pickup", play.Shrine: "blessing",
	play.LockedGate: "unseal", play.Gate: "door", play.ArenaGate: "unseal",
	play.Pillar: "burst", play.Sluice: "trap", play.Lever: "trap", play.Switch: "trap",
	play.Mirror: "equip", play.Torch: "kindle", play.Eye: "blessing", play.Altar: "blessing", play.Bones: "warning",
	play.Watcher: "warning", play.Burden: "pickup", play.Idol: "pickup", play.Stand: "lantern",
}

// hear returns the noises that cues make at a tile, nearest first.
func hear(v *play.View, cues []play.Cue, at floor.Point) (noises []noise) {
	for _, cue := range cues {
		if effect, pos := effectOf(cue, v, at); effect != "" {
			noises = append(noises, noise{effect, pos.Sub(at)})
		}
	}
	slices.SortStableFunc(noises, func(a, b noise) int { return cmp.Compare(a.distance(), b.distance()) })
	return noises
}

// effectOf returns a cue's sound, if it has one, and where that comes from.
func effectOf(cue play.Cue, v *play.View, at floor.Point) (Effect, floor.Point) {
	switch kind, fixture := cue.Kind, cue.Fixture; {
	case placedEffects[kind] != "":
		return placedEffects[kind], cue.Pos
	case kind == play.Stepped:
		return footfall(v.Terrain.At(cue.Pos)), cue.Pos
	case kind == play.Warned && cue.Attack.Hostile():
		return "warning", cue.Pos
	case kind == play.Struck:
		return blow(cue.Attack, cue.Body), cue.Pos
	case kind == play.Switched && fixture.Spent:
		return spentEffects[fixture.Kind], fixture.Pos
	case kind == play.Switched && fixture.Kind == play.Brazier:
		return "kindle", fixture.Pos
	case kind == play.Pinged: // it is meant to be heard, so it keeps its side but not its distance
		return "ping", at.Add(floor.Point{X: max(-5, min(5, cue.Pos.X-at.X))})
	case kind == play.Arrived && cue.Place.Camp:
		return "camp", at
	case kind == play.Arrived:
		return "stairs", at
	case kind == play.UsedItem && cue.Who == v.Me.ID:
		return "use", at
	case kind == play.Gave && cue.Who == v.Me.ID:
		return "pickup", at
	default:
		return nearEffects[kind], at
	}
}

func footfall(tile floor.Tile) Effect {
	switch tile {
	case floor.Grass:
		return "step-grass"
	case floor.Water:
		return "step-water"
	default:
		return "step"
	}
}

// blow goes by what an attack does and by its shape, so that new content needs no entry here.
func blow(attack *content.Attack, body *content.Body) Effect {
	switch shape := body.Shape; {
	case attack.Heal > 0 || attack.Revives || attack.Cures:
		return "blessing"
	case attack.Element == content.Shock:
		return "thunder"
	case attack.Element == content.Fire:
		return "fire"
	case shape == content.Cloud:
		return "gas"
	case shape == content.Bolt:
		return "bolt"
	case shape == content.Beam:
		return "thrust"
	case (shape == content.Arc || body.Size == 0) && attack.Hostile():
		return "bite"
	case shape == content.Arc || body.Size == 0:
		return "swing"
	case body.Centred && !attack.Hostile():
		return "whirl"
	default:
		return "burst"
	}
}
