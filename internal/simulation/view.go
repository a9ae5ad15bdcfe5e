package simulation

import (
	"slices"

	"github.com/dialogsim/dialogsim/internal/wording"
	"github.com/dialogsim/dialogsim/internal/world"
)

// mostBustle is how many of strangers' comings and goings are told in one tick.
const mostBustle = 4

// Witnessed returns those of some events that a player saw, with nothing that gives a
// lie or another's motive away. None is left routine, except the bustle of a crowd.
func (s *Sim) Witnessed(player *world.Person, events []world.Event) []world.Event {
	var seen []world.Event
	bustle := map[int]int{} // by time
	for _, e := range events {
		if !e.SeenBy(player) || e.Inward && e.Routine {
			continue
		}
		if e.Routine = e.Routine && s.isBustle(player, &e); e.Routine {
			bustle[e.Time]++
			e.Routine = bustle[e.Time] > mostBustle
		}
		if e.Witnesses, e.Cause = nil, 0; e.Actor != player.Name {
			if e.Lie, e.Motive, e.Need = false, "", ""; !e.Spoken {
				e.Goal = nil
			}
			if e.Kind == world.Move && e.To == player.At && e.Line == "" {
				e.Line = "around.arrival"
			}
		}
		seen = append(seen, e)
	}
	return seen
}

// isBustle reports whether an event is a stranger's, and tells a player nothing.
func (s *Sim) isBustle(player *world.Person, e *world.Event) bool {
	actor := s.world.Person(e.Actor)
	return actor != nil && actor != player && e.Target != player.Name && e.Report == nil && e.Text == "" && e.Item == "" &&
		s.world.Tie(player, actor).Familiarity == 0
}

// company returns those with whom a player can deal: all whom she takes in at a
// glance, and anyone here whom she is looking for, however thick the crowd.
func (s *Sim) company(player *world.Person) []*world.Person {
	var sought []string
	for _, g := range player.Goals {
		sought = append(sought, g.Target)
	}
	if l, ok := layerOf[errands](s); ok {
		sought = append(sought, l.sought(player)...)
	}
	people := slices.Collect(s.world.Near(player))
	for _, name := range sought {
		if p := s.world.Person(name); p != nil && p != player && p.At == player.At && !slices.Contains(people, p) {
			people = append(people, p)
		}
	}
	return people
}

// Surroundings tells a player where she is, who and what is there, what she carries
// and what she wants.
func (s *Sim) Surroundings(player *world.Person) Scene {
	w := s.world
	_, clock := world.Clock(w.Now())
	scene := Scene{Time: w.Now(), Heading: s.line("chronicle.scene", 0, wording.Text("clock", clock), s.arg("place", player.At))}
	add := func(id string, e world.Event) {
		if line := s.line("around."+id, 0, s.args(&e)...); line != "" {
			scene.Lines = append(scene.Lines, line)
		}
	}
	for _, p := range s.company(player) {
		switch e := (world.Event{Actor: p.Name}); {
		case p.Dead:
			add("dead", e)
		case p.Asleep:
			add("asleep", e)
		default:
			add("person", e)
		}
	}
	here := w.Place(player.At)
	for _, item := range here.Items() {
		add("item", world.Event{Item: item.Name})
	}
	for _, exit := range here.Exits {
		if w.Place(exit).Locked {
			add("locked", world.Event{To: exit})
		}
	}
	for _, item := range player.Items() {
		add("held", world.Event{Item: item.Name})
	}
	for _, g := range player.Goals {
		add("goal", world.Event{Actor: player.Name, Goal: &g})
	}
	return scene
}
