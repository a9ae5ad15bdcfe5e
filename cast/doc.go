// Package cast says who people are: their traits, and their directed
// relationships with one another.
//
// Every layer of dialogsim refers to a person by index into one [Cast]. Traits
// run from 0 to 1 and relationships from -1 to 1; a layer that needs another
// scale takes a view on these.
package cast
