package plotgen

import (
	"slices"
	"sync"

	"github.com/dialogsim/dialogsim/bn"
	"github.com/dialogsim/dialogsim/scenario"
)

// The codes of the mistakes that are particular to a plot.
const (
	CodeCycle         scenario.Code = "cycle"
	CodeContradiction scenario.Code = "contradiction"
	CodeTableTooLarge scenario.Code = "table-too-large"
	CodeBadFact       scenario.Code = "bad-fact"
	CodeBadRule       scenario.Code = "bad-rule"
	CodeBadCast       scenario.Code = "bad-cast"
	CodeBadPin        scenario.Code = "bad-pin"
)

// Sections returns the names of the scenario sections that [Compile] reads.
func Sections() []string { return []string{"cast", "rooms", "facts", "pin", "limits"} }

// A Plot is a compiled scenario. It is safe for concurrent use, and must not
// be changed.
type Plot struct {
	Kinds []*Kind // parents before children, the culprit first
	Rooms []string

	casting     casting
	pins        []pin
	maxSuspects int
	maxTable    int

	mu    sync.Mutex
	trees map[int]*bn.Tree // by number of suspects: plans to reuse
}

// Compile reads a scenario's plot. Its mistakes are recorded in doc, and the
// error is doc's. The Plot is returned even then, as far as it could be read,
// so that other layers can check their own sections against it.
func Compile(doc *scenario.Document) (*Plot, error) {
	p := &Plot{trees: map[int]*bn.Tree{}}
	limits := doc.Section("limits")
	limits.Keys("suspects", "table")
	p.maxSuspects = limits.Get("suspects").Int(40, 2, MaxStates-1)
	p.maxTable = limits.Get("table").Int(1<<26, 1, 1<<30)
	p.Rooms = distinctNames(doc.Section("rooms"))
	p.casting.decode(doc.Section("cast"), p.maxSuspects)

	r := reader{plot: p, kinds: map[string]*Kind{}}
	r.facts(doc.Section("facts"))
	r.order()
	r.pins(doc.Section("pin"))
	return p, doc.Err()
}

// Suspects returns the number of suspects in a case unless another is asked
// for, and the most that can be asked for.
func (p *Plot) Suspects() (usual, most int) {
	return p.casting.usual, min(p.maxSuspects, len(p.casting.suspects))
}

// Kind returns the kind of fact with this name, or nil.
func (p *Plot) Kind(name string) *Kind {
	if i := slices.IndexFunc(p.Kinds, func(k *Kind) bool { return k.Name == name }); i >= 0 {
		return p.Kinds[i]
	}
	return nil
}

// tree compiles a network, reusing the plan of an earlier one of its shape.
func (p *Plot) tree(net *bn.Network, suspects int) (*bn.Tree, error) {
	p.mu.Lock()
	plan := p.trees[suspects]
	p.mu.Unlock()
	if plan != nil {
		// Rules that name a person change the shape along with the cast.
		if t, err := plan.WithTables(net); err == nil {
			return t, nil
		}
	}
	t, err := bn.Compile(net, bn.TreeOptions{Pivot: culpritName, MaxTable: p.maxTable})
	if err == nil && plan == nil {
		p.mu.Lock()
		p.trees[suspects] = t
		p.mu.Unlock()
	}
	return t, err
}

// distinctNames reads a list of names, and reports any that it holds twice.
func distinctNames(list scenario.Node) []string {
	var names []string
	for _, item := range list.Items() {
		name := item.Text("")
		if len(names) > MaxStates {
			list.Fail(CodeBadFact, "this list has more than %d names", MaxStates)
			return names[:MaxStates]
		}
		if slices.Contains(names, name) {
			item.Fail(CodeBadFact, "%q is in this list twice", name)
			continue
		}
		names = append(names, name)
	}
	return names
}
