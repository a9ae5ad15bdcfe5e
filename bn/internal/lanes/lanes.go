// Package lanes holds the arithmetic of a compiled tree. Its tables are rows
// of a fixed width, one lane for each state of the pivot, and a Map lines the
// rows of a clique up with those of a smaller table.
package lanes

import "github.com/dialogsim/dialogsim/bn/internal/vector"

// A Map gives, for each row of a clique, where the matching row of another
// table starts.
type Map []int32

// NewMap returns the map from a clique whose axes have the given sizes, the
// last fastest, to a table in which those axes have the given strides.
func NewMap(sizes, strides []int) Map {
	rows := 1
	for _, size := range sizes {
		rows *= size
	}
	m := make(Map, rows)
	done := 1
	for axis := len(sizes) - 1; axis >= 0; axis-- {
		for i := done; i < done*sizes[axis]; i++ {
			m[i] = m[i-done] + int32(strides[axis])
		}
		done *= sizes[axis]
	}
	return m
}

// Rows does arithmetic on tables of one width.
type Rows struct {
	width  int
	each   Map // a clique's own rows
	origin Map // zeros
}

// NewRows returns the arithmetic for tables of up to most rows.
func NewRows(width, most int) Rows {
	return Rows{width, NewMap([]int{max(most, 1)}, []int{width}), make(Map, max(most, 1))}
}

// Origin returns the map from a clique of this many rows to a single row.
func (r *Rows) Origin(rows int) Map { return r.origin[:rows] }

// Mul sets each row of dst to that of a times its match in b. Dst may be a.
func (r *Rows) Mul(dst, a, b []float64, inB Map) {
	each, length := r.each[:len(inB)], len(inB)*r.width
	vector.Mul(dst[:length], a[:length], b, each, each, inB, r.width)
}

// MulAdd adds each row of a, times its match in b, to its match in dst.
func (r *Rows) MulAdd(dst []float64, inDst Map, a, b []float64, inB Map) {
	rows := len(inDst)
	vector.AddMul(dst, a[:rows*r.width], b, inDst, r.each[:rows], inB[:rows], r.width)
}

// Spread sets the first rows of dst to those of a times one row.
func (r *Rows) Spread(dst, a, row []float64, rows int) {
	for rows > 0 {
		n := min(rows, len(r.each))
		length := n * r.width
		vector.Mul(dst[:length], a[:length], row[:r.width], r.each[:n], r.each, r.origin, r.width)
		dst, a, rows = dst[length:], a[length:], rows-n
	}
}

// Scale sets dst to a times b, entry by entry. Dst may be a.
func (r *Rows) Scale(dst, a, b []float64) {
	start := r.origin[:1]
	vector.Mul(dst[:len(b)], a[:len(b)], b, start, start, start, len(b))
}
