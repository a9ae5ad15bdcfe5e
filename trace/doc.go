// Package trace is the record of a run, as one JSON document.
//
// Its tables are arrays of flat records, so that each loads as a data frame.
// People, facts and states go by name. A trace carries its scenario and its case,
// and the tables up to Moves hold all that happened, so it can be replayed without
// choosing anything again. The rest say why. A save is the same document without
// those.
//
// docs/traces.md describes every field.
package trace
