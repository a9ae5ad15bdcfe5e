package sentences

import (
	"slices"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/plotgen"
)

// A question is not put if the chance of her knowing, or of any answer but the
// likeliest, is a long shot.
const longShot = 0.16

// question adds the question about a fact, if there is one to put.
func (g *Generator) question(f int) {
	if q, ok := g.askable(f); ok {
		g.add(Sentence{Act: Ask, About: cast.Nobody, Question: q})
	}
}

// askable returns the question that the speaker would put about a fact. He does
// not ask what he knows, what she cannot know, or what she has told him.
func (g *Generator) askable(f int) (Question, bool) {
	fact := &g.model.Facts[f]
	q := Question{Wants: Which, Fact: f}
	if f == plotgen.Culprit || fact.Subject == g.self || g.own.Known(f).Len() == 1 || !g.speakable(f) {
		return q, false
	}
	least := longShot
	if g.Breadth > 0 {
		least = 0.01 // a person may try what she likes
	} else if fact.Kind.Place || fact.Kind.Person && !slices.Contains(g.relevant, f) {
		least = 3 * longShot // anyone might have met anyone, or be anyone's heir, and seldom is
	}
	if !fact.Kind.Place && !fact.Kind.Person && !g.Unfiltered && g.mayAnswer(q) < least {
		return q, false // most facts leave here, before any inference
	}
	if fact.Subject != g.Listener && g.own.Evident(f).Len() == 1 {
		return q, false
	}
	if fact.Kind.Place && fact.Subject != g.Listener {
		if s := g.own.Stance(fact.Subject, f); s != nil && s.States.Len() == 1 {
			q.Wants, q.State = Whether, s.States.First()
		}
	}
	if s := g.own.Stance(g.Listener, f); s != nil && (s.Says() || q.Wants == Which) || g.hers.Known(f).Len() == 1 {
		return q, false
	}
	idle := 1-slices.Max(g.own.Chances(f)) < longShot && !slices.Contains(g.relevant, f) && !fact.Kind.Alibi
	return q, g.Unfiltered || !idle && g.mayAnswer(q) >= least
}

// mayAnswer is a rough chance that the listener can answer a question.
func (g *Generator) mayAnswer(q Question) float64 {
	fact := &g.model.Facts[q.Fact]
	k := g.model.Knows(g.Listener, q.Fact, -1, false)
	switch {
	case g.Listener >= g.model.Suspects || k == 1:
	case fact.Kind.Person:
		k += float64((1 - k) * fact.Kind.Known.Named * g.own.Chances(q.Fact)[g.Listener])
	case fact.Kind.Known.Company > 0:
		theirs, hers, met := g.own.Chances(q.Fact), g.own.Chances(g.model.Of(fact.Kind, g.Listener)), 0.0
		for room, p := range theirs {
			met += float64(p * hers[room])
		}
		if q.Wants == Whether {
			met = max(met, hers[q.State])
		}
		k += float64((1 - k) * fact.Kind.Known.Company * met)
	}
	return k
}

// promise is a quick guess at what asking about a fact would teach. The turn's
// game gives the real figure.
func (g *Generator) promise(f int) float64 {
	q, ok := g.askable(f)
	if !ok || g.speaker.put[question{q, g.Listener, -1, cast.Nobody, Ask}] {
		return 0
	}
	fact := &g.model.Facts[f]
	doubt := 1 - slices.Max(g.own.Chances(f))
	return g.mayAnswer(q) * (g.own.Tells(f) + float64(0.05*fact.Kind.Interest*doubt))
}

func (g *Generator) breadth() int {
	if g.Breadth > 0 {
		return g.Breadth
	}
	return usualBreadth
}

// worthAsking returns the facts off the topic that promise most.
func (g *Generator) worthAsking() []int {
	g.ranked.start(g.breadth())
	for f := range g.model.Facts {
		if !g.model.Facts[f].Kind.Fixed && !slices.Contains(g.relevant, f) {
			g.ranked.add(f, g.promise(f))
		}
	}
	return g.ranked.facts
}

// mostTelling returns those of some facts that bear most on who did it.
func (g *Generator) mostTelling(facts []int) []int {
	g.ranked.start(g.breadth())
	for _, f := range facts {
		if g.speakable(f) {
			g.ranked.add(f, g.hers.Tells(f))
		}
	}
	return g.ranked.facts
}

// worthTelling returns the facts off the topic on which the speaker has most
// news for this listener.
func (g *Generator) worthTelling() []int {
	g.ranked.start(g.breadth())
	for f := range g.model.Facts {
		if f == plotgen.Culprit || g.model.Facts[f].Kind.Fixed || !g.speakable(f) || slices.Contains(g.relevant, f) {
			continue
		}
		if c, ok := g.news(f); ok {
			surprise := 1 - g.hers.Chance(f, g.covers(c))
			g.ranked.add(f, surprise*(g.hers.Tells(f)+float64(0.1*g.model.Facts[f].Kind.Interest)))
		}
	}
	return g.ranked.facts
}

// news returns the claim that the speaker would most likely make of a fact, if
// it would be in place. What hurts him is no news to volunteer, except that he
// may have an alibi to give.
func (g *Generator) news(f int) (beliefs.Claim, bool) {
	fact := &g.model.Facts[f]
	state, ok := g.story(f)
	if !ok {
		state, ok = g.own.Glimpse(f)
	}
	c := claim(g.self, f, state)
	if !ok && fact.Kind.Alibi && g.self < g.model.Suspects {
		room, _ := g.story(g.model.Of(fact.Kind, g.self))
		if absent := denial(g.self, f, room); g.givesTheLie(absent) {
			return absent, !g.plainlyKnown(absent) && !g.told(absent)
		}
	}
	if !ok {
		s := g.bestHeard(f)
		if s == nil {
			return c, false
		}
		c = retelling(s)
	}
	hurts := g.model.Hurts(g.self, f).Has(c.State) && !(fact.Kind.Alibi && fact.Subject == g.self)
	return c, g.Unfiltered || !hurts && g.inPlace(c)
}

// Prospect guesses how much a speaker could learn from her best question to a
// listener, without solving a game. It guides whom to seek out.
func (g *Generator) Prospect(sp *Speaker, listener int) float64 {
	g.Situation, g.speaker, g.model, g.self = &Situation{Listener: listener}, sp, sp.Model(), sp.Self()
	g.own, g.hers = sp.Own(), sp.Model().Public()
	g.out, g.claims, g.exhibits, g.relevant = g.out[:0], g.claims[:0], g.exhibits[:0], g.relevant[:0]
	best := 0.0
	for f := range g.model.Facts {
		if !g.model.Facts[f].Kind.Fixed {
			best = max(best, g.promise(f))
		}
	}
	g.pressure()
	for i := range g.out {
		best = max(best, float64(g.own.Tells(g.out[i].Question.Fact)/2)+0.02)
	}
	return best
}

// A ranking keeps the few facts with the highest positive scores.
type ranking struct {
	facts  []int
	scores []float64
	size   int
}

func (r *ranking) start(size int) { r.facts, r.scores, r.size = r.facts[:0], r.scores[:0], size }

func (r *ranking) add(f int, score float64) {
	const tie = 1e-9
	at := len(r.facts)
	for at > 0 && score > r.scores[at-1]+tie {
		at--
	}
	if score > tie && at < r.size {
		r.facts, r.scores = slices.Insert(r.facts, at, f), slices.Insert(r.scores, at, score)
		n := min(len(r.facts), r.size)
		r.facts, r.scores = r.facts[:n], r.scores[:n]
	}
}
