package plotgen

import (
	"slices"
	"strings"

	"github.com/dialogsim/dialogsim/scenario"
)

// liftCulpritAttributes rewrites "culprit.X" where X is not public. Giving a
// clue every suspect's X as a parent would make its table exponential, so the
// culprit's X is drawn once, as a fact of its own, and the guilty suspect's X
// copies it.
func (r *reader) liftCulpritAttributes() {
	lifted := map[*Kind]*Kind{}
	for _, k := range slices.Clone(r.plot.Kinds) {
		k.references(func(ref *reference, at scenario.Node) {
			x := ref.kind
			if ref.whose != culpritName || x.Known.Everyone || builtin(x.Name) != nil {
				return
			}
			if lifted[x] == nil {
				lifted[x] = r.lift(x, at)
			}
			*ref = reference{kind: lifted[x]}
		})
	}
}

func (r *reader) lift(x *Kind, at scenario.Node) *Kind {
	name := culpritName + "_" + x.Name
	if r.kinds[name] != nil {
		at.Fail(CodeBadRule, "\"culprit.%s\" needs the name %q, which a fact has already", x.Name, name)
	}
	own := &Kind{Name: name, States: x.States, Person: x.Person, Unspoken: true, Position: x.Position, at: x.at}
	own.Known.Culprit = x.Known.Subject
	own.rules = slices.Clone(x.rules)
	x.references(func(*reference, scenario.Node) {
		at.Fail(CodeBadRule, "\"culprit.%s\" needs %q to be known by everyone or to rest on no other fact; "+
			"declare a fact for the culprit's, and give %q the rule \"if: {guilty: yes}, same_as:\" that fact", x.Name, x.Name, x.Name)
		own.rules = nil
	})
	guilty := condition{reference: reference{kind: builtin(guiltyName)}, states: []state{{index: 0}}}
	x.rules = append(x.rules, rule{conditions: []condition{guilty}, verb: sameAs, other: reference{kind: own}, chance: 1, at: at})
	r.add(own)
	return own
}

// order puts parents before children, reports cycles, and marks the kinds that
// can be fixed when the cast is drawn.
func (r *reader) order() {
	var sorted, path []*Kind
	done, open := map[*Kind]bool{}, map[*Kind]bool{}
	var visit func(k *Kind, from scenario.Node)
	visit = func(k *Kind, from scenario.Node) {
		if done[k] || builtin(k.Name) != nil {
			return
		}
		if open[k] {
			reportCycle(append(path[slices.Index(path, k):], k), from)
			return
		}
		open[k], path = true, append(path, k)
		k.Fixed = k.Known.Everyone
		k.references(func(ref *reference, at scenario.Node) {
			if ref.whose == culpritName || ref.kind.Name == guiltyName {
				visit(r.kinds[culpritName], at)
			}
			visit(ref.kind, at)
			k.Fixed = k.Fixed && ref.kind.Fixed && ref.whose != culpritName
			if !ref.kind.Fixed && ref.whose == culpritName {
				at.Fail(CodeBadRule, "\"culprit.%s\" needs %q to rest only on facts that everyone knows", ref.kind.Name, ref.kind.Name)
			}
		})
		done[k], path, sorted = true, path[:len(path)-1], append(sorted, k)
	}
	for _, k := range r.plot.Kinds {
		visit(k, k.at)
	}
	culprit := r.kinds[culpritName]
	culprit.references(func(ref *reference, at scenario.Node) {
		if !ref.kind.Fixed {
			at.Fail(CodeBadRule, "the culprit can rest only on facts that everyone knows; make %q rest on \"guilty\" instead", ref.kind.Name)
		}
	})
	for _, k := range sorted {
		for _, c := range k.among {
			if !c.kind.Fixed {
				k.at.Get("among").Fail(CodeBadRule, "\"among\" can use only facts that everyone knows, and %q is not one", c.kind.Name)
			}
		}
	}
	r.plot.Kinds = slices.Insert(slices.DeleteFunc(sorted, func(k *Kind) bool { return k == culprit }), 0, culprit)
}

func reportCycle(cycle []*Kind, at scenario.Node) {
	names := make([]string, len(cycle))
	for i, k := range cycle {
		names[i] = k.Name
	}
	at.Fail(CodeCycle, "these facts rest on each other in a cycle: %s; remove one of the rules", strings.Join(names, " -> "))
}
