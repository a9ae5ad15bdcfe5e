package sentences

import (
	"slices"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/plotgen"
)

// sureEnough is the probability from which a character will venture a guess.
const sureEnough = 0.75

// tellings adds all that the speaker could claim of a fact, whether he has been
// asked about it or not.
func (g *Generator) tellings(f int, asked bool) {
	fact := &g.model.Facts[f]
	before := len(g.out)
	if by, shown := g.speaker.shownBy[f]; shown {
		c := claim(by, f, g.own.Known(f).First())
		c.Via, c.Retold = by, 1
		g.offer(asked, c)
		return
	}
	if fact.Kind.Known.Company > 0 && fact.Subject != g.self && g.self < g.model.Suspects {
		g.company(f, asked)
	} else {
		g.firstHand(f, asked)
	}
	g.glimpses(f, asked)
	if g.own.Known(f).Len() > 1 {
		g.hearsay(f, asked)
	}
	if asked && len(g.out) == before {
		chances := g.own.Chances(f)
		if x := slices.Index(chances, slices.Max(chances)); chances[x] >= sureEnough && !fact.Kind.Nothing.Has(x) {
			g.offer(asked, withBasis(claim(g.self, f, x), beliefs.Guessed))
		}
	}
}

// firstHand adds the statements about a fact that the speaker knows in whole or
// in part. He can lie only about what he knows.
func (g *Generator) firstHand(f int, asked bool) {
	known, possible := g.own.Known(f), g.model.Facts[f].Possible
	if known == possible && known.Len() > 1 {
		return
	}
	g.statements = Statements(g.statements[:0], g.model.Blueprint, g.self, f)
	for _, c := range g.statements {
		truthful := known.Within(g.covers(c))
		switch {
		case c.Negated && !g.Unfiltered && !g.raised(c) && !(asked && g.model.About(f, c.State) == g.self && g.model.Facts[f].Kind.Person):
		case c.Negated && g.model.Facts[f].Kind.Place && !g.Unfiltered: // "not there" is no alibi
		case truthful || known.Len() == 1 && g.tempting(c, asked) && g.tenable(c):
			g.offer(asked, c)
			if !c.Negated {
				g.compounds(c, asked)
			}
		}
	}
}

// tempting reports whether a lie is worth weighing. Unasked, he lies only to
// hide what hurts, and then keeps to the story that he has told.
func (g *Generator) tempting(c beliefs.Claim, asked bool) bool {
	if asked || g.Unfiltered {
		return true
	}
	if s := g.own.Stance(g.self, c.Fact); s != nil && s.Says() {
		return s.States.Within(g.covers(c))
	}
	hurts := g.model.Hurts(g.self, c.Fact)
	return g.own.Known(c.Fact).Within(hurts) && g.covers(c)&hurts == 0
}

// compounds adds a claim together with others about the same person.
func (g *Generator) compounds(c beliefs.Claim, asked bool) {
	fact := &g.model.Facts[c.Fact]
	if fact.Kind.Place && fact.Subject == g.self {
		g.alibis(c, asked)
	}
	if fact.Kind.Combine == "" {
		return
	}
	var buffer [3]beliefs.Claim
	claims := append(buffer[:0], c)
	for _, k := range g.model.Plot.Kinds {
		if k == fact.Kind || k.Combine != fact.Kind.Combine || k.Each != fact.Kind.Each || len(claims) == len(buffer) {
			continue
		}
		f := g.model.Of(k, fact.Subject)
		if state, ok := g.story(f); ok && !k.Unspoken && !g.told(claim(g.self, f, state)) {
			claims = append(claims, claim(g.self, f, state))
		}
	}
	if len(claims) > 1 {
		g.offer(asked, claims...)
	}
}

// alibis adds his whereabouts with a companion, or with his reason for being there.
func (g *Generator) alibis(mine beliefs.Claim, asked bool) {
	fact := &g.model.Facts[mine.Fact]
	var buffer [3]beliefs.Claim
	party := append(buffer[:0], mine)
	for p := 0; p < g.model.Suspects && len(party) < len(buffer) && fact.Kind.Known.Company > 0; p++ {
		f := g.model.Of(fact.Kind, p)
		theirs, known := g.own.Stance(p, f), g.own.Known(f)
		// A liar may borrow the company of someone who says that she was there.
		borrowed := theirs != nil && theirs.States == plotgen.Only(mine.State) && known.Has(mine.State)
		if p != g.self && p != g.Listener && (known == plotgen.Only(mine.State) || borrowed) {
			party = append(party, claim(g.self, f, mine.State))
		}
	}
	if len(party) > 1 {
		g.offer(asked, party...)
	}
	for _, f := range fact.Parents {
		known := g.own.Known(f)
		if reason := claim(g.self, f, known.First()); g.model.Facts[f].Subject == g.self && known.Len() == 1 &&
			g.speakable(f) && !g.empty(reason) && !g.told(reason) && g.explains(reason, mine) {
			g.offer(asked, mine, reason)
		}
	}
}

// explains reports whether one claim makes another much likelier.
func (g *Generator) explains(reason, c beliefs.Claim) bool {
	var suspicion [plotgen.MaxStates]float64
	public := g.model.Public()
	both := [...]beliefs.Supposition{beliefs.Seeing(reason.Fact, g.covers(reason)), beliefs.Seeing(c.Fact, g.covers(c))}
	return public.Suppose(suspicion[:], both[:]) > 1.5*public.Chance(reason.Fact, g.covers(reason))*public.Chance(c.Fact, g.covers(c))
}

// company adds reports of another's whereabouts that rest on the speaker's own,
// and so are claims on both.
func (g *Generator) company(f int, asked bool) {
	fact := &g.model.Facts[f]
	mine := g.model.Of(fact.Kind, g.self)
	story, ok := g.story(mine)
	if !ok {
		return
	}
	rooms := plotgen.Only(story) | g.own.Known(mine)
	for ; rooms != 0; rooms &= rooms - 1 {
		room := rooms.First()
		here, there, absent := claim(g.self, mine, room), claim(g.self, f, room), denial(g.self, f, room)
		together := g.own.Known(f) == plotgen.Only(room)
		if together || room == story && fact.Possible.Has(room) && (asked || g.model.Cast.Tie(g.self, fact.Subject).Affection() > 0.5) {
			g.offer(asked, there, here)
		}
		if g.raised(absent) || g.givesTheLie(absent) {
			g.report(asked, absent, here)
		}
	}
	if known := g.own.Known(f); known.Len() == 1 && !g.own.Known(mine).Has(known.First()) {
		g.offer(asked, claim(g.self, f, known.First()))
	}
}

// givesTheLie reports whether a denial contradicts what its subject has said.
func (g *Generator) givesTheLie(c beliefs.Claim) bool {
	s := g.own.Stance(g.model.Facts[c.Fact].Subject, c.Fact)
	return s != nil && s.States == plotgen.Only(c.State)
}

// glimpses adds what he glimpsed, and the glimpses that he could invent against
// someone under discussion. Nobody glimpses the crime itself, so he cannot invent that.
func (g *Generator) glimpses(f int, asked bool) {
	fact := &g.model.Facts[f]
	var states plotgen.States
	if x, ok := g.own.Glimpse(f); ok && g.own.Known(f).Has(x) {
		states = plotgen.Only(x)
	}
	if fact.Kind.Known.Mistaken > 0 && !fact.Kind.Alibi && fact.Subject != g.self && g.self < g.model.Suspects && slices.Contains(g.Topic, f) {
		states |= g.model.Against(fact.Subject, f)
	}
	for ; states != 0; states &= states - 1 {
		g.offer(asked, withBasis(claim(g.self, f, states.First()), beliefs.Glimpsed))
	}
}

// hearsay adds the most telling thing that he has been told of a fact, with
// its source and without.
func (g *Generator) hearsay(f int, asked bool) {
	s := g.bestHeard(f)
	if s == nil || !asked && g.self >= g.model.Suspects && g.Breadth == 0 { // a detective does not gossip
		return
	}
	g.offer(asked, retelling(s))
	if !s.Rumour && s.Origin != g.Listener {
		c := retelling(s)
		c.Origin, c.Via, c.Rumour = g.self, cast.Nobody, true
		g.offer(asked, c)
	}
}

// bestHeard returns the stance on a fact that he believes most, among those that
// did not come from the listener, or nil if he believes none.
func (g *Generator) bestHeard(f int) (best *beliefs.Stance) {
	most := 0.5
	for s := range g.own.Stances(f) {
		if s.Basis >= beliefs.Guessed || s.Origin == g.self || s.Origin == g.Listener || s.Teller == g.Listener {
			continue
		}
		if p := g.own.Chance(f, s.States); p > most && (best == nil || !s.Negated || best.Negated) {
			best, most = s, p
		}
	}
	return best
}

// offer adds claims as an answer or, if they are in place, as news.
func (g *Generator) offer(asked bool, claims ...beliefs.Claim) {
	if asked || g.inPlace(claims[0]) {
		act, about := g.label(claims[0], asked)
		g.say(act, about, claims...)
	}
}

// report is offer for a denial that needs no raising.
func (g *Generator) report(asked bool, claims ...beliefs.Claim) {
	if asked || !g.plainlyKnown(claims[0]) && !g.told(claims[0]) {
		act, about := g.label(claims[0], asked)
		g.say(act, about, claims...)
	}
}
