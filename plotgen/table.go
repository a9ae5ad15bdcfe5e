package plotgen

import (
	"fmt"
	"slices"
	"strings"
)

// A tabulator turns rules into probability tables.
type tabulator struct {
	*Blueprint
	steps   []step
	clashes []clash
}

// A step is a rule resolved for one fact.
type step struct {
	*rule
	tests   []test
	parent  int      // the position of the parent that targets depends on, or -1
	targets []States // the states that the rule favours, for each state of that parent
	amounts []float64
}

type test struct {
	parent int // its position among the parents
	pass   States
}

// A clash is a row in which the rules leave no state. That is a mistake only
// if the row can occur, which is known once the whole network is built.
type clash struct {
	fact   int
	states []int
	rule   *rule
}

func (t *tabulator) tabulate(f int) error {
	fact := &t.Facts[f]
	t.steps = t.steps[:0]
	for i := range fact.Kind.rules {
		t.resolve(fact, &fact.Kind.rules[i])
	}
	size := len(fact.States)
	entries := size
	for _, p := range fact.Parents {
		if entries *= len(t.Facts[p].States); entries > t.Plot.maxTable {
			return tooLarge{problem(fact.Kind.Position, CodeTableTooLarge,
				"the table of %q would pass %d entries (limits.table), because it rests on %s; sum some of those up in a fact between",
				fact.Name, t.Plot.maxTable, t.describe(fact.Parents, nil))}
		}
	}
	table, states, eligible := make([]float64, entries), make([]int, len(fact.Parents)), t.eligible(fact)
	for row := range slices.Chunk(table, size) {
		if blame, ok := t.fill(row, states, eligible); !ok {
			t.clashes = append(t.clashes, clash{f, slices.Clone(states), blame})
			for s := range row {
				row[s] = 1 / float64(size)
			}
		}
		for i := len(states) - 1; i >= 0; i-- {
			if states[i]++; states[i] < len(t.Facts[fact.Parents[i]].States) {
				break
			}
			states[i] = 0
		}
	}
	t.tables[f] = table
	return nil
}

// resolve adds a rule's step, and its parents to the fact. A rule that this
// cast rules out still adds parents, so that every cast gives the same shape.
func (t *tabulator) resolve(fact *Fact, r *rule) {
	position := func(parent int) int {
		if !slices.Contains(fact.Parents, parent) {
			fact.Parents = append(fact.Parents, parent)
		}
		return slices.Index(fact.Parents, parent)
	}
	s, live := step{rule: r, parent: -1}, true
	for _, c := range r.conditions {
		if on, pass := t.passing(c, fact.Subject); on >= 0 {
			s.tests = append(s.tests, test{position(on), pass})
		} else if pass == 0 {
			live = false
		}
	}
	switch r.verb {
	case setWeights, setChances:
		s.targets, s.amounts = []States{0}, make([]float64, len(fact.States))
		for _, share := range r.shares {
			if i := t.stateIndex(share.state, fact.Subject); i >= 0 {
				s.targets[0], s.amounts[i] = s.targets[0]|Only(i), share.amount
			}
		}
	case is, isNot:
		s.targets = []States{t.stateSet(r.states, fact.Subject)}
	default:
		o, size := t.operand(r.other, fact.Subject), 1
		if o.fact >= 0 {
			s.parent, size = position(o.fact), len(t.Facts[o.fact].States)
		}
		for state := range size {
			s.targets = append(s.targets, counterpart(fact, r.other.kind, o.value(state)))
		}
	}
	if live {
		t.steps = append(t.steps, s)
	}
}

// fill applies the steps to one row. If they leave no state it returns false,
// and the rule that removed the last.
func (t *tabulator) fill(row []float64, parents []int, eligible States) (*rule, bool) {
	d := distribution{row, eligible}
	if eligible == 0 {
		return nil, false
	}
	d.spread(eligible, 1)
steps:
	for i := range t.steps {
		s := &t.steps[i]
		for _, test := range s.tests {
			if !test.pass.Has(parents[test.parent]) {
				continue steps
			}
		}
		targets := s.targets[0]
		if s.parent >= 0 {
			targets = s.targets[parents[s.parent]]
		}
		if d.apply(s, targets); d.allowed == 0 {
			return s.rule, false
		}
	}
	return nil, true
}

// fix draws a public fact, and makes its table certain of the outcome.
func (t *tabulator) fix(f int, choose func(int, []float64) (int, error)) (err error) {
	if len(t.clashes) > 0 {
		return t.clashProblem(t.clashes[0])
	}
	if t.fixed[f], err = choose(f, t.tables[f]); err != nil {
		return err
	}
	clear(t.tables[f])
	t.tables[f][t.fixed[f]] = 1
	return nil
}

func (t *tabulator) checkClashes() error {
	state, suspicion := t.Tree.NewState(), make([]float64, t.Suspects)
	for _, c := range t.clashes {
		state.Reset()
		for i, p := range t.Facts[c.fact].Parents {
			if err := state.Weigh(p, t.indicator(p, Only(c.states[i]))); err != nil {
				return err
			}
		}
		if state.Joint(suspicion) == nil {
			return t.clashProblem(c)
		}
	}
	return nil
}

func (t *tabulator) clashProblem(c clash) error {
	fact := &t.Facts[c.fact]
	at, when := fact.Kind.Position, ""
	if c.rule != nil {
		at = c.rule.at.Position()
	}
	if len(c.states) > 0 {
		when = " when " + t.describe(fact.Parents, c.states)
	}
	return problem(at, CodeContradiction, "the rules leave %q no state%s; narrow one with \"if\" or \"unless\", or soften it with \"chance\"", fact.Name, when)
}

// describe lists facts, with their states if those are given.
func (t *tabulator) describe(facts, states []int) string {
	parts := make([]string, len(facts))
	for i, f := range facts {
		if parts[i] = t.Facts[f].Name; states != nil {
			parts[i] = fmt.Sprintf("%s is %s", parts[i], t.Facts[f].States[states[i]])
		}
	}
	return strings.Join(parts, ", ")
}

// indicator returns the likelihood that holds a fact to a set of states.
func (b *Blueprint) indicator(f int, states States) []float64 {
	return restrict(slices.Repeat([]float64{1}, len(b.Facts[f].States)), states)
}
