package beliefs

import "slices"

// A Reading gives the probability of each state of a fact three times over.
type Reading struct {
	Premise   []float64 // on first-hand evidence alone
	Hearsay   []float64 // on what was said alone, each claim weighed by its value
	Inference []float64 // on both
}

// Read returns the three readings of a fact.
func (v *View) Read(f int) Reading {
	premise, hearsay := v.lens, v.lens
	premise.deaf, hearsay.blind = true, true
	return Reading{
		Premise:   slices.Clone(v.mind.view(&v.readings[0], premise).Chances(f)),
		Hearsay:   slices.Clone(v.mind.view(&v.readings[1], hearsay).Chances(f)),
		Inference: slices.Clone(v.Chances(f)),
	}
}
