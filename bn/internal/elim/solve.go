package elim

import (
	"math"
	"slices"
)

// Trusted is the least total for which plain floats are sure to be right.
const Trusted = 0x1p-900

// An ask is a posterior to be written to dst.
type ask struct {
	variable int32 // or wholeTable
	table    int32
	dst      []float64
}

const wholeTable = -1

// AskMarginal has Solve write the posterior of v to dst, which holds zeros.
func (s *Solver) AskMarginal(v int, dst []float64) { s.asks = append(s.asks, ask{int32(v), 0, dst}) }

// AskJoint has Solve write the posterior of a factor's variables to dst, which
// holds zeros and is laid out like the factor.
func (s *Solver) AskJoint(factor int, dst []float64) {
	s.asks = append(s.asks, ask{wholeTable, int32(factor), dst})
}

// Solve runs the plan, answers what was asked, and returns the total. Its
// error is errZero or a *TooLarge.
func (s *Solver) Solve() (Wide, error) {
	if err := s.refusal(); err != nil {
		return Wide{}, err
	}
	p, m := &s.plan, &s.plain
	entries := p.entries + s.markNeeded()
	if m.kernel == nil {
		m.kernel, m.one = addProducts, []float64{1}
	}
	if len(m.store) < entries {
		m.store, m.values, m.slopes = nil, nil, nil // so that nothing keeps the old store alive
		m.store = make([]float64, entries+min(entries, 1<<22))
	}
	m.values = resize(m.values, len(p.tables))
	for i := range s.factors {
		m.values[i] = s.factors[i].data
	}
	m.forward(s)
	total := s.constant
	for _, root := range p.roots {
		if m.values[root][0] < Trusted {
			return s.solveWide(entries)
		}
		total = total.times(widen(m.values[root][0]))
	}
	m.backward(s)
	for _, q := range s.asks {
		m.answer(s, q, q.dst)
		Normalise(q.dst)
	}
	return total, nil
}

// Normalise divides p by its sum, unless that is zero, and returns the sum.
func Normalise(p []float64) float64 {
	sum := 0.0
	for _, x := range p {
		sum += x
	}
	if sum > 0 {
		for i := range p {
			p[i] /= sum
		}
	}
	return sum
}

func (s *Solver) refusal() error {
	if s.constant.mantissa == 0 {
		return errZero
	}
	if s.plan.tooLarge != nil {
		return s.plan.tooLarge
	}
	return nil
}

// markNeeded chooses the table for each ask, marks the way from there to the
// root, and returns the entries in the slopes of those tables.
func (s *Solver) markNeeded() (entries int) {
	p := &s.plan
	if len(s.asks) == 0 {
		return 0
	}
	p.chooseSources(int32(len(s.factors)))
	for i := range s.asks {
		q := &s.asks[i]
		if q.variable != wholeTable {
			q.table = p.vars[p.place[q.variable]].source
		}
		p.tables[q.table].needed = true
	}
	for _, st := range p.steps {
		for _, t := range [...]int32{st.a, st.b} {
			if x := &p.tables[t]; x.needed {
				p.tables[st.out].needed = true
				entries += int(x.span)
			}
		}
	}
	return entries
}

// chooseSources prefers small tables, and those that steps made, whose slopes
// are likely to be needed anyway.
func (p *plan) chooseSources(factors int32) {
	for i := range p.vars {
		p.vars[i].price = math.MaxFloat32
	}
	for _, st := range p.steps {
		for _, t := range [...]int32{st.a, st.b} {
			price := float32(p.tables[t].size)
			if t < factors {
				price += st.work + stepCost
			}
			for _, d := range p.dimsOf(t) {
				if v := &p.vars[d.Var]; price <= v.price {
					v.source, v.price = t, price
				}
			}
		}
	}
}

func (s *Solver) solveWide(entries int) (Wide, error) {
	s.plain.store, s.plain.values, s.plain.slopes = nil, nil, nil
	m, total, err := s.forwardWide(Wide.plus, entries)
	if err != nil {
		return Wide{}, err
	}
	m.backward(s)
	for _, q := range s.asks {
		weights, sum := make([]Wide, len(q.dst)), Wide{}
		m.answer(s, q, weights)
		for _, w := range weights {
			sum = sum.plus(w)
		}
		for i, w := range weights {
			q.dst[i] = w.over(sum)
		}
	}
	return total, nil
}

func (s *Solver) forwardWide(combine func(Wide, Wide) Wide, entries int) (*machine[Wide], Wide, error) {
	p := &s.plan
	if entries > s.MaxTotal/2 { // a Wide takes the room of two entries
		return nil, Wide{}, p.tooLargeInAll(2*float64(entries), s.MaxTotal)
	}
	m := &machine[Wide]{
		kernel: wideKernel(combine), one: []Wide{widen(1)},
		values: make([][]Wide, len(p.tables)), store: make([]Wide, entries),
	}
	for i, f := range s.factors {
		m.values[i] = slices.Grow(m.values[i], int(p.tables[i].span))
		for _, x := range f.data[:p.tables[i].span] {
			m.values[i] = append(m.values[i], widen(x))
		}
	}
	m.forward(s)
	total := s.constant
	for _, root := range p.roots {
		total = total.times(m.values[root][0])
	}
	if total.mantissa == 0 {
		return nil, Wide{}, errZero
	}
	return m, total, nil
}
