package sentences

import (
	"cmp"
	"slices"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/plotgen"
)

const (
	maxGrounds = 5
	maxShown   = 3
	// leastGround is how much a reason must multiply the odds to be worth giving.
	leastGround = 1.15
)

// Grounds returns the reasons that weigh most with a mind against one suspect,
// the weightiest last. A fact's weight is how far the odds against him would
// fall had she seen and heard nothing of it.
func Grounds(mind *beliefs.Mind, accused int) []Ground {
	type weighed struct {
		Ground
		weight float64
	}
	var all []weighed
	model, own := mind.Model(), mind.Own()
	without := make([]float64, model.Suspects)
	for f := 1; f < len(model.Facts); f++ {
		ground, ok := groundOf(mind, f, accused)
		if !ok {
			continue
		}
		own.SupposeWithout(without, f)
		if weight := odds(own.Suspicion()[accused]) / odds(without[accused]); weight > leastGround {
			if about := model.About(f, ground.Claim.State); about != accused {
				ground.Clears = about
			}
			if ground.Clears != cast.Nobody && ground.Claim.Negated {
				continue // where someone was not is no alibi
			}
			all = append(all, weighed{ground, weight})
		}
	}
	slices.SortStableFunc(all, func(a, b weighed) int { return cmp.Compare(a.weight, b.weight) })
	var grounds []Ground
	for _, w := range all[max(0, len(all)-maxGrounds):] {
		grounds = append(grounds, w.Ground)
	}
	return grounds
}

func odds(p float64) float64 { return (p + 1e-9) / (1 - p + 1e-9) }

// groundOf picks the one thing to cite about a fact: the accused's own lie or
// silence, or else what she saw, or else the claim that she believes most.
func groundOf(mind *beliefs.Mind, f, accused int) (Ground, bool) {
	own, fact := mind.Own(), &mind.Model().Facts[f]
	g := Ground{Speaker: accused, Clears: cast.Nobody}
	if his := own.Stance(accused, f); his != nil {
		g.Claim, g.False = his.Claim, his.Says() && own.Chance(f, his.States) < 0.5
		if his.Retracted && !g.False {
			g.Claim, g.False = his.Former, true
		}
		if g.False || his.Basis == beliefs.Dodged {
			return g, true
		}
	}
	if known := own.Known(f); known.Len() == 1 && known != fact.Possible {
		g = Ground{Claim: claim(max(mind.Self(), 0), f, known.First()), Speaker: cast.Nobody, Clears: cast.Nobody}
		return g, !known.Within(fact.Kind.Nothing)
	}
	most := 0.5
	for s := range own.Stances(f) {
		p := own.Chance(f, s.States)
		if s.Origin != fact.Subject {
			p *= 1.01 // another's word is the better one to cite
		}
		if s.Says() && s.Origin != mind.Self() && !s.States.Within(fact.Kind.Nothing) && p > most {
			g.Claim, g.Speaker, most = s.Claim, s.Origin, p
		}
	}
	return g, most > 0.5 && f != plotgen.Culprit
}
