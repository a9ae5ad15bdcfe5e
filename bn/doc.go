// Package bn holds discrete Bayesian networks and answers queries on them
// exactly.
package bn
