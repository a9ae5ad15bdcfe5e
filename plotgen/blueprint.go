package plotgen

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dialogsim/dialogsim/bn"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/internal/random"
)

// Culprit is the index of the fact that names the culprit. Its states are the
// suspects.
const Culprit = 0

// ErrSuspects reports a number of suspects that the scenario cannot supply.
var ErrSuspects = errors.New("wrong number of suspects")

// A Blueprint is all that is public about a case: the cast, the facts, and the
// network in which every mind reasons. It must not be changed.
type Blueprint struct {
	Plot     *Plot
	Cast     cast.Cast // the suspects come first
	Suspects int
	Facts    []Fact      // parents before children
	Network  *bn.Network // its variables are the facts, in order
	Tree     *bn.Tree    // Network, with the culprit as its pivot

	first  map[*Kind]int // the first fact of each kind
	index  map[string]int
	fixed  []int // the state of each fixed fact
	pinned []States
	tables [][]float64
}

// Draw draws a cast and fixes what everyone can see. With suspects 0 it takes
// the scenario's usual number.
func (p *Plot) Draw(seed uint64, suspects int) (*Blueprint, error) {
	usual, most := p.Suspects()
	if suspects == 0 {
		suspects = usual
	}
	if least := max(2, p.casting.required()); suspects < least || suspects > most {
		err := fmt.Errorf("%w: %d were asked for, and this scenario allows %d to %d", ErrSuspects, suspects, least, most)
		if suspects > p.maxSuspects {
			err = tooLarge{fmt.Errorf("%w; the limit is limits.suspects", err)}
		}
		return nil, err
	}
	rng := random.New(seed, "cast")
	b, err := p.layOut(p.casting.draw(rng, suspects))
	if err != nil {
		return nil, err
	}
	return b, b.build(func(f int, row []float64) (int, error) {
		if s := rng.Pick(restrict(row, b.pinned[f])); s >= 0 {
			return s, nil
		}
		return 0, b.pinProblem(f)
	})
}

// Restore rebuilds the blueprint of a stored case from its cast and its truth,
// which gives a state for every fact by name.
func (p *Plot) Restore(people cast.Cast, truth map[string]string) (*Case, error) {
	b, err := p.layOut(people)
	if err != nil {
		return nil, err
	}
	c := &Case{Blueprint: b, Truth: make([]int, len(b.Facts))}
	for f := range b.Facts {
		fact := &b.Facts[f]
		if c.Truth[f] = slices.Index(fact.States, truth[fact.Name]); c.Truth[f] < 0 {
			return nil, fmt.Errorf("the stored truth gives the fact %q the state %q, which it does not have", fact.Name, truth[fact.Name])
		}
	}
	if err := b.build(func(f int, _ []float64) (int, error) { return c.Truth[f], nil }); err != nil {
		return nil, err
	}
	for f := range b.Facts {
		if b.row(f, c.Truth)[c.Truth[f]] == 0 {
			return nil, fmt.Errorf("the scenario's rules do not allow the stored truth, where %q is %q", b.Facts[f].Name, truth[b.Facts[f].Name])
		}
	}
	return c, nil
}

// Fact returns the index of the fact with this name, or -1.
func (b *Blueprint) Fact(name string) int {
	if f, ok := b.index[name]; ok {
		return f
	}
	return -1
}

// Of returns the fact of one kind about one suspect. The suspect is ignored if
// the kind is not repeated.
func (b *Blueprint) Of(k *Kind, suspect int) int {
	if k.Each {
		return b.first[k] + suspect
	}
	return b.first[k]
}

// layOut lists the facts for a cast.
func (p *Plot) layOut(people cast.Cast) (*Blueprint, error) {
	b := &Blueprint{Plot: p, Cast: people, first: make(map[*Kind]int, len(p.Kinds))}
	for b.Suspects < len(people) && people[b.Suspects].Role == cast.Suspect {
		b.Suspects++
	}
	if b.Suspects < 2 || b.Suspects >= MaxStates {
		return nil, fmt.Errorf("%w: the cast has %d", ErrSuspects, b.Suspects)
	}
	named := append(people[:b.Suspects].Names(), nobodyName)
	b.Facts = make([]Fact, 0, len(p.Kinds)*b.Suspects)
	for _, k := range p.Kinds {
		b.first[k] = len(b.Facts)
		fact := Fact{Name: k.Name, Kind: k, Subject: cast.Nobody, States: k.States}
		if k.Name == culpritName {
			fact.States = named[:b.Suspects]
		} else if k.Person {
			fact.States = named
		}
		if !k.Each {
			b.Facts = append(b.Facts, fact)
			continue
		}
		for s := range b.Suspects {
			fact.Name, fact.Subject = k.Name+"_"+named[s], s
			b.Facts = append(b.Facts, fact)
		}
	}
	b.index = make(map[string]int, len(b.Facts))
	for f := range b.Facts {
		fact := &b.Facts[f]
		if _, taken := b.index[fact.Name]; taken {
			return nil, problem(fact.Kind.Position, CodeBadFact, "two facts would both be called %q; rename one", fact.Name)
		}
		b.index[fact.Name] = f
	}
	b.resolvePins()
	return b, nil
}

// build fixes the public facts through choose, and compiles the rest.
func (b *Blueprint) build(choose func(f int, row []float64) (int, error)) error {
	b.fixed, b.tables = make([]int, len(b.Facts)), make([][]float64, len(b.Facts))
	t := tabulator{Blueprint: b}
	for _, fixed := range []bool{true, false} {
		for f := range b.Facts {
			if b.Facts[f].Kind.Fixed != fixed {
				continue
			}
			err := t.tabulate(f)
			if fixed && err == nil {
				err = t.fix(f, choose)
			}
			if err != nil {
				return err
			}
		}
	}
	if err := b.compile(); err != nil {
		return err
	}
	if err := t.checkClashes(); err != nil {
		return err
	}
	b.link()
	return b.markPossible()
}

func (b *Blueprint) compile() (err error) {
	vars := make([]bn.Variable, len(b.Facts))
	for f := range b.Facts {
		fact := &b.Facts[f]
		vars[f] = bn.Variable{Name: fact.Name, States: fact.States, Parents: fact.Parents, Table: b.tables[f]}
	}
	if b.Network, err = bn.New(vars); err != nil {
		return err
	}
	if b.Tree, err = b.Plot.tree(b.Network, b.Suspects); err != nil {
		return tooLarge{problem(b.Facts[Culprit].Kind.Position, CodeTableTooLarge, "the facts are too entangled to reason about: %v", err)}
	}
	return nil
}

// link fills in each fact's children and part.
func (b *Blueprint) link() {
	root := func(f int) int {
		for b.Facts[f].Part != f {
			f = b.Facts[f].Part
		}
		return f
	}
	for f := range b.Facts {
		b.Facts[f].Part = f
		for _, p := range b.Facts[f].Parents {
			b.Facts[p].Children = append(b.Facts[p].Children, f)
			if p != Culprit {
				x, y := root(f), root(p)
				b.Facts[max(x, y)].Part = min(x, y)
			}
		}
	}
	for f := range b.Facts {
		b.Facts[f].Part = root(f)
	}
}

func (b *Blueprint) markPossible() error {
	prior, joint := b.Tree.NewState(), make([]float64, MaxStates*b.Suspects)
	for f := range b.Facts {
		fact := &b.Facts[f]
		vars, width := []int{f}, b.Suspects
		if f == Culprit {
			vars, width = nil, 1
		}
		table := joint[:len(fact.States)*width]
		if err := prior.Joint(table, vars...); err != nil {
			return err
		}
		for i, p := range table {
			if p > 0 {
				fact.Possible |= Only(i / width)
			}
		}
	}
	return nil
}

// row returns a fact's distribution, given its parents' states in truth.
func (b *Blueprint) row(f int, truth []int) []float64 {
	at, size := 0, len(b.Facts[f].States)
	for _, p := range b.Facts[f].Parents {
		at = at*len(b.Facts[p].States) + truth[p]
	}
	return b.tables[f][at*size:][:size]
}

// restrict returns a row with zeros outside a set of states.
func restrict(row []float64, to States) []float64 {
	if All(len(row)).Within(to) {
		return row
	}
	kept := make([]float64, len(row))
	for s, p := range row {
		if to.Has(s) {
			kept[s] = p
		}
	}
	return kept
}
