package quest

import (
	"math"
	"slices"
)

// A join binds one role. Its way proposes candidates, and its checks are the links
// that have all their roles once this one is bound.
type join struct {
	role   int
	way    way
	via    *link
	checks []*link
}

// A way is how the candidates for a role are found.
type way uint8

const (
	fromIndex  way = iota // everyone who fits the role alone
	alongTies             // of the link's first role
	backToKin             // of its second, since kinship holds both ways
	toThings              // that someone owns or holds
	toKeeper              // of a thing
	toDoer                // in whom a believer believes
	toSubjects            // of all that she remembers
)

// planJoins orders the roles so that the search is cheapest. It tries each role
// first, and after that always takes the role with the fewest candidates.
func (f *fragment) planJoins() {
	least := math.Inf(1)
	for first := range f.roles {
		if joins, cost := f.joinsFrom(first); cost < least {
			f.joins, least = joins, cost
		}
	}
}

func (f *fragment) joinsFrom(first int) (joins []join, cost float64) {
	bound, rows := make([]bool, len(f.roles)), 1.0
	for range f.roles {
		best, bestWork, bestYield := join{}, 0.0, math.Inf(1)
		for role := range f.roles {
			if bound[role] || len(joins) == 0 && role != first {
				continue
			}
			for _, j := range f.waysTo(role, bound) {
				if work, yield := f.estimate(j); work/100+yield < bestWork/100+bestYield {
					best, bestWork, bestYield = j, work, yield
				}
			}
		}
		bound[best.role] = true
		best.checks = f.closedBy(best, bound)
		joins, cost, rows = append(joins, best), cost+float64(rows*bestWork), float64(rows*bestYield)
		for range best.checks {
			rows /= 3
		}
	}
	return joins, cost
}

func (f *fragment) waysTo(role int, bound []bool) []join {
	ways := []join{{role: role}}
	for i := range f.links {
		l := &f.links[i]
		forward, back, keeps := l.to == role && bound[l.from], l.from == role && bound[l.to], l.kind == owns || l.kind == holds
		for w, open := range [...]bool{
			alongTies:  l.kind == tied && forward,
			backToKin:  l.kind == tied && back && len(l.kin) > 0 && !slices.Contains(l.kin, ""),
			toThings:   keeps && forward,
			toKeeper:   keeps && back,
			toDoer:     l.by == role && bound[l.from] && bound[l.to],
			toSubjects: l.kind >= believesDeed && forward,
		} {
			if open {
				ways = append(ways, join{role: role, way: way(w), via: l})
			}
		}
	}
	return ways
}

// estimate guesses how many candidates a join looks at and how many it keeps, in a
// world of a thousand people. A poor guess costs only time.
func (f *fragment) estimate(j join) (work, yield float64) {
	r := &f.roles[j.role]
	share := 1.0
	for range len(r.traits) + min(1, len(r.tags)) {
		share /= 3
	}
	all := [...]float64{person: 1000, thing: 100, place: 30}[r.sort]
	work = [...]float64{fromIndex: all * share, alongTies: 10, backToKin: 10, toThings: 1, toKeeper: 1, toDoer: 3, toSubjects: 200}[j.way]
	yield = [...]float64{fromIndex: all, alongTies: 2, backToKin: 2, toThings: 0.3, toKeeper: 0.5, toDoer: 0.1, toSubjects: 1}[j.way]
	if r.dead {
		share /= 50
	}
	for range len(r.wants) + len(r.needs) + len(r.resources) {
		share /= 3
	}
	return work, float64(yield * share)
}

// closedBy returns the links that a join must check, with beliefs, the dearest, last.
func (f *fragment) closedBy(j join, bound []bool) []*link {
	var checks []*link
	for i := range f.links {
		l := &f.links[i]
		if (l.from == j.role || l.to == j.role || l.by == j.role) && bound[l.from] && bound[l.to] && (l.by == unbound || bound[l.by]) &&
			(l != j.via || j.way != alongTies) {
			checks = append(checks, l)
		}
	}
	slices.SortStableFunc(checks, func(a, b *link) int { return int(a.kind) - int(b.kind) })
	return checks
}
