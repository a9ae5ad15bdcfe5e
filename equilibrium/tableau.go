package equilibrium

import (
	"math"
	"math/big"
)

// A tableau gives each basic variable, one to a row, as a linear function of
// the others, one to a column.
type tableau interface {
	at(row, column int) float64
	sign(row, column int) int
	// appendRows appends the rows whose entry in the column has the sign.
	appendRows(rows []int, column, sign int) []int
	// leastRatios keeps the rows where sign * [top] / |[bottom]| is least.
	leastRatios(rows []int, top, bottom, sign int) []int
	// pivot exchanges the row's variable with the column's, and returns the work done.
	pivot(row, column int) int
}

// noise is the size up to which an entry of a floatTableau counts as zero.
// The entries start at about 1.
const noise = 1e-11

type floatTableau struct {
	cells   []float64
	width   int
	nonzero []int
}

func (t *floatTableau) reset(rows, width int) {
	t.cells, t.width = zeroed(t.cells, rows*width), width
}

func (t *floatTableau) row(r int) []float64 { return t.cells[r*t.width : (r+1)*t.width] }

func (t *floatTableau) at(row, column int) float64 { return t.cells[row*t.width+column] }

func (t *floatTableau) sign(row, column int) int {
	switch v := t.at(row, column); {
	case v > noise:
		return 1
	case v < -noise:
		return -1
	}
	return 0
}

func (t *floatTableau) appendRows(rows []int, column, sign int) []int {
	for r, at := 0, column; at < len(t.cells); r, at = r+1, at+t.width {
		if float64(sign)*t.cells[at] > noise {
			rows = append(rows, r)
		}
	}
	return rows
}

func (t *floatTableau) leastRatios(rows []int, top, bottom, sign int) []int {
	ratio := func(r int) float64 { return float64(sign) * t.at(r, top) / math.Abs(t.at(r, bottom)) }
	least := math.Inf(1)
	for _, r := range rows {
		least = min(least, ratio(r))
	}
	bar := least + float64(noise*max(1, math.Abs(least)))
	kept := rows[:0]
	for _, r := range rows {
		if ratio(r) <= bar {
			kept = append(kept, r)
		}
	}
	return kept
}

// pivot touches only the rows and columns that change, which in a game of
// many types are few.
func (t *floatTableau) pivot(row, column int) int {
	source := t.row(row)
	scale := -1 / source[column]
	source[column] = -1
	t.nonzero = t.nonzero[:0]
	for c, v := range source {
		if v != 0 {
			source[c] = v * scale
			t.nonzero = append(t.nonzero, c)
		}
	}
	work := 4 * t.width
	for r := range len(t.cells) / t.width {
		target := t.row(r)
		weight := target[column]
		if weight == 0 || r == row {
			continue
		}
		target[column] = 0
		for _, c := range t.nonzero {
			target[c] += float64(weight * source[c])
		}
		work += len(t.nonzero)
	}
	return work
}

// exactCost is the work of one step of rational arithmetic on small numbers.
const exactCost = 200

type exactTableau struct{ rows [][]big.Rat }

func newExactTableau(from *floatTableau) *exactTableau {
	t := &exactTableau{make([][]big.Rat, len(from.cells)/from.width)}
	for r := range t.rows {
		t.rows[r] = make([]big.Rat, from.width)
		for c, v := range from.row(r) {
			t.rows[r][c].SetFloat64(v)
		}
	}
	return t
}

func (t *exactTableau) at(row, column int) float64 {
	v, _ := t.rows[row][column].Float64()
	return v
}

func (t *exactTableau) sign(row, column int) int { return t.rows[row][column].Sign() }

func (t *exactTableau) appendRows(rows []int, column, sign int) []int {
	for r := range t.rows {
		if t.sign(r, column) == sign {
			rows = append(rows, r)
		}
	}
	return rows
}

func (t *exactTableau) leastRatios(rows []int, top, bottom, sign int) []int {
	var least, ratio big.Rat
	kept := rows[:0]
	for _, r := range rows {
		ratio.Quo(&t.rows[r][top], ratio.Abs(&t.rows[r][bottom]))
		order := sign * ratio.Cmp(&least)
		if len(kept) == 0 || order < 0 {
			least.Set(&ratio)
			kept = append(kept[:0], r)
		} else if order == 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

func (t *exactTableau) pivot(row, column int) int {
	source := t.rows[row]
	var scale, weight, product big.Rat
	scale.Neg(scale.Inv(&source[column]))
	source[column].SetInt64(-1)
	for c := range source {
		source[c].Mul(&source[c], &scale)
	}
	work := exactCost * len(source)
	for r, target := range t.rows {
		if r == row || target[column].Sign() == 0 {
			continue
		}
		weight.Set(&target[column])
		target[column].SetInt64(0)
		for c := range source {
			if source[c].Sign() != 0 {
				target[c].Add(&target[c], product.Mul(&weight, &source[c]))
				work += exactCost * (1 + target[c].Denom().BitLen()/16)
			}
		}
	}
	return work
}
