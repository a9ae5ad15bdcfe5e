package elim

import (
	"math"
	"slices"
)

// A plan is a problem's steps for one elimination order. Within it variables
// go by their place in that order. The tables that steps make are all laid out
// alike, the last variable to go changing fastest, so that they line up in
// long runs.
type plan struct {
	tables []table // the factors, then the constant 1, then what the steps make
	steps  []step
	roots  []int32 // tables with no variables, whose product is the total
	dims   []Dim   // of the tables, each from its last variable to its first
	axes   []axis  // of the steps

	place   []int32 // of each variable
	vars    []variable
	pending []int32

	cost     float64
	entries  int // in the tables that the steps make
	tooLarge *TooLarge
}

type variable struct {
	id      int32
	size    int32
	uses    int32   // tables that mention it and are still to be multiplied
	waiting int32   // the list of tables whose first variable it is
	source  int32   // the table to read its posterior from
	price   float32 // of reading it there
}

type table struct {
	from, to int32 // in dims
	size     int32 // entries
	span     int32 // from the first entry to the last, which is more in a slice of a factor
	next     int32 // in its variable's list
	tidy     bool  // laid out as steps lay tables out
	needed   bool  // its slope is wanted
}

const noTable = -1

func (p *plan) dimsOf(t int32) []Dim { return p.dims[p.tables[t].from:p.tables[t].to] }

// build plans for an order, or for the variables' own if that is nil.
func (p *plan) build(s *Solver, order []int) {
	p.start(s, order)
	one := int32(len(s.factors))
	for v := range p.vars {
		bucket := p.takeBucket(v)
		if len(bucket) == 0 {
			continue
		}
		product := bucket[0]
		if len(bucket) == 1 {
			product = p.contract(s, product, one)
		}
		for rest := bucket[1:]; len(rest) > 0 && p.tooLarge == nil; rest = rest[1:] {
			if len(rest) > 1 && p.tables[rest[len(rest)-1]].size >= largeTable {
				p.bringClosest(product, rest)
			}
			product = p.contract(s, p.tidied(s, product, rest[0]), p.tidied(s, rest[0], product))
		}
		if p.tooLarge != nil {
			p.cost = math.Inf(1)
			return
		}
		p.file(product)
	}
}

func (p *plan) start(s *Solver, order []int) {
	p.tables, p.steps, p.roots, p.axes = p.tables[:0], p.steps[:0], p.roots[:0], p.axes[:0]
	p.cost, p.entries, p.tooLarge = 0, 0, nil
	p.place, p.vars = resize(p.place, len(s.sizes)), resize(p.vars, len(s.sizes))
	for i := range p.vars {
		v := i
		if order != nil {
			v = order[i]
		}
		p.place[v], p.vars[i] = int32(i), variable{id: int32(v), size: int32(s.sizes[v]), waiting: noTable}
	}
	p.dims = resize(p.dims, len(s.dims))
	for id, f := range s.factors {
		dims := p.dims[f.from:f.to]
		for i, d := range s.dims[f.from:f.to] {
			d.Var = p.place[d.Var]
			for ; i > 0 && dims[i-1].Var < d.Var; i-- {
				dims[i] = dims[i-1]
			}
			dims[i] = d
		}
		t := table{from: f.from, to: f.to, size: 1, span: 1, tidy: true}
		for _, d := range dims {
			v := &p.vars[d.Var]
			v.uses++
			t.tidy = t.tidy && d.Stride == t.size
			t.size *= v.size
			t.span += (v.size - 1) * d.Stride
		}
		p.tables = append(p.tables, t)
		p.file(int32(id))
	}
	p.tables = append(p.tables, table{size: 1, span: 1, tidy: true})
}

func resize[T any](items []T, length int) []T { return slices.Grow(items[:0], length)[:length] }

// file puts a table in the bucket of its first variable.
func (p *plan) file(id int32) {
	t := &p.tables[id]
	if t.from == t.to {
		p.roots = append(p.roots, id)
		return
	}
	v := &p.vars[p.dims[t.to-1].Var]
	t.next, v.waiting = v.waiting, id
}

// takeBucket returns the tables that wait for v, the smallest first.
func (p *plan) takeBucket(v int) []int32 {
	bucket := p.pending[:0]
	for t := p.vars[v].waiting; t != noTable; t = p.tables[t].next {
		bucket = append(bucket, t)
	}
	p.pending = bucket
	if len(bucket) > 2 {
		slices.SortStableFunc(bucket, func(a, b int32) int { return int(p.tables[a].size - p.tables[b].size) })
	}
	return bucket
}

// Tables of this size repay some thought about how to multiply them.
const largeTable = 128

// bringClosest moves to the front the table, among the first few, whose
// product with t is smallest.
func (p *plan) bringClosest(t int32, rest []int32) {
	best, least := 0, math.Inf(1)
	for i, u := range rest[:min(len(rest), 4)] {
		if size := p.productSize(t, u); size < least {
			best, least = i, size
		}
	}
	closest := rest[best]
	copy(rest[1:], rest[:best])
	rest[0] = closest
}

func (p *plan) productSize(a, b int32) float64 {
	size, inA := float64(p.tables[a].size), p.dimsOf(a)
	for _, d := range p.dimsOf(b) {
		for len(inA) > 0 && inA[0].Var > d.Var {
			inA = inA[1:]
		}
		if len(inA) == 0 || inA[0].Var != d.Var {
			size *= float64(p.vars[d.Var].size)
		}
	}
	return size
}
