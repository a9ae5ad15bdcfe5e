// Package bn holds discrete Bayesian networks and answers queries on them
// exactly.
//
// Build a [Network] with [New], or read one with package netfile. It never
// changes. Then choose how to query it:
//
//   - An [Engine] suits evidence that differs from one query to the next. For
//     each it drops the variables and states that cannot matter, plans an
//     elimination and runs it. It gives marginals, joints, the probability of
//     the evidence, the most probable explanation, samples and mutual
//     information.
//   - A [Tree] suits evidence that builds up, as in a character's mind. It is
//     compiled once and shared; each [State] holds one body of evidence, redoes
//     only the messages that a change touches, and allocates nothing per query.
//
// # Tables
//
// Every table is a flat slice in row-major order: the last variable named
// changes fastest. A variable's own table is over its parents and then itself.
//
// # Pivots
//
// A tree can keep one variable, its pivot, in every clique. Each answer then
// comes jointly with the pivot, and evidence may depend on it. If most
// variables hang on the pivot, as clues do on a culprit, the rest falls into
// small components, and evidence in one leaves the others' messages as they were.
//
// # What is promised
//
// An answer is exact to rounding or it is an error. Nothing is approximated,
// and nothing underflows however improbable the evidence. Impossible evidence
// is [ErrImpossible], never NaN. The same query gives the same bits on every
// platform.
//
// Time and memory are linear in the number of variables and exponential in the
// width of the elimination order. A query that needs too large a table gets a
// [*LimitError] before the memory is taken.
//
// The package is not for continuous variables, approximate inference or
// learning from data.
package bn
