// Package paths is the small screens of a run's choices: a fork, an event, and the folk at a camp.
// None of them holds a friend up: each goes away when the party moves on.
package paths

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/words"
)

const (
	boxWidth = 62
	// A line of the story stays over the map for this long, and longer for each of its letters.
	leastReading, readingPerLetter = 2 * time.Second, 45 * time.Millisecond
	// stopTime is how long a hero stands with one of the folk before they talk. Walking past does nothing.
	stopTime = 250 * time.Millisecond
	// dangerRadius is how near an enemy that is awake keeps a screen from opening by itself.
	dangerRadius = 7
)

// Usher opens these screens as the hero comes to what they are about, and has the words to show over the map.
type Usher struct {
	env   *screen.Env
	party *party.Party

	open     bool
	met      play.Instance // the meeting underfoot, once its screen has been shown
	explored bool
	told     string
	until    time.Time
	followed time.Time        // the last frame
	awayAt   time.Time        // when the hero was last on no meeting
	elites   []*content.Elite // whose traits have been explained on this floor
}

// NewUsher returns one for a game that has just begun.
func NewUsher(env *screen.Env, p *party.Party) *Usher { return &Usher{env: env, party: p} }

// Showing reports whether one of its screens is open.
func (u *Usher) Showing() bool { return u.open }

// Follow takes in a new frame. It opens nothing unless the player is looking at the map.
func (u *Usher) Follow(onMap bool) {
	v := &u.party.View
	now := u.env.Now()
	if !onMap && !u.open && u.Story() != "" {
		u.until = u.until.Add(now.Sub(u.followed)) // it cannot be read behind a menu
	}
	u.followed = now
	for _, cue := range u.party.Cues {
		switch cue.Kind {
		case play.Arrived:
			u.told, u.elites = "", nil
			u.introduceStory()
		case play.Won:
			u.tell(cue.Quote + " Two ways lead on. " + u.env.Keys.Label(keys.Stairs) + " chooses: home, or deeper.")
		case play.Narrated, play.Thanked:
			if cue.Name != "" {
				u.tell(words.Of(cue).Text)
			}
		default:
		}
	}
	u.introduceElites()
	here, wasExplored := underfoot(v), u.explored
	u.explored = v.Me.Explored
	if here == nil {
		u.met, u.awayAt = 0, now
	}
	switch {
	case !onMap || u.open || v.Watching() || v.Me.Bot || v.Me.Fallen() || inDanger(v):
	case here != nil && here.Fixture != u.met &&
		(here.Folk == nil && here.Open() || here.Folk != nil && now.Sub(u.awayAt) >= stopTime):
		u.met = here.Fixture
		u.show(newMeeting(u, here))
	case u.explored && !wasExplored:
		u.OpenFork()
	}
}

func (u *Usher) tell(text string) {
	u.told, u.until = text, u.env.Now().Add(leastReading+time.Duration(len(text))*readingPerLetter)
}

// introduceStory puts the opening in the log of a new hero on the first floor, who may have seen no camp.
func (u *Usher) introduceStory() {
	if v := &u.party.View; v.Depth == 1 && !v.Camp && v.Me.XP == 0 {
		for _, line := range u.env.Pack.Catalogue.Story.Opening {
			u.party.Tell(play.Cue{Kind: play.Narrated, Quote: line})
		}
	}
}

// introduceElites says how to fight each trait as it comes into sight.
func (u *Usher) introduceElites() {
	for _, e := range u.party.View.Enemies {
		if elite := e.Species.Elite; elite != nil && !slices.Contains(u.elites, elite) {
			u.elites = append(u.elites, elite)
			u.party.Tell(play.Cue{Kind: play.Narrated, Name: e.Species.Name, Quote: elite.Description})
		}
	}
}

func underfoot(v *play.View) *play.Meeting {
	if i := slices.IndexFunc(v.Meetings, func(m play.Meeting) bool { return m.Pos == v.Me.Pos }); i >= 0 {
		return &v.Meetings[i]
	}
	return nil
}

func inDanger(v *play.View) bool {
	return slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool {
		return e.After != play.NoSeat && !e.Species.Dummy && floor.Within(v.Me.Pos, e.Pos, dangerRadius)
	})
}

// Story returns what is being told now, or "".
func (u *Usher) Story() string {
	if u.env.Now().Before(u.until) {
		return u.told
	}
	return ""
}

// Opening returns the lines that tell a new hero why they go down, each with its line end, or "" for any other hero.
func Opening(v *play.View) string {
	if v.Place != play.Town || v.Me.XP > 0 {
		return ""
	}
	return strings.Join(v.Catalogue.Story.Opening, " ") + "\n"
}

func (u *Usher) show(s screen.Model) {
	u.open = true
	u.env.Open(s)
}

// box is a menu that goes away when its floor does, or when the hero is struck.
type box struct {
	menu.Model
	usher  *Usher
	view   *play.View
	stage  uint32
	closed bool
}

func newBox(u *Usher, title string) box {
	return box{
		Model: menu.Model{Env: u.env, Title: title, Width: boxWidth}, usher: u,
		view: &u.party.View, stage: u.party.View.Stage,
	}
}

// Update implements screen.Model.
func (b *box) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case screen.Closed:
		b.usher.open, b.closed = false, true
	case party.Refreshed:
		if b.view.Stage != b.stage || b.view.Me.Fallen() || inDanger(b.view) && b.struck() {
			b.close()
		}
	}
	return b.Model.Update(msg)
}

func (b *box) struck() bool {
	return slices.ContainsFunc(b.usher.party.Cues, func(c play.Cue) bool {
		return c.Kind == play.HeroHurt && c.Seat == b.view.Me.Seat
	})
}

func (b *box) close() {
	if !b.closed {
		b.closed = true
		b.Env.Close()
	}
}
