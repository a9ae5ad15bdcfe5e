// Package memory is what one person in a world believes. A [Memory] is the sparse
// counterpart of a mystery's mind: independent facts that are added at run time,
// change and fade, on the same ledger and trust (package hearsay).
package memory
