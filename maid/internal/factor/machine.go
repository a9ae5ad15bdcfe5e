package factor

import (
	"math"
	"slices"
)

// A Machine runs programs.
type Machine struct {
	States []int // by variable
	loops  []loop
}

// A loop is one axis of a step: its length, and its stride in out, a and b.
type loop struct {
	n      int
	stride [3]int
}

// Cost returns the entries that running p fills, the steps of arithmetic that
// it takes, and the variables of its largest table. The counts are floats so
// that they cannot overflow.
func (m *Machine) Cost(p *Program) (entries, work float64, largest []int) {
	if p.tooWide != nil {
		return math.Inf(1), math.Inf(1), p.tooWide
	}
	const stepSize = 32 // about as much memory as a step itself takes
	entries = float64(stepSize * len(p.steps))
	most := 0.0
	for _, t := range p.owned {
		size := m.volume(t.Scope)
		entries += size
		if size > most {
			most, largest = size, t.Scope
		}
	}
	for _, r := range p.reserved {
		entries += float64(m.volume(r.scope) * float64(r.entries))
	}
	for i := range p.steps {
		work += m.volume(p.steps[i].loops)
	}
	return entries, work, largest
}

func (m *Machine) volume(scope []int) float64 {
	size := 1.0
	for _, v := range scope {
		size *= float64(m.States[v])
	}
	return float64(size)
}

// Run fills p's tables. It allocates only when one has to grow.
func (m *Machine) Run(p *Program) {
	for _, t := range p.owned {
		size := int(m.volume(t.Scope))
		t.Data = slices.Grow(t.Data[:0], size)[:size]
		clear(t.Data)
	}
	for i := range p.steps {
		s := &p.steps[i]
		accumulate(m.layOut(s), s.tables[0].Data, s.tables[1].Data, s.tables[2].Data)
	}
}

// layOut returns the step's loops, at least two, with neighbours merged where
// all three tables allow it.
func (m *Machine) layOut(s *step) []loop {
	const padding = 2
	m.loops = append(m.loops[:0], loop{n: 1}, loop{n: 1})
	for _, v := range s.loops {
		m.loops = append(m.loops, loop{n: m.States[v]})
	}
	loops := m.loops[padding:]
	for t, axes := range s.axes {
		stride := 1
		for _, axis := range slices.Backward(axes) {
			loops[axis].stride[t] = stride
			stride *= loops[axis].n
		}
	}
	end := padding
	for _, l := range loops {
		outer := &m.loops[end-1]
		switch {
		case l.n == 1:
		case end > padding && outer.stride == [3]int{l.n * l.stride[0], l.n * l.stride[1], l.n * l.stride[2]}:
			*outer = loop{outer.n * l.n, l.stride}
		default:
			m.loops[end] = l
			end++
		}
	}
	return m.loops[min(padding, end-2):end]
}

func accumulate(loops []loop, out, a, b []float64) {
	outer := &loops[0]
	if len(loops) > 2 {
		for i := range outer.n {
			accumulate(loops[1:], out[i*outer.stride[0]:], a[i*outer.stride[1]:], b[i*outer.stride[2]:])
		}
		return
	}
	inner := &loops[1]
	switch inner.stride {
	case [3]int{0, 1, 1}:
		addDots(outer, inner.n, out, a, b)
	case [3]int{1, 1, 0}:
		addScaled(outer, inner.n, out, a, b)
	default:
		addStrided(outer, inner, out, a, b)
	}
}

func addDots(outer *loop, n int, out, a, b []float64) {
	for i := range outer.n {
		x, y := a[i*outer.stride[1]:][:n], b[i*outer.stride[2]:][:n]
		sum := 0.0
		for j, v := range x {
			sum += float64(v * y[j])
		}
		out[i*outer.stride[0]] += sum
	}
}

func addScaled(outer *loop, n int, out, a, b []float64) {
	for i := range outer.n {
		weight := b[i*outer.stride[2]]
		if weight == 0 {
			continue
		}
		x, sum := a[i*outer.stride[1]:][:n], out[i*outer.stride[0]:][:n]
		for j, v := range x {
			sum[j] += float64(v * weight)
		}
	}
}

func addStrided(outer, inner *loop, out, a, b []float64) {
	for i := range outer.n {
		o, x, y := i*outer.stride[0], i*outer.stride[1], i*outer.stride[2]
		for range inner.n {
			out[o] += float64(a[x] * b[y])
			o, x, y = o+inner.stride[0], x+inner.stride[1], y+inner.stride[2]
		}
	}
}
