package bn

import "errors"

// Evidence too faint for a tree's plain floats, impossible evidence included,
// is handed to an Engine, which is slower but has wider numbers.

func (s *State) faintJoint(dst []float64, vars []int) error {
	return s.onEngine(func(e *Engine) error {
		all := append([]int(nil), vars...)
		if s.tree.pivot != none {
			all = append(all, s.tree.pivot)
		}
		joint, err := e.joint(all)
		copy(dst, joint)
		return err
	})
}

func (s *State) faintMarginals(dst [][]float64) error {
	return s.onEngine(func(e *Engine) error {
		posterior, err := e.marginals(s.tree.net.order)
		for i, marginal := range posterior.Marginals {
			copy(dst[s.tree.net.order[i]], marginal)
		}
		return err
	})
}

func (s *State) onEngine(query func(*Engine) error) error {
	if s.status == impossible {
		return ErrImpossible
	}
	t := s.tree
	e, ok := t.engines.Get().(*Engine)
	if !ok {
		e = NewEngine(t.net, EngineOptions{MaxTable: t.maxTable})
	}
	defer t.engines.Put(e)
	e.forget()
	for v, size := range t.net.sizes {
		if l := s.likelihood(v); len(l) == size {
			e.weigh(l, v)
		} else if l != nil {
			e.weigh(l, v, t.pivot)
		}
	}
	err := query(e)
	if errors.Is(err, ErrImpossible) {
		s.status = impossible
	}
	return err
}
