package maid

import (
	"context"
	"iter"

	"github.com/dialogsim/dialogsim/equilibrium"
)

// Pure lists the Nash equilibria of d in pure rules, including those that rest
// on an empty threat. Profiles that differ only in contexts that chance or the
// owner's own choices rule out count as one, and take the first action there.
//
// It works on the whole game at once, so is for small games. An error ends the
// list.
func Pure(ctx context.Context, d *Diagram, o Options) iter.Seq2[*Solution, error] {
	return func(yield func(*Solution, error) bool) {
		s := new(Solver)
		if err := s.buildWholeGame(d, o); err != nil {
			yield(nil, err)
			return
		}
		for result, err := range equilibrium.Pure(ctx, &s.cycles.game, s.workLeft()) {
			if err != nil {
				yield(nil, s.restate(err))
				return
			}
			profile := make([][]float64, len(d.Nodes))
			for v, rule := range s.profile {
				if rule != nil {
					profile[v] = result.Strategy[s.cycles.firstMove[v]:][:len(rule):len(rule)]
				}
			}
			if !yield(&Solution{profile, result.Payoffs, result.Regrets, equilibrium.Enumeration}, nil) {
				return
			}
		}
	}
}

func (s *Solver) buildWholeGame(d *Diagram, o Options) error {
	if err := s.load(d, o); err != nil {
		return err
	}
	p, agents := s.plan, make([]int, len(d.Agents))
	for i := range agents {
		agents[i] = i
	}
	return s.buildGame(p.compileGame(merged(p.decisions...), agents, merged(p.utilities...), every))
}
