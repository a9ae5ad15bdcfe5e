package maid

import (
	"slices"

	"github.com/dialogsim/dialogsim/maid/internal/factor"
)

// A choice computes the expectation of some utilities for each context and
// action of one decision. It reads only the requisite tables, so the rules of
// decisions that it does not rely on need not exist yet. The rules upstream
// tremble, which gives beliefs in contexts that only a deviation reaches.
type choice struct {
	query
	utilities []int
	values    *factor.Table
	reach     *factor.Table // what to divide each context's values by; nil for 1
	current   bool          // values holds for the profile in the plan's tables
}

func (p *plan) newChoice(decision int, utilities []int) *choice {
	c := &choice{utilities: utilities}
	requisite := within(p.requisite(decision, utilities))
	upstream := p.ancestors(p.parents[decision], requisite)
	c.trembling = p.only(Decision, upstream)
	above := func(nodes ...int) []int { return p.ancestors(slices.Concat(upstream, nodes), requisite) }
	if len(utilities) > manyQueries {
		c.values = c.NewTable(p.family(decision))
		others := slices.DeleteFunc(above(utilities...), within(utilities))
		c.AddExpectation(c.values, p.factors(&c.query, others), p.factors(&c.query, utilities))
	}
	if c.values == nil || c.Width() > widestShared {
		c.Program = factor.Program{}
		c.values = c.NewTable(p.family(decision))
		for _, u := range utilities {
			c.Add(c.values, p.factors(&c.query, above(u)))
		}
	}
	if len(upstream) > 0 {
		c.reach = c.NewTable(p.parents[decision])
		c.Add(c.reach, p.factors(&c.query, upstream))
	}
	return c
}

func (p *plan) choice(decision int) *choice {
	if p.choices[decision] == nil {
		p.choices[decision] = p.newChoice(decision, p.stakes(decision))
	}
	return p.choices[decision]
}

// weigh fills c.values. A context that chance rules out is left at zero.
func (s *Solver) weigh(c *choice) error {
	if err := s.run(&c.query); err != nil || c.reach == nil {
		return err
	}
	c.condition()
	return s.weighRemote(c)
}

// condition divides each context's values by its probability.
func (c *choice) condition() {
	actions := len(c.values.Data) / len(c.reach.Data)
	for row, reach := range c.reach.Data {
		if reach > 0 {
			values := c.values.Data[row*actions:][:actions]
			for a := range values {
				values[a] /= reach
			}
		}
	}
}

// Values returns the expected total utility of the decision's owner for each
// context and action, laid out like the rule, given the context and the rest
// of the last profile solved or evaluated. The diagram must not have changed
// since. A context that only a deviation reaches is valued with trembles; in
// one that chance rules out the values are finite but may mean nothing.
//
// The result is valid until the next Solve. It is nil if the last call left no
// profile, if the node is not a decision, or if a limit is reached.
func (s *Solver) Values(decision int) []float64 {
	p := s.plan
	if s.solution.Profile == nil || decision < 0 || decision >= len(p.kinds) || p.kinds[decision] != Decision {
		return nil
	}
	all := p.utilities[p.agents[decision]]
	c := p.choice(decision)
	if len(c.utilities) < len(all) {
		if p.totals[decision] == nil {
			p.totals[decision] = p.newChoice(decision, all)
		}
		c = p.totals[decision]
	}
	if !c.current {
		s.spent = 0
		if s.weigh(c) != nil {
			return nil
		}
		c.current = true
	}
	return c.values.Data
}
