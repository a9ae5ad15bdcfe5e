package inquiry

import (
	"slices"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/dialog"
	"github.com/dialogsim/dialogsim/internal/random"
	"github.com/dialogsim/dialogsim/sentences"
)

// faint is the promise below which a lead is not worth following.
const faint = 0.004

// nextLead returns the step that promises to teach a person most. For the
// detective, once she is sure or has no time or leads left, it is the accusation.
// It reads her own mind and nothing else.
func (r *Run) nextLead(person int) event {
	rules, speaker := &r.Scenario.Rules, r.Stage.Speakers[person]
	favourite, detective := r.Favourite(person), person == r.Detective
	if detective && (r.ActionsLeft() <= 1 || speaker.Own().Suspicion()[favourite] >= rules.Sure && r.schedule.Met(person, favourite) > 0) {
		return r.accusation(favourite)
	}
	var lead event
	best, second := faint, 0.0
	consider := func(e event, promise float64) {
		if promise > best+1e-9 {
			if lead != nil {
				second = best
			}
			lead, best = e, promise
		} else {
			second = max(second, promise)
		}
	}
	for _, room := range r.Case.Plot.Rooms {
		if !r.searched[visit{person, room}] {
			consider(&move{search, person, room}, float64(rules.Search*r.worthSearching(speaker, room)))
		}
	}
	for s := range r.Case.Suspects {
		if s != person && !(detective && slices.Contains(r.barren, s)) {
			consider(r.meet(person, s), r.scout.Prospect(speaker, s))
		}
	}
	switch m, ok := lead.(*meeting); {
	case ok && detective:
		m.Hurry = float64(rules.Patience * second)
	case lead == nil && detective:
		return r.accusation(favourite)
	case lead == nil:
		return &move{kind: wait, who: person}
	}
	return lead
}

// worthSearching adds up what the clues that may lie in a room would tell.
func (r *Run) worthSearching(speaker *sentences.Speaker, room string) float64 {
	own, sum := speaker.Own(), 0.0
	for f := range r.Case.Facts {
		fact := &r.Case.Facts[f]
		clue := fact.Kind.Clue
		switch {
		case clue == nil:
		case clue.Room == room:
			sum += own.Tells(f)
		case clue.At != nil:
			if here := slices.Index(clue.At.States, room); here >= 0 {
				sum += float64(own.Chances(r.Case.Of(clue.At, fact.Subject))[here] * max(own.Tells(f), r.ifFound(speaker, f)))
			}
		}
	}
	return sum
}

// ifFound is a rough worth for a clue that gives away its own place: it settles
// the question of its subject.
func (r *Run) ifFound(speaker *sentences.Speaker, f int) float64 {
	if fact := &r.Case.Facts[f]; fact.Kind.Clue.At == fact.Kind && fact.Subject != cast.Nobody {
		return speaker.Own().Suspicion()[fact.Subject]
	}
	return 0
}

// meet arranges for one person to seek out another, perhaps overheard.
func (r *Run) meet(opener, other int) *meeting {
	m := &meeting{Meeting: dialog.Meeting{Opener: opener, Other: other}, kind: call}
	if opener == r.Detective {
		m.kind = interview
	}
	rng := random.New(random.Mix(r.Options.Seed)+uint64(r.conversations), "bystander")
	if third := rng.IntN(r.Case.Suspects); third != opener && third != other && rng.Chance(r.Scenario.Rules.Overhear) {
		m.Bystanders = []int{third}
	}
	return m
}

// accusation gathers everyone.
func (r *Run) accusation(accused int) *meeting {
	m := &meeting{Meeting: dialog.Meeting{Opener: r.Detective, Other: accused}, kind: closing}
	for s := range r.Case.Suspects {
		if s != accused {
			m.Bystanders = append(m.Bystanders, s)
		}
	}
	return m
}
