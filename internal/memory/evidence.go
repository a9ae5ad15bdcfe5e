package memory

import "slices"

// A Telling is a report as she heard it.
type Telling struct {
	Report     // its Origin is set, even if that is the teller
	Teller int // who said it to her
}

// Evidence is all that she has on one fact.
type Evidence struct {
	Seen     string   // the value that she last saw, if any
	SeenAt   int      // and when
	RuledOut []string // those that she has since seen it not to have
	// Heard has each origin's standing word, oldest first. Where he has changed
	// his story, the former one comes before it.
	Heard []Telling
}

// Evidence returns what she has on a fact, for a reasoner that weighs it together with others.
func (m *Memory) Evidence(f Fact) (e Evidence) {
	at, ok := m.index[f]
	if !ok {
		return e
	}
	n := &m.notes[at]
	e.Seen, e.SeenAt = n.Seen.Value, n.Seen.Time
	for _, s := range n.Absent {
		e.RuledOut = append(e.RuledOut, s.Value)
	}
	for s := range m.ledger.On(int(at)) {
		r := Report{Fact: f, Value: n.Values[s.State], Negated: s.Negated, Basis: s.Basis, Time: s.Turn, Origin: s.Origin, Retold: s.Retold, Rumour: s.Rumour}
		e.Heard = append(e.Heard, Telling{r, s.Teller})
		if s.Retracted {
			r.Value, r.Negated, r.Basis, r.Retold = n.Values[s.Former.State], s.Former.Negated, s.Former.Basis, s.Former.Retold
			e.Heard = append(e.Heard, Telling{r, s.Former.Via})
		}
	}
	slices.Reverse(e.Heard)
	return e
}
