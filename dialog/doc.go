// Package dialog chooses what characters say.
//
// One turn is one game, built as a multi-agent influence diagram and solved by
// package maid. Chance picks the listener's type: what she knows of the facts
// in play, how honest she is, and whether she would notice a dodge. The speaker
// picks a sentence, and she a reply. Both have the same payoff, a sum of
// [Terms] weighted by their traits: his is worked out on what he thinks she
// believes, and hers on what he thinks she assumes of him. The speaker draws
// from the sentences that pay best, silence among them.
//
// A [Chooser] makes that choice from one speaker's mind, and is handed nothing
// else. A [Stage] holds a case's characters and runs each [Conversation] among
// them. docs/model.md gives the payoffs.
package dialog
