package inquiry

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/internal/random"
	"github.com/dialogsim/dialogsim/plotgen"
)

// ErrUnfair reports a scenario that gave no fair case.
var ErrUnfair = errors.New("no fair case was found")

// A Difficulty says how far the physical clues go without any testimony.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"   // the clues alone make the culprit likelier than not
	Normal Difficulty = "normal" // they do not
	Hard   Difficulty = "hard"   // they point at someone else twice as strongly
)

// Difficulties returns the names of the difficulties.
func Difficulties() []string { return []string{string(Easy), string(Normal), string(Hard)} }

func (d Difficulty) suits(onClues []float64, culprit int) bool {
	switch d {
	case Easy:
		return onClues[culprit] > 0.5
	case Hard:
		return slices.Max(onClues) > 2*onClues[culprit]
	}
	return onClues[culprit] <= 0.5
}

// A Certificate shows that a case can be solved, and does not solve itself.
type Certificate struct {
	Opening float64 // the highest suspicion of anyone on the opening facts
	Ideal   float64 // the ideal detective's suspicion of the culprit
}

// Certifies reports whether a certificate meets the rules.
func (r *Rules) Certifies(c Certificate) bool {
	return c.Ideal >= r.Certificate && c.Opening <= r.Opening+1e-9
}

const (
	// recast is how many cases are tried with one cast.
	recast = 500
	// choosy is how many fair cases may be passed over for one that also has the
	// wanted difficulty, mistakes and red herrings.
	choosy = 60
)

// findCase draws cases until one is fair and, if that comes soon enough, also as
// the writer wants it.
func (s *Scenario) findCase(ctx context.Context, o Options) (*plotgen.Case, error) {
	var judge judge
	var blueprint *plotgen.Blueprint
	var fallback *plotgen.Case
	var err error
	best, passed := Certificate{Opening: 1}, 0
	for attempt := 0; attempt < s.Rules.Attempts && passed < choosy; attempt++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		seed := random.Mix(o.Seed) + uint64(attempt)
		if attempt%recast == 0 {
			if blueprint, err = s.Plot.Draw(seed, o.Suspects); err != nil {
				return nil, err
			}
		}
		c, err := blueprint.Sample(seed)
		if err != nil || !s.Rules.Fair || c.Cast.First(cast.Detective) == cast.Nobody {
			return c, err
		}
		if err := judge.take(c, s.Hearsay); err != nil {
			return nil, err
		}
		best = Certificate{min(best.Opening, judge.Opening), max(best.Ideal, judge.Ideal)}
		if !s.Rules.Certifies(judge.Certificate) {
			continue
		}
		if o.Difficulty.suits(judge.onClues, c.Truth[plotgen.Culprit]) && judge.colourful(c, &s.Rules) {
			return c, nil
		}
		if passed++; fallback == nil || o.Difficulty.suits(judge.onClues, c.Truth[plotgen.Culprit]) {
			fallback = c
		}
	}
	if fallback == nil {
		return nil, fmt.Errorf("%w in %d attempts: at best the clues put %.2f on the culprit (%.2f is needed) and the opening facts %.2f on someone (%.2f is allowed); "+
			"add clues, or set inquiry.fair to no", ErrUnfair, s.Rules.Attempts, best.Ideal, s.Rules.Certificate, best.Opening, s.Rules.Opening)
	}
	return fallback, nil
}

// A judge certifies cases, reusing one model while they share their public facts.
type judge struct {
	Certificate
	model   *beliefs.Model
	ideal   *beliefs.Mind
	onClues []float64
}

// Certify returns a case's certificate, and the mind of its ideal detective. She
// finds every physical clue and hears truly where the innocent saw others, but
// takes nobody's word about themselves.
func (s *Scenario) Certify(c *plotgen.Case) (Certificate, *beliefs.Mind, error) {
	var j judge
	err := j.take(c, s.Hearsay)
	return j.Certificate, j.ideal, err
}

func (j *judge) take(c *plotgen.Case, hearsay beliefs.Settings) (err error) {
	if public := c.Public(); j.model == nil || j.model.Blueprint != c.Blueprint || len(public) > 0 {
		if j.model, err = beliefs.NewModel(c.Blueprint, public, hearsay); err != nil {
			return err
		}
	}
	culprit := c.Truth[plotgen.Culprit]
	j.Opening, j.ideal = slices.Max(j.model.Public().Suspicion()), j.model.NewMind(cast.Nobody)
	if err := j.ideal.Observe(findable(c)...); err != nil {
		return err
	}
	j.onClues = append(j.onClues[:0], j.ideal.Own().Suspicion()...)
	var sightings []plotgen.Observation
	for witness := range c.Suspects {
		for _, o := range c.Seen[witness] {
			fact := &c.Facts[o.Fact]
			if witness != culprit && fact.Kind.Place && fact.Subject != witness && o.States == plotgen.Only(c.Truth[o.Fact]) {
				sightings = append(sightings, plotgen.Observation{Fact: o.Fact, States: o.States})
			}
		}
	}
	err = j.ideal.Observe(sightings...)
	j.Ideal = j.ideal.Own().Suspicion()[culprit]
	return err
}

// findable returns what a search of every room would show.
func findable(c *plotgen.Case) []plotgen.Observation {
	var all []plotgen.Observation
	for _, room := range c.Plot.Rooms {
		all = append(all, c.Search(room)...)
	}
	return all
}

// colourful reports whether a case has its honest mistakes and red herrings.
func (j *judge) colourful(c *plotgen.Case, r *Rules) bool {
	mistakes, herrings := 0, 0
	for p := range c.Suspects {
		for _, o := range c.Seen[p] {
			if !o.States.Has(c.Truth[o.Fact]) {
				mistakes++
			}
		}
		for f := range c.Facts {
			if fact := &c.Facts[f]; p != c.Truth[plotgen.Culprit] && fact.Kind.Clue != nil && fact.Subject == p &&
				!fact.Kind.Nothing.Has(c.Truth[f]) && j.model.Against(p, f).Has(c.Truth[f]) {
				herrings++
				break
			}
		}
	}
	return mistakes >= r.Mistakes && herrings >= min(r.Herrings, c.Suspects-1) && !j.givenAway(c, r)
}

// givenAway reports whether some innocent could name the culprit before a word
// has been said, which would leave little to inquire into.
func (j *judge) givenAway(c *plotgen.Case, r *Rules) bool {
	culprit := c.Truth[plotgen.Culprit]
	for p := range c.Suspects {
		if p == culprit {
			continue
		}
		mind := j.model.NewMind(p)
		if mind.Observe(c.Seen[p]...) == nil && mind.Own().Suspicion()[culprit] > max(r.Insider, 1.5/float64(c.Suspects-1)) {
			return true
		}
	}
	return false
}
