// Package runs is the list of the runs that wait: to go on with one, or to drop one.
package runs

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lanternfall/saves/store"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
)

// Where says how far a run has got, and with whom.
func Where(r store.Run) string {
	where := almanac.DescribePlace(r.Place)
	if len(r.Friends) > 0 {
		where += ", with " + strings.Join(r.Friends, ", ")
	}
	return where
}

// list is a menu of the stored runs.
type list struct {
	menu.Model
	runs []store.Run
}

func newList(env *screen.Env, title string, choose func(*list, store.Run)) *list {
	l := &list{Model: menu.Model{Env: env, Title: title, Width: 72}}
	var err error
	if l.runs, err = env.Store.Runs(); err != nil {
		l.Fail(fmt.Errorf("a run cannot be read: %w", err))
	}
	l.Entries = func() (entries []menu.Entry) {
		for _, r := range l.runs {
			entries = append(entries, menu.Entry{
				Label: r.Hero + ", " + Where(r), Value: r.At.Local().Format("2 Jan 15:04"),
				About: l.about(r), Choose: func() { choose(l, r) },
			})
		}
		return entries
	}
	return l
}

func (l *list) about(r store.Run) string {
	who, seed := r.Hero, fmt.Sprintf("Its seed is %d.", r.Seed)
	if e, err := l.Env.Store.HeroOf(r); err == nil {
		who = codes.Describe(l.Env, e.Hero) + ","
	}
	if day, err := time.Parse("20060102", fmt.Sprint(r.Seed)); err == nil && day.Year()/100 == 20 {
		seed = "It is the daily run of " + day.Format("2 January 2006") + "."
	}
	return fmt.Sprintf("%s waits at %s. %s %s", who, Where(r), seed, r.Warning)
}

// confirmDrop asks before a run is deleted.
func (l *list) confirmDrop(r store.Run, then func()) {
	env := l.Env
	env.Open(&menu.Model{Env: env, Title: "Drop this run for good?", Width: 56, Entries: menu.Of(
		menu.Entry{Label: "No", About: r.Hero + " waits at " + Where(r) + ".", Choose: env.Close},
		menu.Entry{Label: "Yes, drop it", About: r.Hero + " keeps all gear, gold and experience.", Choose: func() {
			env.Close()
			if err := env.Store.Drop(r); err != nil {
				l.Fail(err)
				return
			}
			l.runs = slices.DeleteFunc(l.runs, r.Is)
			then()
		}},
	)})
}

// Choose returns the list, from which a run is opened alone or as a host, or dropped.
func Choose(env *screen.Env, open func(store.Run, live.Way) error, dropped func()) screen.Model {
	return newList(env, "Runs that wait", func(l *list, r store.Run) {
		then := func(do func()) func() {
			return func() {
				env.Close()
				do()
			}
		}
		opening := func(way live.Way) func() { return then(func() { l.Fail(open(r, way)) }) }
		env.Open(&menu.Model{Env: env, Title: r.Hero + ", " + almanac.DescribePlace(r.Place), Width: 56,
			Entries: menu.Of(
				menu.Entry{
					Label: "Go on alone", About: "It is just as you left it, and waits for a key.",
					Choose: opening(live.Solo),
				},
				menu.Entry{
					Label: "Host it", About: "Friends who were in it get their places back.",
					Choose: opening(live.Host),
				},
				menu.Entry{Label: "Drop it", About: "The run is deleted, and brings home no light. The hero is kept.",
					Choose: then(func() {
						l.confirmDrop(r, func() {
							if len(l.runs) == 0 {
								env.Close()
							}
							dropped()
						})
					})},
			)})
	})
}

// MakeRoom returns the list for a player who has the most runs. It closes and calls then once one is dropped.
func MakeRoom(env *screen.Env, then func()) screen.Model {
	l := newList(env, "Which run can go?", func(l *list, r store.Run) {
		l.confirmDrop(r, func() {
			env.Close()
			then()
		})
	})
	slices.Reverse(l.runs)
	l.Intro = func() string { return screen.Sentence(live.ErrTooManyRuns.Error()) + " The oldest is first." }
	return l
}
