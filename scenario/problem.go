package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Position is a place in a file. Line and Column count from 1, and are 0
// when unknown. Columns count characters.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// String returns "file:line:column", without the parts that are unknown.
func (p Position) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Code names a kind of problem. Codes are stable, unlike messages. Each
// layer adds codes of its own to those here.
type Code string

// The codes that several layers use, or that mean a limit.
const (
	Unreadable    Code = "unreadable"      // a file is missing, or is not text
	Syntax        Code = "syntax"          // a file is not YAML or JSON
	UnknownTag    Code = "unknown-tag"     // unquoted text starts with "!"
	DuplicateKey  Code = "duplicate-key"   // one map has a key twice
	Clash         Code = "clash"           // two files give the same single value
	CurlyQuotes   Code = "curly-quotes"    // “ and ” stand where " was meant
	DecimalComma  Code = "decimal-comma"   // 0,5 stands for 0.5
	UnknownKey    Code = "unknown-key"     // a key or section that nothing reads
	MissingKey    Code = "missing-key"     // a required key is not there
	UnknownName   Code = "unknown-name"    // a name that is not among the choices
	WrongType     Code = "wrong-type"      // such as a list where a number belongs
	OutOfRange    Code = "out-of-range"    // a number too large or too small
	TooLarge      Code = "too-large"       // past a limit on size; any layer may use it
	TableTooLarge Code = "table-too-large" // a fact rests on too many others
	TooDeep       Code = "too-deep"        // past Limits.Depth
	AliasBomb     Code = "alias-bomb"      // aliases that expand past Limits.Values
	TooMany       Code = "too-many"        // further problems were left out
)

// A Problem is one mistake in a scenario, or with Warning set, something that
// works but is probably not meant.
type Problem struct {
	Position
	Code       Code   `json:"code"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion,omitempty"`
	Warning    bool   `json:"warning,omitempty"`
}

// String returns "file:line:column: message [code]; suggestion".
func (p Problem) String() string {
	text := fmt.Sprintf("%s [%s]", p.Message, p.Code)
	if p.Warning {
		text = "warning: " + text
	}
	if place := p.Position.String(); place != "" {
		text = place + ": " + text
	}
	if p.Suggestion != "" {
		text += "; " + p.Suggestion
	}
	return text
}

// Problems is the error for mistakes in a scenario. It is sorted by position
// and has no repeats.
type Problems []Problem

// Error returns one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Limit reports whether a limit was the cause of any error.
func (ps Problems) Limit() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool {
		return !p.Warning && (p.Code == TooLarge || p.Code == TableTooLarge || p.Code == TooDeep || p.Code == AliasBomb)
	})
}

// Has reports whether any problem has the code.
func (ps Problems) Has(code Code) bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return p.Code == code })
}

// Err returns the problems, sorted and without repeats, or nil if there are
// none but warnings.
func (ps Problems) Err() error {
	if !slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning }) {
		return nil
	}
	return ps.Sorted()
}

// Sorted returns a copy in order of position, without repeats.
func (ps Problems) Sorted() Problems {
	ps = slices.Clone(ps)
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column,
			cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Suggestion, b.Suggestion))
	})
	return slices.Compact(ps)
}
