package beliefs

import (
	"slices"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/internal/hearsay"
	"github.com/dialogsim/dialogsim/plotgen"
)

// A Supposition is evidence that a view might take in. Supposing changes
// nothing, and holds trust where it is.
type Supposition struct {
	fact   int
	within plotgen.States
	origin int
	ratios []float64 // by state if the origin is innocent, then if guilty; or nil
}

// Seeing supposes that a fact is seen to be in one of some states.
func Seeing(f int, states plotgen.States) Supposition {
	return Supposition{fact: f, within: states, origin: cast.Nobody}
}

// A Telling is a claim together with who says it.
type Telling struct {
	Teller int
	Claim  Claim
}

// Hearing supposes that something is heard. Tellings on the same fact that are
// supposed to come before it are given too, since it may repeat or retract them,
// or name their source. The result is then only what it adds to theirs.
//
// The result holds for this view until it changes. It lives in buffer if that has
// room for twice the states of the fact, and buffer may be nil.
func (v *View) Hearing(buffer []float64, t Telling, before ...Telling) Supposition {
	c, ledger := t.Claim, &v.ledger
	n := len(v.model.Facts[c.Fact].States)
	var a hearsay.Amendment
	if len(before) > 0 {
		ledger = &v.model.draft
		ledger.Extract(&v.ledger, c.Fact)
		for _, earlier := range before {
			if earlier.Claim.Fact == c.Fact {
				ledger.Amend(&a, earlier.Teller, earlier.Claim, n)
				ledger.Enter(&a)
			}
		}
	}
	if ledger.Amend(&a, t.Teller, c, n); !v.weighs(c.Origin) || !a.Changes && a.Explains == nil {
		return Seeing(c.Fact, plotgen.All(n))
	}
	s := Supposition{fact: c.Fact, within: plotgen.All(n), origin: c.Origin, ratios: room(buffer, 2*n)}
	if a.Changes {
		v.columnsOf(s.ratios, &a.Stance)
		v.divide(s.ratios, a.Replaces)
	} else {
		fill(s.ratios, 1)
	}
	v.divide(s.ratios, a.Explains)
	return s
}

// Forgetting supposes that a stance in this view had never been heard, on the
// same terms as Hearing.
func (v *View) Forgetting(buffer []float64, stance *Stance) Supposition {
	n := len(v.model.Facts[stance.Fact].States)
	s := Supposition{fact: stance.Fact, within: plotgen.All(n), origin: stance.Origin, ratios: room(buffer, 2*n)}
	fill(s.ratios, 1)
	v.divide(s.ratios, stance)
	return s
}

func (v *View) divide(ratios []float64, by *Stance) {
	if by == nil || !v.weighs(by.Origin) {
		return
	}
	v.columnsOf(v.model.columns, by)
	for i := range ratios {
		ratios[i] /= v.model.columns[i]
	}
}

// Suppose writes to suspicion what it would become, and returns the likelihood
// of the suppositions: for those of Seeing alone, their probability. If that is
// zero, so is suspicion. The facts may depend on each other in any way, and the
// answer is exact; it is zero if more than six facts depend on each other.
func (v *View) Suppose(suspicion []float64, all []Supposition) float64 {
	suspicion = suspicion[:len(v.suspicion)]
	copy(suspicion, v.suspicion)
	facts := v.model.Facts
	for i := range all {
		part := facts[all[i].fact].Part
		if slices.ContainsFunc(all[:i], func(s Supposition) bool { return facts[s.fact].Part == part }) {
			continue
		}
		// Given the culprit the parts are independent, so each is one factor.
		var buffer [maxTogether]int
		together := buffer[:0]
		for _, s := range all[i:] {
			if facts[s.fact].Part == part && !slices.Contains(together, s.fact) {
				if len(together) == maxTogether {
					clear(suspicion)
					return 0
				}
				together = append(together, s.fact)
			}
		}
		v.supposePart(suspicion, together, all[i:])
	}
	total := 0.0
	for _, p := range suspicion {
		total += p
	}
	if total > 0 {
		for c := range suspicion {
			suspicion[c] /= total
		}
	}
	return total
}

// supposePart multiplies suspicion by the likelihood, given each culprit, of the
// suppositions about some facts of one part.
func (v *View) supposePart(suspicion []float64, facts []int, all []Supposition) {
	var table []float64
	if len(facts) == 1 {
		table = v.given(facts[0])
	} else {
		slices.Sort(facts)
		table = v.givenAll(facts...)
	}
	width := len(suspicion)
	sums := v.model.columns[:width]
	clear(sums)
	for row, w := range v.rowWeights(facts, all, cast.Nobody) {
		if w != 0 {
			for c, p := range table[row*width:][:width] {
				sums[c] += float64(w * p)
			}
		}
	}
	// Where the culprit is one of the speakers, his words weigh differently.
	var done plotgen.States
	for i := range all {
		c := all[i].origin
		if c < 0 || c >= width || done.Has(c) || !slices.Contains(facts, all[i].fact) {
			continue
		}
		sums[c], done = 0, done|plotgen.Only(c)
		for row, w := range v.rowWeights(facts, all, c) {
			sums[c] += float64(w * table[row*width+c])
		}
	}
	for c, sum := range sums {
		suspicion[c] = float64(suspicion[c] * sum)
	}
}

// rowWeights returns the suppositions' weight for each combination of the facts'
// states, given a culprit. The result is scratch.
func (v *View) rowWeights(facts []int, all []Supposition, culprit int) []float64 {
	m := v.model
	if len(facts) == 1 {
		return v.stateWeights(facts[0], all, culprit)
	}
	size := 1
	for _, f := range facts {
		size *= len(m.Facts[f].States)
	}
	if len(m.likelihood) < size {
		m.likelihood = make([]float64, size)
	}
	rows, filled := m.likelihood[:size], 1
	rows[0] = 1
	for _, f := range facts {
		own := v.stateWeights(f, all, culprit)
		n := len(own)
		for row := filled - 1; row >= 0; row-- {
			w := rows[row]
			for x, o := range own {
				rows[row*n+x] = w * o
			}
		}
		filled *= n
	}
	return rows
}

// stateWeights is rowWeights for one fact.
func (v *View) stateWeights(f int, all []Supposition, culprit int) []float64 {
	weights := v.model.columns[plotgen.MaxStates:][:len(v.model.Facts[f].States)]
	fill(weights, 1)
	for i := range all {
		if all[i].fact == f {
			all[i].scale(weights, culprit)
		}
	}
	return weights
}

func (s *Supposition) scale(weights []float64, culprit int) {
	if s.ratios == nil {
		for out := plotgen.All(len(weights)) &^ s.within; out != 0; out &= out - 1 {
			weights[out.First()] = 0
		}
		return
	}
	ratios := s.ratios
	if s.origin == culprit {
		ratios = ratios[len(weights):]
	}
	for x := range weights {
		weights[x] *= ratios[x]
	}
}

// SupposeDoubt writes to suspicion what it would become if one more person cast
// doubt on another, so that all he has said were weighed again.
func (v *View) SupposeDoubt(suspicion []float64, of int) {
	for _, change := range [...]int{1, -1} {
		v.records[of].Doubted += change
		v.reweigh(of)
		v.refresh()
		if change > 0 {
			copy(suspicion, v.suspicion)
		}
	}
}

// SupposeWithout writes to suspicion what it would be had nothing been seen or
// heard of one fact.
func (v *View) SupposeWithout(suspicion []float64, f int) {
	if v.state.Weigh(f, nil) != nil || v.state.Joint(suspicion) != nil {
		copy(suspicion, v.suspicion)
	}
	v.touch(f)
	v.refresh()
}

func fill(numbers []float64, with float64) {
	for i := range numbers {
		numbers[i] = with
	}
}

func room(buffer []float64, n int) []float64 {
	if len(buffer) < n {
		return make([]float64, n)
	}
	return buffer[:n]
}
