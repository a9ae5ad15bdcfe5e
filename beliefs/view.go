package beliefs

import (
	"iter"
	"slices"

	"github.com/dialogsim/dialogsim/bn"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/internal/hearsay"
	"github.com/dialogsim/dialogsim/plotgen"
)

// A View is one level of a mind: a set of beliefs about every fact.
type View struct {
	lens
	model *Model
	mind  *Mind
	state *bn.State

	seen, heard int // how much of the mind's log has been taken in
	premises    []premise
	glimpses    []plotgen.Observation
	ledger      hearsay.Ledger
	records     []hearsay.Record
	priorTrust  []float64

	stale      []int // facts whose likelihood must be worked out again
	suspicion  []float64
	inverse    []float64 // of each suspicion, or 0
	impossible bool
	tables     tables

	readings [2]*View // the premise and the hearsay, built when first read
}

// A lens picks the part of a mind's log that a view may use.
type lens struct {
	level         int
	holder, other int
	blind, deaf   bool // leave observations, or claims, out of the likelihoods
}

// A premise is the hard evidence on one fact.
type premise struct {
	known   plotgen.States // what observations of the fact itself allow
	evident plotgen.States // what is left once clues that bear on it are counted
	glimpse int32          // the latest glimpse of it, plus one
	stale   bool
	heard   bool // the ledger has something on it; most facts are spared the lookup
}

func newView(m *Mind, l lens) *View {
	model := m.model
	v := &View{
		lens: l, model: model, mind: m, state: model.Tree.NewState(),
		premises:   make([]premise, len(model.Facts)),
		records:    make([]hearsay.Record, len(model.Cast)),
		priorTrust: make([]float64, len(model.Cast)),
		inverse:    make([]float64, model.Suspects),
		suspicion:  make([]float64, model.Suspects),
	}
	v.reset()
	return v
}

// reset forgets the log, keeping the memory.
func (v *View) reset() {
	v.seen, v.heard, v.glimpses, v.stale, v.readings = 0, 0, v.glimpses[:0], v.stale[:0], [2]*View{}
	v.state.Reset()
	v.ledger.Reset()
	clear(v.records)
	v.setPriorTrust()
	for f := range v.premises {
		possible := v.model.Facts[f].Possible
		v.premises[f] = premise{known: possible, evident: possible}
	}
	v.touch(plotgen.Culprit)
	for _, o := range v.model.public {
		v.premises[o.Fact].known &= o.States
		v.premises[o.Fact].evident &= o.States
		v.touch(o.Fact)
	}
}

func (v *View) catchUp() {
	for ; v.seen < len(v.mind.seen); v.seen++ {
		if o := &v.mind.seen[v.seen]; v.mayUse(o) {
			v.observe(o)
		}
	}
	for ; v.heard < len(v.mind.heard); v.heard++ {
		e := &v.mind.heard[v.heard]
		if v.level == 1 || v.level <= v.model.settings.Levels && slices.Contains(e.Audience, v.other) {
			v.hear(e)
		}
	}
	v.refresh()
}

func (v *View) mayUse(o *plotgen.Observation) bool {
	switch {
	case v.level == 1:
		return true
	case v.level > v.model.settings.Levels:
		return false
	case slices.Contains(o.With, v.other):
		return true
	}
	// What she knows of the other, the other knows too, but not that she does.
	state := -1
	if o.States.Len() == 1 {
		state = o.States.First()
	}
	return v.level == 2 && o.Doubt == 0 && v.model.Knows(v.other, o.Fact, state, false) == 1
}

func (v *View) observe(o *plotgen.Observation) {
	p := &v.premises[o.Fact]
	if o.Doubt > 0 {
		v.glimpses = append(v.glimpses, *o)
		p.glimpse = int32(len(v.glimpses))
		v.touch(o.Fact)
		return
	}
	if p.known.Within(o.States) {
		return
	}
	p.known &= o.States
	v.touch(o.Fact)
	v.narrow(o.Fact, o.States)
	if p.known.Len() == 1 {
		for _, b := range v.model.Bearings(o.Fact, p.known.First()) {
			v.narrow(b.Fact, b.States)
		}
	}
}

// narrow cuts down the states that are evident, and judges the claims again.
func (v *View) narrow(f int, to plotgen.States) {
	v.premises[f].evident &= to
	for s := range v.ledger.On(f) {
		if now := hearsay.Judge(s, v.Evident(f)); now != s.Verdict {
			v.records[s.Origin].Count(s, -1)
			s.Verdict = now
			v.records[s.Origin].Count(s, 1)
			v.reweigh(s.Origin)
		}
	}
}

func (v *View) hear(e *entry) {
	if e.doubted != cast.Nobody {
		if v.ledger.Doubt(e.Speaker, e.doubted) && e.Speaker != v.holder {
			v.records[e.doubted].Doubted++
			v.reweigh(e.doubted)
		}
		return
	}
	if e.claim.Retold > 0 && v.level == 1 && (e.Speaker == v.holder || e.claim.Origin == v.holder) {
		return // she learns nothing from her own retellings, or her own words retold
	}
	var a hearsay.Amendment
	v.ledger.Amend(&a, e.Speaker, e.claim, len(v.model.Facts[e.claim.Fact].States))
	if !a.Changes && a.Explains == nil {
		return
	}
	r := &v.records[e.claim.Origin]
	before := *r
	if a.Changes && a.Replaces != nil {
		r.Count(a.Replaces, -1)
	}
	v.premises[e.claim.Fact].heard = true
	if s := v.ledger.Enter(&a); s != nil {
		s.Turn, s.Verdict = e.Turn, hearsay.Judge(s, v.Evident(s.Fact))
		r.Count(s, 1)
	}
	if *r != before {
		v.reweigh(e.claim.Origin)
	}
	if v.weighs(e.claim.Origin) {
		v.touch(e.claim.Fact)
	}
}

// weighs reports whether an origin's word is evidence in this view. Her own is
// not, though she remembers it.
func (v *View) weighs(origin int) bool { return !v.deaf && (v.level > 1 || origin != v.holder) }

// reweigh marks all that a person has said or passed on.
func (v *View) reweigh(person int) {
	stances := v.ledger.Entered()
	for i := range stances {
		if s := &stances[i]; (s.Origin == person || s.Teller == person) && v.weighs(s.Origin) {
			v.touch(s.Fact)
		}
	}
}

func (v *View) touch(f int) {
	if !v.premises[f].stale {
		v.premises[f].stale, v.stale = true, append(v.stale, f)
	}
}

// Known returns the states of a fact that hard evidence on it leaves open.
func (v *View) Known(f int) plotgen.States { return v.premises[f].known }

// Evident is Known, less the states that a clue all but rules out.
func (v *View) Evident(f int) plotgen.States {
	if p := &v.premises[f]; p.evident != 0 {
		return p.evident
	}
	return v.premises[f].known
}

// Glimpse returns the state in which a fact was last glimpsed, if it was.
func (v *View) Glimpse(f int) (state int, ok bool) {
	if i := v.premises[f].glimpse; i != 0 && v.glimpses[i-1].States.Len() == 1 {
		return v.glimpses[i-1].States.First(), true
	}
	return 0, false
}

// Stances yields what each origin has said of a fact, the latest origin first.
// The stances must not be changed.
func (v *View) Stances(f int) iter.Seq[*Stance] {
	return func(yield func(*Stance) bool) {
		if v.premises[f].heard {
			v.ledger.On(f)(yield)
		}
	}
}

// Stance returns what one origin has said of a fact, or nil. On the second
// level this is her memory of what she told whom.
func (v *View) Stance(origin, f int) *Stance {
	if !v.premises[f].heard {
		return nil
	}
	return v.ledger.Find(origin, f)
}

// Doubts reports whether one person has cast doubt on another.
func (v *View) Doubts(by, of int) bool { return v.ledger.HasDoubt(by, of) }
