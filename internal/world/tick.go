package world

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// A Layer is something that acts in every tick, within a share of the budget.
type Layer struct {
	Name string
	// Act plays its part. If [World.InOrder] stops early, Act is called again to go on,
	// and finds the world [World.Paused].
	Act func() error
}

// Play has the layers act in turn, calls settle after each, and then moves the clock
// on. With work above 0 it stops once it has done about that much, and the next call
// carries on; the story is the same however a tick is cut up. It reports whether the
// tick is over. After an error, too, the next call carries on.
func (w *World) Play(layers []Layer, settle func() error, work int) (over bool, err error) {
	s := &w.state.Schedule
	if s.enrol(layers); !s.Begun {
		s.share(w.Budget())
	}
	if s.stopAt = math.MaxInt; work > 0 {
		s.stopAt = s.Spent + min(work, math.MaxInt-s.Spent)
	}
	defer func() { s.open = nil }()
	for s.Layer < len(layers) {
		if s.Spent >= s.stopAt {
			return false, nil
		}
		s.open = s.Accounts[s.Layer]
		if err := layers[s.Layer].Act(); err != nil || w.Paused() {
			return false, err
		}
		s.Layer++
		if err := settle(); err != nil {
			return false, err
		}
	}
	s.Begun, s.Layer, s.open = false, 0, nil
	w.Advance()
	return true, nil
}

// enrol gives each layer an account, unless they have them.
func (s *schedule) enrol(layers []Layer) {
	if slices.EqualFunc(s.Accounts, layers, func(a *account, l Layer) bool { return a.Name == l.Name }) {
		return
	}
	*s = schedule{}
	for _, l := range layers {
		s.Accounts = append(s.Accounts, &account{Name: l.Name})
	}
}

// Paused reports whether a layer has been stopped part of the way through the people.
func (w *World) Paused() bool { return len(w.state.Schedule.Queue) > 0 }

// InOrder yields everyone once, for the layer that is acting: first those near a player,
// those in a story, and those who have been put off, and then the rest by index. A layer
// may range over it once in a tick, and leave the loop only with an error.
func (w *World) InOrder() iter.Seq[*Person] {
	s := &w.state.Schedule
	if s.open == nil {
		return slices.Values(w.state.People)
	}
	return func(yield func(*Person) bool) {
		if len(s.Queue) == 0 {
			s.Queue = w.lineUp(s.open)
		}
		for len(s.Queue) > 0 && s.Spent < s.stopAt {
			p := w.state.People[s.Queue[0]]
			if s.Queue = s.Queue[1:]; !yield(p) {
				return
			}
		}
	}
}

// lineUp orders people by their weight times the ticks that they have waited, counting
// this one. So anyone who waits long enough comes before all who have not.
func (w *World) lineUp(a *account) []int {
	type claim struct{ index, urgency int }
	var claims []claim
	queue := w.queue[:0]
	for i, p := range w.state.People {
		urgency := w.weight(p)
		if since, waiting := a.Waiting[i]; waiting {
			urgency *= 1 + (w.Now()-since)/w.Rules.Tick
		}
		if urgency > ordinary {
			claims = append(claims, claim{i, urgency})
		} else {
			queue = append(queue, i)
		}
	}
	slices.SortFunc(claims, func(a, b claim) int { return cmp.Or(b.urgency-a.urgency, a.index-b.index) })
	first := make([]int, len(claims))
	for i, c := range claims {
		first[i] = c.index
	}
	w.queue = slices.Insert(queue, 0, first...)
	return w.queue
}
