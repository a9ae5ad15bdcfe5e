package elim

import "github.com/dialogsim/dialogsim/bn/internal/vector"

// loops runs a step's axes in three tiers: the innermost as a run of adjacent
// entries if it can be one, the next few from a list of offsets that is made
// once, and the rest on an odometer.
type loops struct {
	run     int
	moves   [3]bool // whether each table moves along the run
	count   int
	offsets [3][maxBlock]int32
	outer   []axis
	counter []int32
	base    [3]int
}

const (
	maxBlock = 256
	minRun   = 4
)

func (l *loops) start(axes []axis, work float32) {
	l.run, l.base = 1, [3]int{}
	if len(axes) > 0 && axes[0].size >= minRun {
		if s := axes[0].strides; s[0]|s[1]|s[2] == 1 {
			l.run, l.moves = int(axes[0].size), [3]bool{s[0] == 1, s[1] == 1, s[2] == 1}
			work /= float32(l.run)
			axes = axes[1:]
		}
	}
	// Listing an offset costs about a sixteenth of turning the odometer.
	count := 1
	for len(axes) > 0 && count*int(axes[0].size) <= maxBlock && float32(count*count)*float32(axes[0].size) <= 32*work {
		x, end := &axes[0], count*int(axes[0].size)
		for i := count; i < end; i++ {
			to, from := uint8(i), uint8(i-count)
			l.offsets[0][to] = l.offsets[0][from] + x.strides[0]
			l.offsets[1][to] = l.offsets[1][from] + x.strides[1]
			l.offsets[2][to] = l.offsets[2][from] + x.strides[2]
		}
		count, axes = end, axes[1:]
	}
	l.count, l.outer = count, axes
	if len(axes) > len(l.counter) {
		l.counter = make([]int32, len(axes))
	}
}

// next turns the odometer, and reports false when it is back at zero.
func (l *loops) next() bool {
	for i := range l.outer {
		x, turns := &l.outer[i], 1
		if l.counter[i]++; l.counter[i] == x.size {
			l.counter[i], turns = 0, 1-int(x.size)
		}
		l.base[0] += turns * int(x.strides[0])
		l.base[1] += turns * int(x.strides[1])
		l.base[2] += turns * int(x.strides[2])
		if l.counter[i] != 0 {
			return true
		}
	}
	return false
}

// roles says which of a step's three tables is written, and which are read.
type roles struct{ x, y, z uint8 }

// A kernel adds y times z into x over the two inner tiers.
type kernel[T any] func(l *loops, r roles, x, y, z []T)

func addProducts(l *loops, r roles, x, y, z []float64) {
	ox, oy, oz := l.offsets[r.x][:l.count], l.offsets[r.y][:l.count], l.offsets[r.z][:l.count]
	mx, my, mz := l.moves[r.x], l.moves[r.y], l.moves[r.z]
	switch {
	case l.run == 1:
		for i, at := range ox {
			x[at] += float64(y[oy[i]] * z[oz[i]])
		}
	case mx && my && mz:
		vector.AddMul(x, y, z, ox, oy, oz, l.run)
	case mx && my:
		vector.AddScaled(x, y, z, ox, oy, oz, l.run)
	case mx && mz:
		vector.AddScaled(x, z, y, ox, oz, oy, l.run)
	case my && mz:
		vector.AddDot(x, y, z, ox, oy, oz, l.run)
	case mx:
		for i, at := range ox {
			product, run := float64(y[oy[i]]*z[oz[i]]), x[at:][:l.run]
			for k := range run {
				run[k] += product
			}
		}
	case my:
		addSumsTimesEntries(x, y, z, ox, oy, oz, l.run)
	default:
		addSumsTimesEntries(x, z, y, ox, oz, oy, l.run)
	}
}

func addSumsTimesEntries(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		sum := 0.0
		for _, p := range y[oy[i]:][:run] {
			sum += p
		}
		x[at] += float64(sum * z[oz[i]])
	}
}

// wideKernel gathers products with combine, which is a sum or a maximum.
func wideKernel(combine func(Wide, Wide) Wide) kernel[Wide] {
	return func(l *loops, r roles, x, y, z []Wide) {
		var move [3]int
		for i, moves := range l.moves {
			if moves {
				move[i] = 1
			}
		}
		for i := range l.count {
			x, y, z := x[l.offsets[r.x][i]:], y[l.offsets[r.y][i]:], z[l.offsets[r.z][i]:]
			for k := range l.run {
				if product := y[k*move[r.y]].times(z[k*move[r.z]]); product.mantissa > 0 {
					x[k*move[r.x]] = combine(x[k*move[r.x]], product)
				}
			}
		}
	}
}
