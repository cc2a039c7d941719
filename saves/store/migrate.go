package store

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// These types are as much of a run's state as a save of format 1 or 2 knew. docs/run-fields.txt lists the whole.
type (
	migrated struct {
		Ground     migratedGround              `json:"ground"`
		Heroes     [1]migratedHero             `json:"heroes"`
		Enemies    []migratedEnemy             `json:"enemies"`
		Seen       floor.Mask                  `json:"seen"`
		Tally      play.Tally                  `json:"tally"`
		CameAt     tick.Count                  `json:"came_at"`
		Trail      play.Trail                  `json:"trail"`
		Dealings   migratedDealings            `json:"dealings"`
		ActFor     tick.Count                  `json:"act_for"`
		OpenFor    tick.Count                  `json:"open_for"`
		Recast     bool                        `json:"recast"`
		Own        play.Instance               `json:"own"`
		Yardsticks map[play.Instance]yardstick `json:"yardsticks"`

		lastID play.Instance
	}
	migratedGround struct {
		Places   int               `json:"places"`
		Place    play.Place        `json:"place"`
		Seed     uint64            `json:"seed"`
		Rules    play.Rules        `json:"rules"`
		Begun    bool              `json:"begun"`
		Terrain  floor.Map         `json:"terrain"`
		Fixtures []migratedFixture `json:"fixtures"`
		Store    struct {
			Items []migratedItem `json:"items"`
		} `json:"store"`
		Lantern play.Lantern `json:"lantern"`
		Path    play.Path    `json:"path"`
		Arena   play.Arena   `json:"arena"`
	}
	migratedHero struct {
		ID     play.Instance `json:"id"`
		Name   string        `json:"name"`
		Status struct {
			Hero     play.Instance    `json:"hero"`
			Job      content.ID       `json:"job"`
			Pos      floor.Point      `json:"pos"`
			Health   int              `json:"health"`
			XP       int              `json:"xp"`
			Gold     int              `json:"gold"`
			Ailments content.Ailments `json:"ailments"`
			Relics   []content.ID     `json:"relics"`
		} `json:"status"`
		SafeGold int `json:"safe_gold"`
	}
	migratedEnemy struct {
		Facts struct {
			ID         play.Instance `json:"id"`
			Species    content.ID    `json:"species"`
			Elite      content.ID    `json:"elite"`
			Health     int           `json:"health"`
			FullHealth int           `json:"full_health"`
			Power      int           `json:"power"`
			From       floor.Point   `json:"from"`
			Dest       floor.Point   `json:"dest"`
		} `json:"facts"`
		Pos     floor.Point `json:"pos"`
		Stolen  [1]int      `json:"stolen"`
		MadeFor int         `json:"made_for"`
	}
	migratedFixture struct {
		ID    play.Instance `json:"id"`
		Kind  uint8         `json:"kind"`
		Pos   floor.Point   `json:"pos"`
		Which content.ID    `json:"which"`
		Spent bool          `json:"spent"`
	}
	migratedItem struct {
		ID play.Instance `json:"id"`
		play.RecordItem
		Bag   play.Instance `json:"bag"`
		Pos   floor.Point   `json:"pos"`
		Found bool          `json:"found"`
	}
	migratedDealings struct {
		Answers  []migratedAnswer `json:"answers"`
		Bonds    []migratedBond   `json:"bonds"`
		Charted  bool             `json:"charted"`
		Wagers   []play.Instance  `json:"wagers"`
		Bounties []play.Instance  `json:"bounties"`
	}
	migratedAnswer struct {
		Meeting play.Instance `json:"meeting"`
		Hero    play.Instance `json:"hero"`
	}
	migratedBond struct {
		Hero play.Instance `json:"hero"`
		oldBond
	}
	yardstick struct {
		Health int `json:"health"`
		Power  int `json:"power"`
	}
)

// migrate turns the run in a hero's save into one of the newest format. With no floor, the game makes that afresh.
func migrate(save Save, run *oldRun, left *oldFloor) play.SavedRun {
	m := &migrated{Yardsticks: map[play.Instance]yardstick{}, CameAt: run.Feats.Time}
	m.Own = m.newID()
	m.Trail = m.Trail.With(play.Stamp(crc32.ChecksumIEEE(save.Token[:])))
	m.Tally = play.Tally{Feats: play.Feats(run.Feats), Wipes: run.Wipes}
	m.Ground = migratedGround{
		Places: 1, Place: play.Place{Depth: run.Floor, Camp: run.Camp}, Seed: run.Seed,
		Path:    run.Path,
		Rules:   play.Rules{Pace: run.Pace, Difficulty: run.Difficulty, Vows: content.SetOf(run.Vows...)},
		Lantern: play.Lantern{Bearer: m.Own, Fuel: 100 - run.Burnt},
	}
	own := &m.Heroes[0]
	own.ID, own.Name, own.SafeGold = m.Own, save.Hero.Name, save.Hero.Gold
	s := &own.Status
	s.Hero, s.Job, s.XP, s.Gold, s.Relics = m.Own, save.Hero.Job, save.Hero.XP, save.Hero.Gold, recastRelics(run.Relics)
	m.Recast = len(s.Relics) > 0
	s.Health = play.MaxFigure // as much as it can have
	for _, it := range save.Hero.Items {
		found := left != nil && slices.Contains(left.Found, it.GUID)
		m.addItem(migratedItem{RecordItem: it, Bag: m.Own, Found: found})
	}
	if left != nil {
		m.layFloor(left)
		m.placeHero(left)
	}
	m.Tally.From = cmp.Or(m.Tally.From, run.Floor)
	state, _ := json.Marshal(m) // plain data cannot fail
	return play.SavedRun{Seed: run.Seed, Place: m.Ground.Place, Trail: m.Trail, State: state}
}

func (m *migrated) newID() play.Instance {
	m.lastID++
	return m.lastID
}

func (m *migrated) addItem(it migratedItem) {
	it.ID = m.newID()
	m.Ground.Store.Items = append(m.Ground.Store.Items, it)
}

func (m *migrated) layFloor(left *oldFloor) {
	g, a := &m.Ground, left.Arena
	g.Begun, g.Lantern.Fuel, m.Tally.Feats = true, 100-left.Burnt, play.Feats(left.Feats)
	g.Arena = play.Arena{Min: a.First.point(), Max: a.Last.point(), Entry: a.Entry.point(), Act: a.Act, Open: a.Open}
	if a.Flooded {
		g.Arena.Count = 1
	}
	m.ActFor, m.OpenFor = a.ActTicks, a.OpenTicks
	for n, tile := range left.Terrain {
		g.Terrain.Set(tileNumber(n).point(), floor.Tile(tile))
	}
	for n := range 8 * len(left.Seen) {
		if left.Seen[n/8]&(1<<(n%8)) != 0 {
			m.Seen.Add(tileNumber(n).point())
		}
	}
	for _, f := range recastFixtures(left.Fixtures) {
		g.Fixtures = append(g.Fixtures, migratedFixture{m.newID(), f.Kind, f.Tile.point(), f.Which, f.Spent})
		if slices.Contains(left.Answered, f.Tile) {
			m.Dealings.Answers = append(m.Dealings.Answers, migratedAnswer{m.lastID, m.Own})
		}
	}
	for _, old := range left.Enemies {
		// Only its wounds were kept, so its figures are percentages.
		e := migratedEnemy{Pos: old.Tile.point(), Stolen: [1]int{old.Stolen}, MadeFor: 1}
		f := &e.Facts
		f.ID, f.Species, f.Elite, f.From, f.Dest = m.newID(), old.Species, old.Elite, e.Pos, e.Pos
		f.Health, f.FullHealth, f.Power = max(1, 100-old.Wounds), 100, 100
		m.Enemies, m.Yardsticks[f.ID] = append(m.Enemies, e), yardstick{100, 100}
	}
	for _, it := range left.Items {
		kept := play.RecordItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes}
		m.addItem(migratedItem{RecordItem: kept, Pos: it.Tile.point(), Found: true})
	}
}

func (m *migrated) placeHero(left *oldFloor) {
	own, d := &m.Heroes[0], &m.Dealings
	own.Status.Pos, own.Status.Health, own.Status.Ailments = left.Tile.point(), left.Health,
		mergedAilments(left.Ailments)
	own.SafeGold = max(0, own.SafeGold-left.FoundGold)
	m.Ground.Lantern.Pos, d.Charted = own.Status.Pos, left.Charted
	for _, bond := range left.Bonds {
		bond.Ailments = mergedAilments(bond.Ailments)
		d.Bonds = append(d.Bonds, migratedBond{m.Own, bond})
	}
	if left.Wager {
		d.Wagers = []play.Instance{m.Own}
	}
	if left.Bounty {
		d.Bounties = []play.Instance{m.Own}
	}
}

// mergedAilments turns each ailment that formats 1 and 2 had, and the game has no more, into what took its place.
func mergedAilments(set content.Ailments) content.Ailments {
	const burning, poisoned, blinded, exposed, oiled = 1, 2, 6, 7, 15
	const slowed, blazing, silenced, limned, withered = 4, 16, 18, 20, 21
	for old, heir := range map[int]int{
		slowed: oiled, blazing: burning, silenced: blinded, limned: exposed, withered: poisoned,
	} {
		if set&(1<<old) != 0 {
			set = set&^(1<<old) | 1<<heir
		}
	}
	return set
}

// recastRelics turns each relic that format 2 had into the one that is most like it.
// No more than three become the same, so each is a rank of it.
func recastRelics(old []content.ID) (recast []content.ID) {
	heirs := []content.ID{
		1, 4, 4, 2, 1, 18, 19, 7, 17, 6, 8, 6, 7, 21, 21, 24, 22, 21, 4, 12,
		9, 12, 5, 9, 11, 23, 15, 5, 11, 13, 10, 14, 10, 3, 25, 15, 20, 22, 16, 24,
		29, 31, 32, 31, 29, 30, 32, 2, 31, 30, 28, 25, 26, 27, 28, 25, 26, 27, 14, 27,
	}
	for _, id := range old {
		if i := int(id) - 1; i >= 0 && i < len(heirs) {
			recast = append(recast, heirs[i])
		}
	}
	return recast
}

// recastFixtures turns what formats 1 and 2 had in place of rooms into what the game still has:
// a vault with two plates gets a lock, with a key where each of them lay, and a hoard becomes a chest.
func recastFixtures(old []oldFixture) (recast []oldFixture) {
	const chest, key, lockedGate, plate, plateGate, hoard = 1, 8, 9, 10, 11, 13
	shut := slices.ContainsFunc(old, func(f oldFixture) bool { return f.Kind == plateGate && !f.Spent })
	for _, f := range old {
		switch f.Kind {
		case plate:
			f.Kind, f.Spent = key, !shut
		case plateGate:
			f.Kind = lockedGate
		case hoard:
			f.Kind = chest
		}
		recast = append(recast, f)
	}
	return recast
}
