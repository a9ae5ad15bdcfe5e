// Package scenario loads the content files that writers make, and says where
// their mistakes are.
//
// [Load] or [LoadDir] gathers a folder's text into a [Source]; package content has
// those that ship with dialogsim. A Source is what the packages dialogsim, sim and
// plotgen compile. They report all its mistakes at once as [Problems], each with
// its file, line and column, a stable [Code] and often a remedy.
//
// Time and memory are linear in the size of the source, within [Limits].
// docs/scenario-format.md describes the files.
package scenario
