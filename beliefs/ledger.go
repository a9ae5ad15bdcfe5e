package beliefs

import (
	"iter"
	"slices"

	"github.com/dialogsim/dialogsim/plotgen"
)

// A Stance is all that one origin has said of one fact, taken together. It is
// what gets weighed, which is why nothing counts twice.
type Stance struct {
	Claim                 // the latest claim that changed it
	States plotgen.States // the states that all his standing claims allow
	Teller int            // who said that claim in her hearing
	Turn   int

	Hid       bool  // he first refused, or told another story
	Retracted bool  // he has told another story,
	Former    Claim // which was this

	verdict verdict
	next    int32 // the next stance on the same fact, plus one
}

// A ledger holds stances, in the order in which they were first taken.
type ledger struct {
	stances []Stance
	first   map[int]int32 // by fact: the first stance on it, plus one
	doubts  []doubt
}

// A doubt is one person's word that another is not to be trusted.
type doubt struct{ by, of int }

func (l *ledger) reset() {
	l.stances, l.doubts = l.stances[:0], l.doubts[:0]
	clear(l.first)
}

// on yields the stances on a fact.
func (l *ledger) on(f int) iter.Seq[*Stance] {
	return func(yield func(*Stance) bool) {
		for i := l.first[f]; i != 0; i = l.stances[i-1].next {
			if !yield(&l.stances[i-1]) {
				return
			}
		}
	}
}

// find returns what a named origin has said of a fact, or nil.
func (l *ledger) find(origin, f int) *Stance {
	for s := range l.on(f) {
		if s.Origin == origin && !s.Rumour {
			return s
		}
	}
	return nil
}

// An amendment is what hearing a claim would do to a ledger.
type amendment struct {
	stance   Stance
	replaces *Stance // the same origin's earlier stance
	explains *Stance // a rumour whose origin is now known
	changes  bool    // whether stance is to be entered
}

// amend works out the effect of a claim on a fact with n states.
func (l *ledger) amend(a *amendment, teller int, c Claim, n int) {
	*a = amendment{stance: Stance{Claim: c, States: c.Covers(n), Teller: teller}, changes: true}
	for s := range l.on(c.Fact) {
		switch {
		case c.Rumour && s.Says() && s.States.Within(a.stance.States):
			a.changes = false // for all she knows, it is the same story come round again
		case c.Rumour && s.Rumour && s.Teller == teller, !c.Rumour && !s.Rumour && s.Origin == c.Origin:
			a.replaces = s
		case !c.Rumour && s.Rumour && c.Says() && a.stance.States.Within(s.States):
			a.explains = s
		}
	}
	if a.changes && a.replaces != nil && !c.Rumour {
		a.changes = merge(&a.stance, a.replaces, n)
	}
}

// merge folds an origin's earlier stance into his new one, and reports whether
// the result differs from the earlier.
func merge(next, old *Stance, n int) bool {
	next.Hid, next.Retracted, next.Former = old.Hid, old.Retracted, old.Former
	switch {
	case !next.Says():
		return false
	case !old.Says():
		next.Hid = next.Basis != Guessed && (old.Basis == Dodged || next.State != next.Origin || !next.Negated)
	case next.States&old.States != 0:
		if old.States.Within(next.States) && (next.States != old.States || !next.firmerThan(old.Claim)) {
			return false
		}
		next.States &= old.States
	case old.Basis == Guessed: // a change of mind is no lie
	case next.Basis == Guessed, old.Retracted && next.Retold > 0 && old.Former.Covers(n) == next.States:
		return false
	case next.Retold > old.Retold: // he tells others another story than he told her
		former := next.Claim
		*next = *old
		next.Hid, next.Retracted, next.Former = true, true, former
	default:
		next.Hid, next.Retracted, next.Former = true, true, old.Claim
	}
	return true
}

// firmerThan reports whether a claim comes from nearer its origin than another
// that says the same, or replaces a guess.
func (c Claim) firmerThan(other Claim) bool {
	return c.Retold < other.Retold || other.Basis == Guessed && c.Basis < Guessed
}

// enter makes an amendment, and returns the stance entered or nil.
func (l *ledger) enter(a *amendment) *Stance {
	if a.explains != nil {
		l.unlink(a.explains)
	}
	switch {
	case !a.changes:
		return nil
	case a.replaces != nil:
		a.stance.next = a.replaces.next
		*a.replaces = a.stance
		return a.replaces
	}
	if l.first == nil {
		l.first = map[int]int32{}
	}
	a.stance.next = l.first[a.stance.Fact]
	l.stances = append(l.stances, a.stance)
	l.first[a.stance.Fact] = int32(len(l.stances))
	return &l.stances[len(l.stances)-1]
}

// unlink takes a rumour out of its fact's list. It keeps its place in the
// slice, where rumours count for nothing.
func (l *ledger) unlink(gone *Stance) {
	if &l.stances[l.first[gone.Fact]-1] == gone {
		l.first[gone.Fact] = gone.next
	}
	for s := range l.on(gone.Fact) {
		if s.next != 0 && &l.stances[s.next-1] == gone {
			s.next = gone.next
		}
	}
}

// doubt notes a doubt, and reports whether it is new.
func (l *ledger) doubt(d doubt) bool {
	if slices.Contains(l.doubts, d) {
		return false
	}
	l.doubts = append(l.doubts, d)
	return true
}
