// Package hearsay is the one model of what people are told: claims, the ledger
// that folds them into stances, trust, and the settings that weigh them. A
// mystery's minds (package beliefs) and a world's memories (package memory) are
// both built on it.
//
// Package beliefs gives [Claim], [Basis], [Stance], [Verdict] and [Settings] their
// public names, so their exported fields and methods are public API.
package hearsay
