package peer

import (
	"fmt"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// maxCatchUp is the most game time that one input makes up. After a longer stall the game just runs late.
const maxCatchUp = 4 * tick.Length

// Apply is the one way into a peer. It acts at once, and an input that is refused changes nothing.
func (p *Peer) Apply(in input.Input) { _ = p.Try(in) }

// Try is Apply for a caller who wants to know why an input was refused.
func (p *Peer) Try(in input.Input) error {
	switch in := in.(type) {
	case input.Time:
		p.advance(time.Duration(in))
	case input.LinkUp:
		p.room.LinkUp(in.Link, in.Remote)
	case input.LinkMoved:
		p.room.LinkMoved(in.Link, in.Addr)
	case input.LinkDown:
		p.room.LinkDown(in.Link, in.Cause)
	case input.Frame:
		p.room.Receive(in.Link, in.Bytes)
	case input.Meet:
		p.room.Meet(in.Addr)
	case input.Open:
		return p.open(in)
	case input.Join:
		p.room.Join(in.Addr)
	case input.Leave:
		p.leave()
	case input.Say:
		return p.say(string(in))
	case input.Rename:
		p.rename(string(in))
	case input.Swap:
		return p.swap(in.Hero)
	case input.StopAutoplay:
		p.config.Autoplay = false
		p.world.SetAuto(false)
	case input.Move:
		p.move(in.To, p.camp())
	case input.Lock:
		p.room.SetLocked(bool(in))
	case input.Kick:
		p.room.Kick(room.PlayerID(in))
	case input.LetIn:
		p.room.LetIn(room.Identity(in))
	case input.TurnAway:
		p.room.TurnAway(room.Identity(in))
	case play.Intent:
		if p.Playing() {
			p.world.Do(p.world.Own(), in)
		}
	case studio.Brushwork:
		p.studio.Portraits.Do(in)
	case studio.Boardwork:
		if p.Playing() {
			p.studio.DrawOnBoard(in)
		}
	case studio.Hang:
		if p.Playing() {
			p.studio.Hang(in)
		}
	case mode.Intent:
		if p.Playing() && p.mode == in.Mode() {
			p.games[p.mode].Do(in)
		}
	default:
		panic(fmt.Sprintf("a peer takes no %T", in))
	}
	return nil
}

func (p *Peer) advance(now time.Duration) {
	if now < p.now {
		return
	}
	elapsed := min(now-p.now, maxCatchUp)
	p.now = now
	p.room.Tick(now)
	if !p.Playing() {
		return
	}
	p.studio.Carry(now)
	if p.mode == mode.Dungeon {
		elapsed = elapsed * time.Duration(p.world.Pace().Speed()) / 100
	}
	for p.owed += elapsed; p.owed >= tick.Length; p.owed -= tick.Length {
		p.ticks++
		p.games[p.mode].Tick(now)
		p.moveOn()
	}
}

func (p *Peer) open(in input.Open) error {
	p.mostPlayers = 1
	var err error
	if founder := p.room.Open(); in.Saved == nil {
		err = p.world.Found(founder, p.config.Hero, in.Run, in.Bots)
	} else {
		err = p.world.Reopen(founder, p.config.Hero, *in.Saved, in.Bots, in.Hosted)
	}
	if err != nil {
		return err
	}
	p.inRun = in.Mode == mode.Dungeon
	p.world.SetAuto(p.config.Autoplay)
	if p.config.Autoplay && in.Saved != nil { // there is nobody to wait for
		p.world.Do(p.world.Own(), play.Intent{Verb: play.Pause})
	}
	p.studio.RosterChanged()
	p.move(in.Mode, mode.Origin{}) // there are no prizes, since the room has come from no camp
	if in.Rules != nil {
		p.Apply(in.Rules)
	}
	return nil
}

func (p *Peer) leave() {
	if p.Playing() {
		p.world.Leave()
	}
	p.room.Leave()
}

func (p *Peer) swap(hero play.Record) error {
	err := p.world.Swap(hero)
	if err == nil {
		p.config.Hero = hero
	}
	return err
}

func (p *Peer) rename(name string) {
	p.config.Hero.Name = play.CleanName(name)
	if p.Playing() {
		p.world.Rename(p.config.Hero.Name)
	}
}

// Links takes the news of a network that calls back, as the simulator's does, and applies each piece as an input.
type Links func(input.Input)

// LinkUp applies an input.LinkUp.
func (apply Links) LinkUp(link room.Link, far room.Remote) {
	apply(input.LinkUp{Link: link, Remote: far})
}

// LinkDown applies an input.LinkDown.
func (apply Links) LinkDown(link room.Link, cause error) {
	apply(input.LinkDown{Link: link, Cause: cause})
}

// Receive applies an input.Frame.
func (apply Links) Receive(link room.Link, frame []byte) {
	apply(input.Frame{Link: link, Bytes: frame})
}
