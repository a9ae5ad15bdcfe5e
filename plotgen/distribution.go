package plotgen

// tiny is the sum below which scaling up would overflow.
const tiny = 1e-300

// A distribution is one row of a table while rules are being applied to it.
// What a rule forbids stays forbidden, whatever comes after.
type distribution struct {
	p       []float64
	allowed States
}

func (d *distribution) apply(s *step, named States) {
	switch s.verb {
	case setWeights, setChances, lookUp:
		d.assign(s, named)
	case is, sameAs:
		d.favour(named, s)
	default:
		d.favour(^named, s)
	}
}

// favour gives a set of states a chance between them, and the others the rest.
func (d *distribution) favour(states States, s *step) {
	chance := s.chance
	switch {
	case s.usual:
	case chance == 1:
		d.allowed &= states
	case chance == 0:
		d.allowed &^= states
	}
	in, out := d.allowed&states, d.allowed&^states
	if in == 0 {
		chance = 0
	} else if out == 0 {
		chance = 1
	}
	d.spread(in, chance)
	d.spread(out, 1-chance)
	d.spread(^d.allowed, 0)
}

// assign sets the named states' weights or chances. The others have weight 1,
// or share the remaining chance.
func (d *distribution) assign(s *step, named States) {
	total := 0.0
	for i := range d.p {
		switch {
		case named.Has(i):
			if s.amounts[i] == 0 && !s.usual {
				d.allowed &^= Only(i)
			} else if s.amounts[i] == 1 && s.verb == setChances && !s.usual {
				d.allowed &= Only(i)
			}
			d.p[i], total = s.amounts[i], total+s.amounts[i]
		case s.verb == setWeights:
			d.p[i] = 1
		}
	}
	if s.verb == setChances {
		d.spread(d.allowed&^named, max(0, 1-total))
	}
	d.spread(^d.allowed, 0)
	d.spread(d.allowed, 1)
}

// spread scales a set of states to a total, evenly if they have nothing yet.
func (d *distribution) spread(states States, total float64) {
	if states &= All(len(d.p)); states == 0 {
		return
	}
	sum := 0.0
	for s := states; s != 0; s &= s - 1 {
		sum += d.p[s.First()]
	}
	scale := total / sum
	for s := states; s != 0; s &= s - 1 {
		if i := s.First(); sum > tiny {
			d.p[i] = float64(d.p[i] * scale)
		} else {
			d.p[i] = total / float64(states.Len())
		}
	}
}
