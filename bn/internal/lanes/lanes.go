// Package lanes holds the inner loops of a compiled tree. Its tables are rows
// of a fixed width, one lane for each state of the pivot, and a Map lines the
// rows of a clique up with those of a smaller table.
package lanes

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

// Mul sets each row of dst to that of a times its match in b. Dst may be a.
func Mul(dst, a, b []float64, inB Map, width int) {
	for i, at := range inB {
		d, x, y := dst[i*width:][:width], a[i*width:][:width], b[at:][:width]
		for k := range d {
			d[k] = x[k] * y[k]
		}
	}
}

// MulAdd adds each row of a, times its match in b, to its match in dst.
func MulAdd(dst []float64, inDst Map, a, b []float64, inB Map, width int) {
	for i, at := range inDst {
		d, x, y := dst[at:][:width], a[i*width:][:width], b[inB[i]:][:width]
		for k := range d {
			d[k] += float64(x[k] * y[k])
		}
	}
}

// Scale sets each row of dst to that of a times the one row by. Dst may be a.
func Scale(dst, a, by []float64) {
	for len(a) > 0 {
		d, x := dst[:len(by)], a[:len(by)]
		for k, y := range by {
			d[k] = x[k] * y
		}
		dst, a = dst[len(by):], a[len(by):]
	}
}
