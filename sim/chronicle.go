package sim

import "github.com/dialogsim/dialogsim/world"

// A Scene is a paragraph of a chronicle: what happened in one place at one time.
type Scene struct {
	Time    int      `json:"time"`
	Heading string   `json:"heading"`
	Lines   []string `json:"lines"`
}

// Chronicle tells the events that are not routine.
func (s *Sim) Chronicle(events []world.Event) []Scene {
	var scenes []Scene
	place := ""
	for _, e := range events {
		if e.Routine {
			continue
		}
		text := s.Tell(e)
		if text == "" {
			continue
		}
		if len(scenes) == 0 || e.Place != place || e.Time-scenes[len(scenes)-1].Time > world.Hour {
			_, clock := world.Clock(e.Time)
			scenes, place = append(scenes, Scene{Time: e.Time, Heading: s.line("chronicle.scene", 0, s.arg("clock", clock), s.arg("place", e.Place))}), e.Place
		}
		last := &scenes[len(scenes)-1]
		last.Lines = append(last.Lines, text)
	}
	return scenes
}
