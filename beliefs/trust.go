package beliefs

import (
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/plotgen"
)

// minTrust keeps trust off 0 and 1, where no evidence could move it.
const minTrust = 0.02

// A verdict is what first-hand evidence says of a stance.
type verdict uint8

const (
	untested verdict = iota
	confirmed
	refuted
)

// judge compares a stance with the states that evidence leaves open.
func judge(s *Stance, evident plotgen.States) verdict {
	switch {
	case s.Rumour || s.Basis >= Guessed:
		return untested
	case s.States&evident == 0:
		return refuted
	case evident.Within(s.States):
		return confirmed
	}
	return untested
}

// A record counts what speaks for and against one person. Counts are whole, so
// that trust is the same however the ledger came about.
type record struct{ confirmed, refuted, retracted, doubted int }

// count adds a stance to the record, or with -1 takes it off.
func (r *record) count(s *Stance, sign int) {
	switch s.verdict {
	case confirmed:
		r.confirmed += sign
	case refuted:
		r.refuted += sign
	}
	if s.Retracted {
		r.retracted += sign
	}
}

func (r record) trust(prior float64, s *Settings) float64 {
	good := float64(s.Confirmed * float64(r.confirmed))
	bad := float64(s.Refuted*float64(r.refuted)) + float64(s.Retracted*float64(r.retracted)) + float64(s.Doubted*float64(r.doubted))
	return clampTrust((float64(s.Prior*prior) + good) / (s.Prior + good + bad))
}

func clampTrust(t float64) float64 { return max(minTrust, min(1-minTrust, t)) }

// Trust returns how far the view's holder trusts a person, from 0 to 1.
func (v *View) Trust(person int) float64 {
	return v.records[person].trust(v.priorTrust[person], &v.model.settings)
}

// trustApart returns the trust that an origin's claims on other facts earn.
// Weighing a stance by its own verdict would count a lie twice.
func (v *View) trustApart(s *Stance) float64 {
	r := v.records[s.Origin]
	if own := v.Stance(s.Origin, s.Fact); own != nil {
		r.count(own, -1)
	}
	return r.trust(v.priorTrust[s.Origin], &v.model.settings)
}

// setPriorTrust starts trust from gullibility and affection. Relationships are
// public, but she knows only her own gullibility.
func (v *View) setPriorTrust() {
	for p := range v.priorTrust {
		v.priorTrust[p] = v.model.settings.priorTrust(v.model.Cast, v.holder, p, v.level == 1)
	}
}

func (s *Settings) priorTrust(c cast.Cast, holder, p int, own bool) float64 {
	t := s.Trust
	if holder != cast.Nobody && p != holder {
		t += float64(s.Affection * c.Tie(holder, p).Affection())
		if own {
			t += float64(s.Gullibility * (c[holder].Traits.Of(cast.Gullibility) - cast.Average))
		}
	}
	return clampTrust(t)
}
