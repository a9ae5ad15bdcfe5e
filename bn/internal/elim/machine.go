package elim

// A machine runs a plan on one kind of number.
type machine[T any] struct {
	kernel kernel[T]
	one    []T
	values [][]T // by table
	slopes [][]T // the derivative of its root by each table, where that is needed
	store  []T
}

// forward runs the steps. The caller has set the values of the factors.
func (m *machine[T]) forward(s *Solver) {
	p, l := &s.plan, &s.loops
	m.values[len(s.factors)] = m.one
	store := m.store
	for _, st := range p.steps {
		size := p.tables[st.out].size
		out, a, b := store[:size], m.values[st.a], m.values[st.b]
		m.values[st.out], store = out, store[size:]
		clear(out)
		l.start(p.axes[st.from:st.to], roles{0, 1, 2}, st.work)
		m.kernel(l, out, a, b)
	}
}

// backward finds the slopes of the tables that are marked as needed.
func (m *machine[T]) backward(s *Solver) {
	p, l := &s.plan, &s.loops
	m.slopes = resize(m.slopes, len(p.tables))
	for _, root := range p.roots {
		m.slopes[root] = m.one
	}
	store := m.store[p.entries:]
	slope := func(t int32) (zeros []T) {
		if x := &p.tables[t]; x.needed {
			zeros, store = store[:x.span], store[x.span:]
			clear(zeros)
			m.slopes[t] = zeros
		}
		return zeros
	}
	for i := len(p.steps) - 1; i >= 0; i-- {
		st := &p.steps[i]
		if !p.tables[st.out].needed {
			continue
		}
		if byA := slope(st.a); byA != nil {
			l.start(p.axes[st.from:st.to], roles{1, 0, 2}, st.work)
			m.kernel(l, byA, m.slopes[st.out], m.values[st.b])
		}
		if byB := slope(st.b); byB != nil {
			l.start(p.axes[st.from:st.to], roles{2, 0, 1}, st.work)
			m.kernel(l, byB, m.slopes[st.out], m.values[st.a])
		}
	}
}

// answer adds to dst the asked table times its slope.
func (m *machine[T]) answer(s *Solver, q ask, dst []T) {
	p, l := &s.plan, &s.loops
	axes := p.axes[len(p.axes):]
	for _, d := range p.dimsOf(q.table) {
		v := &p.vars[d.Var]
		x := axis{v.size, [3]int32{0, d.Stride, d.Stride}}
		switch q.variable {
		case wholeTable:
			x.strides[0] = d.Stride
		case v.id:
			x.strides[0] = 1
		}
		axes = addAxis(axes, 0, x)
	}
	l.start(axes, roles{0, 1, 2}, float32(p.tables[q.table].size))
	m.kernel(l, dst, m.values[q.table], m.slopes[q.table])
}
