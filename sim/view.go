package sim

import (
	"github.com/dialogsim/dialogsim/sentences/wording"
	"github.com/dialogsim/dialogsim/world"
)

// Witnessed returns some events as a player saw them: only those that she did, with
// nothing left out as routine, and nothing that gives a lie or another's motive away.
func (s *Sim) Witnessed(player *world.Person, events []world.Event) []world.Event {
	var seen []world.Event
	for _, e := range events {
		if !e.SeenBy(player) || e.Inward && e.Routine {
			continue
		}
		if e.Routine, e.Witnesses = false, nil; e.Actor != player.Name {
			if e.Lie = false; !e.Spoken {
				e.Goal = nil
			}
		}
		seen = append(seen, e)
	}
	return seen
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
	for p := range w.Near(player) {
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
