package maid

import (
	"math"
	"slices"

	"github.com/dialogsim/dialogsim/equilibrium"
)

// run runs a query, unless that would pass a limit.
func (s *Solver) run(q *query) error { return s.runWithTremble(q, equilibrium.Tremble) }

// runWithTremble gives each action of the query's trembling decisions at least
// that probability.
func (s *Solver) runWithTremble(q *query, tremble float64) error {
	if err := s.charge(q); err != nil {
		return err
	}
	for _, d := range q.trembling {
		rule, shaky := s.plan.tables[d].Data, &s.plan.shaky[d]
		shaky.Data = resized(shaky.Data, len(rule))
		for i, p := range rule {
			shaky.Data[i] = max(p, tremble)
		}
	}
	s.machine.Run(&q.Program)
	return nil
}

// A context is remote if it takes so many mistakes to reach that its
// probability is close to underflow, or past it.
const remoteMistakes = 15

func isRemote(reach float64) bool { return reach <= 0x1p-960 }

// remoteScratch holds a choice's tables while it is run again.
type remoteScratch struct{ values, reach []float64 }

// weighRemote values the remote contexts of a choice that has just been
// weighed, by imagining mistakes to be more common. Otherwise every action
// would tie there, even a dominated one.
func (s *Solver) weighRemote(c *choice) error {
	if len(c.trembling) < remoteMistakes || !slices.ContainsFunc(c.reach.Data, isRemote) {
		return nil
	}
	kept := &s.remote
	kept.values, kept.reach = append(kept.values[:0], c.values.Data...), append(kept.reach[:0], c.reach.Data...)
	actions := len(kept.values) / len(kept.reach)
	for _, tremble := range [...]float64{0x1p-16, 0x1p-4} {
		if err := s.runWithTremble(&c.query, tremble); err != nil {
			return err
		}
		c.condition()
		for row, reach := range c.reach.Data {
			// Rules that tremble this much sum to over 1, so many of them can overflow.
			values := c.values.Data[row*actions:][:actions]
			if isRemote(kept.reach[row]) && !isRemote(reach) && !slices.ContainsFunc(values, overflowed) {
				kept.reach[row] = reach
				copy(kept.values[row*actions:], values)
			}
		}
	}
	copy(c.values.Data, kept.values)
	return nil
}

func overflowed(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }
