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
	premise, told := v.lens, v.lens
	premise.deaf, told.blind = true, true
	return Reading{
		Premise:   slices.Clone(v.mind.view(&v.readings[0], premise).Chances(f)),
		Hearsay:   slices.Clone(v.mind.view(&v.readings[1], told).Chances(f)),
		Inference: slices.Clone(v.Chances(f)),
	}
}
