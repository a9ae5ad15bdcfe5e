// Package trace is the record of a run, as one JSON document.
//
// Its tables are arrays of flat records, so that each loads as a data frame.
// People, facts and states go by name. A trace carries its scenario and its case,
// and the tables up to Moves hold all that happened, so it can be replayed without
// choosing anything again. The rest say why. A save is the same document without
// those.
//
// The trace of a world is told by having Events. Each names its cause, and the talk
// that dialog chose is in Turns as in a mystery. What happened, why, and what
// everyone believes at the end are all stored; Commands lets it be played again.
//
// docs/traces.md describes every field.
package trace
