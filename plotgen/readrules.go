package plotgen

import (
	"slices"
	"strings"

	"github.com/dialogsim/dialogsim/scenario"
)

// verbs returns the keys that say what a rule does, in the order of [verb].
func verbs() []string { return []string{"weights", "chances", "is", "not", "same_as", "differs_from"} }

// rules reads all that a declaration says about a fact's distribution.
func (r *reader) rules(k *Kind, n scenario.Node) {
	r.effects(k, n, nil)
	for i := range k.rules {
		k.rules[i].usual = k.rules[i].verb <= setChances
	}
	r.table(k, n)
	if among := n.Get("among"); among.Exists() && !k.Person {
		among.Fail(CodeBadRule, "\"among\" goes with \"states: suspects\"")
	} else {
		k.among = r.conditions(&Kind{Name: k.Name, Each: true}, among, false)
	}
	for _, item := range n.Get("rules").Items() {
		item.Keys(append(verbs(), "if", "unless", "chance")...)
		conditions := append(r.conditions(k, item.Get("if"), false), r.conditions(k, item.Get("unless"), true)...)
		if item.IsMap() && !r.effects(k, item, conditions) {
			item.Fail(CodeBadRule, "this rule does nothing; give it one of: %s", strings.Join(verbs(), ", "))
		}
	}
}

// effects adds a rule for each verb in n, and reports whether there was one.
func (r *reader) effects(k *Kind, n scenario.Node, conditions []condition) (found bool) {
	for v, key := range verbs() {
		arg := n.Get(key)
		if !arg.Exists() {
			continue
		}
		found = true
		next := rule{conditions: conditions, verb: verb(v), chance: chance(n.Get("chance"), 1), at: arg}
		switch next.verb {
		case setWeights, setChances:
			next.shares = r.shares(k, arg, next.verb)
		case is, isNot:
			next.states = r.stateList(k, k, arg)
		default:
			if next.other = r.reference(k, arg); !comparableTo(k, next.other.kind, arg) {
				continue
			}
		}
		k.rules = append(k.rules, next)
	}
	return found
}

func comparableTo(k, other *Kind, at scenario.Node) bool {
	if other == nil {
		return false
	}
	if k.Person && other.Person || slices.ContainsFunc(k.States, func(s string) bool { return slices.Contains(other.States, s) }) {
		return true
	}
	at.Fail(CodeBadRule, "%q and %q have no state in common, so they cannot be compared", k.Name, other.Name)
	return false
}

func (r *reader) shares(k *Kind, n scenario.Node, v verb) []share {
	var shares []share
	total := 0.0
	for _, e := range n.Entries() {
		s, ok := r.state(k, k, e.Key)
		var amount float64
		if v == setChances {
			amount = chance(e.Value, 0)
		} else {
			amount = e.Value.Number(1, 0, 1e12)
		}
		if total += amount; ok {
			shares = append(shares, share{s, amount})
		}
	}
	whole := !k.Person && len(shares) == len(k.States)
	switch {
	case v == setChances && (total > 1.02 || whole && total < 0.98):
		n.Fail(CodeContradiction, "these chances add up to %.4g, not 1; use \"weights\" for numbers that only compare states", total)
	case whole && total == 0:
		n.Fail(CodeContradiction, "every state of %q has weight 0", k.Name)
	}
	return shares
}

// table reads a full table, as one rule for each row.
func (r *reader) table(k *Kind, n scenario.Node) {
	if !n.Get("table").Exists() && !n.Get("given").Exists() {
		return
	}
	var given []reference
	want := 1
	for _, item := range n.Get("given").Items() {
		ref := r.reference(k, item)
		if ref.kind == nil {
			return
		}
		given, want = append(given, ref), min(want*len(ref.kind.States), 1<<24)
	}
	table := n.Require("table")
	rows := table.Items()
	if k.Person || want == 0 {
		table.Fail(CodeBadRule, "a table cannot run over people, whose number varies; use \"guilty\" or rules")
		return
	}
	if len(rows) != want {
		table.Fail(CodeBadRule, "this table has %d rows, and needs %d: one for each combination of \"given\", the last changing fastest", len(rows), want)
		return
	}
	for i, row := range rows {
		next := rule{verb: setWeights, usual: true, at: row, conditions: make([]condition, len(given))}
		for j := len(given) - 1; j >= 0; j-- {
			size := len(given[j].kind.States)
			next.conditions[j], i = condition{reference: given[j], states: []state{{index: i % size}}}, i/size
		}
		for s, cell := range row.Items() {
			next.shares = append(next.shares, share{state{index: s}, cell.Number(1, 0, 1e12)})
		}
		if len(next.shares) != len(k.States) {
			row.Fail(CodeBadRule, "this row has %d numbers, and needs one for each of the %d states of %q", len(next.shares), len(k.States), k.Name)
			continue
		}
		k.rules = append(k.rules, next)
	}
}

func (r *reader) conditions(k *Kind, n scenario.Node, negated bool) []condition {
	var conditions []condition
	for _, e := range n.Entries() {
		if ref := r.reference(k, e.Key); ref.kind != nil {
			conditions = append(conditions, condition{ref, r.stateList(k, ref.kind, e.Value), negated})
		}
	}
	return conditions
}

// reference reads FACT, culprit.FACT or NAME.FACT in a rule of k.
func (r *reader) reference(k *Kind, n scenario.Node) reference {
	var ref reference
	name := n.Text("")
	if dot := strings.LastIndex(name, "."); dot >= 0 {
		ref.whose, name = name[:dot], name[dot+1:]
	}
	if ref.kind = r.kinds[name]; ref.kind == nil {
		ref.kind = builtin(name)
	}
	switch {
	case ref.kind == nil:
		unknown(n, "fact", name, append([]string{guiltyName, genderName, whoName}, r.names...))
	case ref.whose != "" && ref.whose != culpritName && !r.plot.casting.require(ref.whose):
		unknown(n, "suspect", ref.whose, append(r.plot.casting.names(), culpritName))
	case ref.whose != "" && !ref.kind.Each:
		n.Fail(CodeBadRule, "%q is not about each suspect; write it without %q", name, ref.whose+".")
	case ref.whose == "" && ref.kind.Each && !k.Each:
		n.Fail(CodeBadRule, "%q differs for each suspect and %q does not; say whose, as in \"culprit.%s\"", name, k.Name, name)
	default:
		return ref
	}
	return reference{}
}

func (r *reader) stateList(k, of *Kind, n scenario.Node) []state {
	var states []state
	for _, item := range n.Items() {
		if s, ok := r.state(k, of, item); ok {
			states = append(states, s)
		}
	}
	return states
}

// state reads a state of one kind, in a rule of k.
func (r *reader) state(k, of *Kind, n scenario.Node) (state, bool) {
	if !of.Person {
		i := n.OneOf("state of "+of.Name, of.States)
		return state{index: i}, i >= 0
	}
	names := r.plot.casting.names()
	if of.Name != culpritName && of.Name != whoName {
		names = append(names, nobodyName)
	}
	if k.Each {
		names = append(names, selfName)
	}
	if i := n.OneOf("person", names); i >= 0 {
		return state{name: names[i]}, true
	}
	return state{}, false
}
