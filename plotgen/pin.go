package plotgen

import "github.com/dialogsim/dialogsim/scenario"

// A pin holds part of the truth to what the writer wants. It binds the case
// that is drawn; the characters do not know of it.
type pin struct {
	kind   *Kind
	whose  string // "" for every suspect
	states []state
	at     scenario.Node
}

// pins reads the section "pin", and the facts given with people in the cast.
func (r *reader) pins(section scenario.Node) {
	for _, e := range section.Entries() {
		k := r.named(e.Key)
		switch {
		case k == nil:
		case e.Value.IsMap() && k.Each:
			for _, one := range e.Value.Entries() {
				names := r.plot.casting.names()
				if i := one.Key.OneOf("suspect", names); i >= 0 {
					r.plot.casting.require(names[i])
					r.pin(k, names[i], one.Value)
				}
			}
		default:
			for _, s := range r.pin(k, "", e.Value) {
				r.plot.casting.require(s.name)
			}
		}
	}
	for _, p := range r.plot.casting.suspects {
		for _, e := range p.facts.Entries() {
			if k := r.named(e.Key); k != nil && !k.Each {
				e.Key.Fail(CodeBadPin, "%q is not about one suspect; put it in the section \"pin\"", k.Name)
			} else if k != nil {
				r.pin(k, p.Name, e.Value)
			}
		}
	}
	r.plot.casting.checkRequired()
}

func (r *reader) named(n scenario.Node) *Kind {
	if k := r.kinds[n.Text("")]; k != nil {
		return k
	}
	if i := n.OneOf("fact", r.names); i >= 0 {
		return r.kinds[r.names[i]]
	}
	return nil
}

func (r *reader) pin(k *Kind, whose string, n scenario.Node) []state {
	states := r.stateList(k, k, n)
	r.plot.pins = append(r.plot.pins, pin{k, whose, states, n})
	return states
}

// resolvePins works out, for each fact, the states that the pins leave.
func (b *Blueprint) resolvePins() {
	b.pinned = make([]States, len(b.Facts))
	for f := range b.Facts {
		b.pinned[f] = All(len(b.Facts[f].States))
	}
	for _, p := range b.Plot.pins {
		for f := b.first[p.kind]; f < len(b.Facts) && b.Facts[f].Kind == p.kind; f++ {
			if subject := b.Facts[f].Subject; p.whose == "" || p.whose == b.Cast[subject].Name {
				b.pinned[f] &= b.stateSet(p.states, subject)
			}
		}
	}
}

// pinProblem blames the last pin on a fact for leaving it no possible state.
func (b *Blueprint) pinProblem(f int) error {
	fact := &b.Facts[f]
	at := fact.Kind.Position
	for _, p := range b.Plot.pins {
		if p.kind == fact.Kind && (p.whose == "" || p.whose == b.Cast[fact.Subject].Name) {
			at = p.at.Position()
		}
	}
	return problem(at, CodeBadPin, "the rules and the other pins make this pin on %q impossible", fact.Name)
}
