package world

import "slices"

// A Suspicion is how likely one person thought it that each of some others did it.
type Suspicion struct {
	Event    int       `json:"event"` // the latest at the time
	Turn     int       `json:"turn"`  // likewise
	Time     int       `json:"time"`
	Holder   string    `json:"holder"`
	Suspects []string  `json:"suspects"`
	Chances  []float64 `json:"chances"`
}

// mostSuspicions is how many are kept, besides two a head, before the record is thinned.
const mostSuspicions = 10_000

// Suspect puts on record, for the trace, whom someone now suspects. The chances go with
// the names, and should add up to 1. The lists are copied, and nothing reads them back.
func (w *World) Suspect(holder *Person, suspects []string, chances []float64) {
	s := Suspicion{Event: w.state.Count, Time: w.Now(), Holder: holder.Name, Suspects: slices.Clone(suspects), Chances: slices.Clone(chances)}
	if turns := w.state.Turns; len(turns) > 0 {
		s.Turn = turns[len(turns)-1].Number
	}
	if w.state.Suspicions = append(w.state.Suspicions, s); len(w.state.Suspicions) > mostSuspicions+2*len(w.Cast) {
		w.thinSuspicions()
	}
}

// thinSuspicions keeps each holder's latest, and every second one before it.
func (w *World) thinSuspicions() {
	var kept []Suspicion
	later := map[string]int{}
	for _, s := range slices.Backward(w.state.Suspicions) {
		if later[s.Holder]++; later[s.Holder]%2 == 1 {
			kept = append(kept, s)
		}
	}
	slices.Reverse(kept)
	w.state.Suspicions = kept
}

// Suspicions returns the record, oldest first. It must not be changed.
func (w *World) Suspicions() []Suspicion { return w.state.Suspicions }
