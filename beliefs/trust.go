package beliefs

import "github.com/dialogsim/dialogsim/internal/hearsay"

// Trust returns how far the view's holder trusts a person, from 0 to 1.
func (v *View) Trust(person int) float64 {
	return v.records[person].Trust(v.priorTrust[person], &v.model.settings)
}

// trustApart returns the trust that an origin's claims on other facts earn.
// Weighing a stance by its own verdict would count a lie twice.
func (v *View) trustApart(s *Stance) float64 {
	r := v.records[s.Origin]
	if own := v.Stance(s.Origin, s.Fact); own != nil {
		r.Count(own, -1)
	}
	return r.Trust(v.priorTrust[s.Origin], &v.model.settings)
}

// setPriorTrust starts trust from gullibility and affection. Relationships are
// public, but she knows only her own gullibility.
func (v *View) setPriorTrust() {
	for p := range v.priorTrust {
		v.priorTrust[p] = hearsay.PriorTrust(&v.model.settings, v.model.Cast, v.holder, p, v.level == 1)
	}
}
