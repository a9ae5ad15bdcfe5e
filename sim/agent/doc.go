// Package agent defines authored agents from Go, for a game that makes them from data
// of its own.
//
// A [Definition] has the models, actions and minds that a scenario's files can give, under
// the same names, which docs/agents.md explains. [Definition.AddTo] puts it in a scenario,
// which package sim then checks, runs and saves like any other.
package agent
