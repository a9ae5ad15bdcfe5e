// Package plotgen compiles a scenario to a plot network and samples mysteries
// from it.
//
// A [Plot] is a scenario's cast, facts and rules. [Plot.Draw] picks a cast and
// fixes whatever everyone can see, which gives a [Blueprint]: one Bayesian
// network over the remaining facts, the same in every mind. [Blueprint.Sample]
// then draws a [Case] from that network: the truth, and what each person has
// seen of it.
//
// A Blueprint holds no secret, so code that is handed only a Blueprint cannot
// cheat. The file format is described in docs/scenario-format.md.
package plotgen
