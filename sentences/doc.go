// Package sentences lists what a character could say next.
//
// As in Arinbjarnar's "Rational Dialog in Interactive Games", a topic names a
// fact; that fact, its parents and its children are [Relevant]; and each state
// of each gives two [Statements], an affirmation and a denial. A [Generator]
// turns those into the sentences open to one [Speaker] in one [Situation], true
// and false alike, adds questions and reactions, and applies the rules of the
// dialog game, which drop what would be out of place.
//
// A [Sentence] is data. Package dialog chooses one, and a scenario's lines
// give it words. People, facts and states go by their indices in the case's
// [plotgen.Blueprint].
package sentences
