package netfile

import (
	"errors"
	"fmt"
)

var (
	// ErrIncomplete reports a variable whose table is missing or lacks rows.
	ErrIncomplete = errors.New("incomplete table")
	// ErrDiagram reports decisions or utilities in a file read as a network.
	ErrDiagram = errors.New("this is an influence diagram, not a Bayesian network")
)

// An Error is a fault at one place in a file. The readers join the faults that
// they find, up to the first in the file's syntax, with [errors.Join].
//
// When a limit was the cause, Err has a method Limit() bool that returns true.
type Error struct {
	File         string // empty for a stream
	Line, Column int    // from 1, or 0 for a fault of the whole file
	Err          error
}

func (e *Error) Error() string {
	switch {
	case e.Line == 0 && e.File == "":
		return e.Err.Error()
	case e.Line == 0:
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	case e.File == "":
		return fmt.Sprintf("%d:%d: %v", e.Line, e.Column, e.Err)
	}
	return fmt.Sprintf("%s:%d:%d: %v", e.File, e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

type limitError string

func (e limitError) Error() string { return string(e) }
func (limitError) Limit() bool     { return true }
