package ground

import (
	"math"
	"slices"
)

// A step of a join matches one atom of a rule against the known facts, or, if
// atom is noAtom, tries every object for the variable free.
type step struct {
	atom      int
	predicate int32
	args      []Term
	fresh     []bool // by argument: it gives its variable a value
	lookup    bool   // every argument is known
	keys      []key
	older     bool // only facts older than the one that set the join off
	free      int32
}

const noAtom = -1

// A key is a known argument by which to narrow the candidates.
type key struct {
	term  Term
	index *index
}

// An index lists the facts of a predicate by the object at one position.
type index struct {
	position int
	facts    [][]int32
}

// A relation lists the facts of a predicate that joins may use so far.
type relation struct {
	facts   []int32
	indices []*index
}

// newStep returns the step for an atom, and marks its variables known.
func newStep(r *rule, atom int, known []bool) step {
	a := r.atoms[atom]
	s := step{atom: atom, predicate: a.Predicate, args: a.Args, fresh: make([]bool, len(a.Args)), lookup: true}
	for i, t := range a.Args {
		if t < 0 && !known[^t] {
			known[^t], s.fresh[i], s.lookup = true, true, false
		}
	}
	return s
}

// plan orders the atoms of r, other than skip, for a join in which the known
// variables have values already.
func (g *grounder) plan(r *rule, known []bool, skip int) []step {
	var steps []step
	var rest []int
	for i := range r.atoms {
		if i != skip {
			rest = append(rest, i)
		}
	}
	add := func(atom int) {
		var keys []key
		for i, t := range r.atoms[atom].Args {
			if (t >= 0 || known[^t]) && unknowns(r.atoms[atom], known) > 0 {
				keys = append(keys, key{t, g.indexOn(r.atoms[atom].Predicate, i)})
			}
		}
		s := newStep(r, atom, known)
		s.keys, s.older = keys, atom < skip
		steps = append(steps, s)
		g.grew(1)
	}
	for len(rest) > 0 && !g.failed(len(rest)) {
		rest = slices.DeleteFunc(rest, func(atom int) bool {
			ready := unknowns(r.atoms[atom], known) == 0
			if ready {
				add(atom)
			}
			return ready
		})
		if len(rest) > 0 {
			i := g.narrowest(r, rest, known)
			add(rest[i])
			rest = slices.Delete(rest, i, i+1)
		}
	}
	for _, v := range r.bind {
		if !known[v] {
			steps = append(steps, step{atom: noAtom, free: v})
		}
	}
	return steps
}

func unknowns(a Atom, known []bool) int {
	n := 0
	for _, t := range a.Args {
		if t < 0 && !known[^t] {
			n++
		}
	}
	return n
}

// narrowest returns the index in rest of the atom likely to have fewest matches.
func (g *grounder) narrowest(r *rule, rest []int, known []bool) int {
	best, least := 0, math.Inf(1)
	for i, atom := range rest {
		a := r.atoms[atom]
		open, given := 1.0, 1.0
		for _, t := range a.Args {
			switch {
			case t >= 0:
			case known[^t]:
				given *= float64(max(1, len(r.vars[^t].Objects)))
			default:
				open *= float64(len(r.vars[^t].Objects))
			}
		}
		if !g.fluent[a.Predicate] {
			open = min(open, float64(len(g.relations[a.Predicate].facts))/given)
		}
		if open < least {
			best, least = i, open
		}
	}
	return best
}

func (g *grounder) indexOn(predicate int32, position int) *index {
	rel := &g.relations[predicate]
	for _, x := range rel.indices {
		if x.position == position {
			return x
		}
	}
	x := &index{position, make([][]int32, g.model.Objects)}
	g.grew(g.model.Objects / 8)
	for _, fact := range rel.facts {
		_, args := g.facts.Get(fact)
		x.add(fact, args)
	}
	rel.indices = append(rel.indices, x)
	return x
}

func (x *index) add(fact int32, args []int32) {
	x.facts[args[x.position]] = append(x.facts[args[x.position]], fact)
}

// A matcher runs joins and evaluates formulas under one binding of variables.
type matcher struct {
	*tables
	*meter
	vars    []*Type
	values  []int32 // by variable
	matched []int32 // by atom of the rule: its fact
	newest  int32   // later facts are not to be matched yet
	scratch []int32
}

func newMatcher(t *tables, m *meter) *matcher {
	return &matcher{
		tables: t, meter: m, newest: math.MaxInt32,
		values: make([]int32, t.mostVars), matched: make([]int32, t.mostAtoms),
	}
}

func (m *matcher) value(t Term) int32 {
	if t < 0 {
		return m.values[^t]
	}
	return t
}

// objects returns the values of terms, in a slice that the next call reuses.
func (m *matcher) objects(terms []Term) []int32 {
	m.scratch = m.scratch[:0]
	for _, t := range terms {
		m.scratch = append(m.scratch, m.value(t))
	}
	return m.scratch
}

// fact returns the number of an atom under the binding, or -1 if it is never true.
func (m *matcher) fact(a *Atom) int32 { return m.facts.Find(a.Predicate, m.objects(a.Args)) }

// join calls found for each way to complete the binding. Like found, it returns
// false to stop.
func (m *matcher) join(steps []step, found func() bool) bool {
	for ; len(steps) > 0 && steps[0].lookup; steps = steps[1:] {
		s := &steps[0]
		m.work++
		fact := m.facts.Find(s.predicate, m.objects(s.args))
		if fact < 0 || fact > m.newest || s.older && fact == m.newest {
			return true
		}
		m.matched[s.atom] = fact
	}
	if len(steps) == 0 {
		return found()
	}
	s := &steps[0]
	if s.atom == noAtom {
		return m.each([]int32{s.free}, func() bool { return m.join(steps[1:], found) })
	}
	candidates := m.relations[s.predicate].facts
	for _, k := range s.keys {
		if facts := k.index.facts[m.value(k.term)]; len(facts) < len(candidates) {
			candidates = facts
		}
	}
	if m.failed(1 + len(candidates)) {
		return false
	}
	for _, fact := range candidates {
		if (!s.older || fact != m.newest) && m.unify(s, fact) && !m.join(steps[1:], found) {
			return false
		}
	}
	return true
}

// unify binds the fresh variables of a step to a fact, if the rest agrees.
func (m *matcher) unify(s *step, fact int32) bool {
	_, args := m.facts.Get(fact)
	for i, t := range s.args {
		switch {
		case !s.fresh[i]:
			if m.value(t) != args[i] {
				return false
			}
		case m.vars[^t].Has[args[i]]:
			m.values[^t] = args[i]
		default:
			return false
		}
	}
	m.matched[s.atom] = fact
	return true
}

// each calls visit for every binding of vars, until it returns false.
func (m *matcher) each(vars []int32, visit func() bool) bool {
	if len(vars) == 0 {
		return visit()
	}
	for _, object := range m.vars[vars[0]].Objects {
		m.values[vars[0]] = object
		if m.failed(1) || !m.each(vars[1:], visit) {
			return false
		}
	}
	return true
}

// holds evaluates f in a state, given by fact. With a nil state it reports
// whether f could hold, taking every condition on a fluent to be met.
func (m *matcher) holds(f *Formula, state []bool) bool {
	m.work++
	switch f.Kind {
	case Equal:
		return (m.value(f.Atom.Args[0]) == m.value(f.Atom.Args[1])) != f.Negated
	case Literal:
		if state == nil && m.fluent[f.Atom.Predicate] {
			return true
		}
		fact := m.fact(&f.Atom)
		return (fact >= 0 && (state == nil || state[fact])) != f.Negated
	case ForAll:
		return m.each(f.Vars, func() bool { return m.holds(&f.Parts[0], state) })
	case Exists:
		return !m.each(f.Vars, func() bool { return !m.holds(&f.Parts[0], state) })
	case Or:
		for i := range f.Parts {
			if m.holds(&f.Parts[i], state) {
				return true
			}
		}
		return false
	default:
		return m.allHold(f.Parts, state)
	}
}

func (m *matcher) allHold(formulas []Formula, state []bool) bool {
	for i := range formulas {
		if !m.holds(&formulas[i], state) {
			return false
		}
	}
	return true
}
