package bn

func (s *State) faintJoint([]float64, []int) error { s.status = impossible; return ErrImpossible }

func (s *State) faintMarginals([][]float64) error { return ErrImpossible }
