package plotgen

import (
	"slices"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/internal/random"
)

// A Case is one mystery: the truth, and what each person has seen of it.
type Case struct {
	*Blueprint
	Truth []int           // the state of each fact
	Seen  [][]Observation // by person; what everyone knows is left to Public
}

// An Observation is first-hand evidence that a fact is in one of some states.
type Observation struct {
	Fact   int
	States States
	Doubt  float64 // for a glimpse, the chance that it is mistaken
	With   []int   // who else saw it, each knowing that the others did
}

// Sample draws a case from the network, within the scenario's pins.
func (b *Blueprint) Sample(seed uint64) (*Case, error) {
	rng := random.New(seed, "plot")
	c := &Case{Blueprint: b, Truth: make([]int, len(b.Facts))}
	draw := c.drawForward
	for f := range b.Facts {
		if len(b.Facts[f].Parents) > 0 && !b.Facts[f].Possible.Within(b.pinned[f]) {
			draw = c.drawGivenPins
		}
	}
	if err := draw(rng); err != nil {
		return nil, err
	}
	c.witness(rng)
	return c, nil
}

// drawForward is exact so long as only facts without parents are pinned.
func (c *Case) drawForward(rng *random.Stream) error {
	for f := range c.Facts {
		if c.Truth[f] = rng.Pick(restrict(c.row(f, c.Truth), c.pinned[f])); c.Truth[f] < 0 {
			return c.pinProblem(f)
		}
	}
	return nil
}

// drawGivenPins draws each fact from its posterior, given the pins and the
// facts drawn so far.
func (c *Case) drawGivenPins(rng *random.Stream) error {
	state, joint := c.Tree.NewState(), make([]float64, MaxStates*c.Suspects)
	for f := range c.Facts {
		if c.Facts[f].Possible.Within(c.pinned[f]) {
			continue
		}
		if state.Weigh(f, c.indicator(f, c.pinned[f])) != nil || state.Joint(joint[:c.Suspects]) != nil {
			return c.pinProblem(f)
		}
	}
	for f := range c.Facts {
		vars, width := []int{f}, c.Suspects
		if f == Culprit {
			vars, width = nil, 1
		}
		table := joint[:len(c.Facts[f].States)*width]
		if err := state.Joint(table, vars...); err != nil {
			return err
		}
		c.Truth[f] = rng.Pick(table) / width
		if err := state.Weigh(f, c.indicator(f, Only(c.Truth[f]))); err != nil {
			return err
		}
	}
	return nil
}

// Public returns the facts that everyone knows and that the blueprint does not
// fix, because they rest on something hidden.
func (c *Case) Public() []Observation {
	var seen []Observation
	for f := range c.Facts {
		if k := c.Facts[f].Kind; k.Known.Everyone && !k.Fixed {
			seen = append(seen, Observation{Fact: f, States: Only(c.Truth[f])})
		}
	}
	return seen
}

// Search returns what searching a room shows: the state of every clue that
// lies there, and that the clues which could have lain there do not.
func (c *Case) Search(room string) []Observation {
	var seen []Observation
	for f := range c.Facts {
		fact := &c.Facts[f]
		clue := fact.Kind.Clue
		if clue == nil {
			continue
		}
		lies := clue.Room
		if clue.At != nil {
			lies = clue.At.States[c.Truth[c.Of(clue.At, fact.Subject)]]
		}
		if lies == room {
			seen = append(seen, Observation{Fact: f, States: Only(c.Truth[f])})
		} else if here := slices.Index(fact.States, room); clue.At == fact.Kind && here >= 0 {
			seen = append(seen, Observation{Fact: f, States: All(len(fact.States)) &^ Only(here)})
		}
	}
	return seen
}

// Knows returns the chance that a person knows a fact first-hand by her role,
// given its state and whether she is the culprit. Being in the same room as
// its subject is left out.
func (b *Blueprint) Knows(person, f, state int, guilty bool) float64 {
	fact := &b.Facts[f]
	known := &fact.Kind.Known
	switch {
	case known.Everyone:
		return 1
	case person >= b.Suspects:
		return known.Detective
	}
	ignorant := 1 - known.Others
	if fact.Subject == person {
		ignorant *= 1 - known.Subject
	} else if known.Family > 0 && b.Cast.Tie(person, fact.Subject).Kin != "" {
		ignorant *= 1 - known.Family
	}
	if fact.Kind.Person && state == person {
		ignorant *= 1 - known.Named
	}
	if guilty {
		ignorant *= 1 - known.Culprit
	}
	return 1 - float64(ignorant)
}

// witness draws what each person knows.
func (c *Case) witness(rng *random.Stream) {
	c.Seen = make([][]Observation, len(c.Cast))
	for person := range c.Cast {
		if c.Cast[person].Role == cast.Victim {
			continue
		}
		seen := make([]Observation, 0, 2*len(c.Plot.Kinds))
		for f := range c.Facts {
			if !c.Facts[f].Kind.Known.Everyone {
				seen = c.appendSeen(seen, rng, person, f)
			}
		}
		c.Seen[person] = seen
	}
}

func (c *Case) appendSeen(seen []Observation, rng *random.Stream, person, f int) []Observation {
	fact, truth := &c.Facts[f], c.Truth[f]
	known, all, suspect := &fact.Kind.Known, All(len(fact.States)), person < c.Suspects
	if known.Company > 0 && suspect {
		room := c.Truth[c.Of(fact.Kind, person)]
		if room == truth && (fact.Subject == person || rng.Chance(known.Company)) {
			return append(seen, Observation{Fact: f, States: Only(truth), With: c.company(fact.Kind, room)})
		}
		if known.Company == 1 {
			seen = append(seen, Observation{Fact: f, States: all &^ Only(room)})
		}
	}
	p := c.Knows(person, f, truth, person == c.Truth[Culprit])
	switch {
	case p > 0 && rng.Chance(p):
		o := Observation{Fact: f, States: Only(truth)}
		if p < 1 {
			o.Doubt = known.Mistaken
		}
		if o.Doubt > 0 && rng.Chance(o.Doubt) {
			o.States = c.mistake(rng, f, seen)
		}
		if o.Doubt > 0 && fact.Kind.Alibi && o.States.Has(c.Truth[c.Of(fact.Kind, c.Truth[Culprit])]) {
			return seen // nobody glimpses the crime itself
		}
		return append(seen, o)
	case fact.Kind.Person && known.Named == 1 && suspect:
		return append(seen, Observation{Fact: f, States: all &^ Only(person)})
	}
	return seen
}

// mistake picks a wrong state that the witness could take for true.
func (c *Case) mistake(rng *random.Stream, f int, seen []Observation) States {
	wrong := c.Facts[f].Possible &^ Only(c.Truth[f])
	if last := len(seen) - 1; last >= 0 && seen[last].Fact == f {
		wrong &= seen[last].States
	}
	if wrong == 0 {
		return Only(c.Truth[f])
	}
	return Only(rng.Pick(c.indicator(f, wrong)))
}

// company returns those in a room at one time, if they surely saw each other.
func (c *Case) company(k *Kind, room int) []int {
	var present []int
	for s := range c.Suspects {
		if k.Known.Company == 1 && c.Truth[c.Of(k, s)] == room {
			present = append(present, s)
		}
	}
	return present
}
