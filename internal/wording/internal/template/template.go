// Package template parses the text of one line into literal text and slots.
//
//	{who}               a placeholder
//	{who.them}          in one of its forms
//	{Claim}             starting with a capital
//	{who: am|are|is}    a choice, whose options are templates
//	\{ \} \| \\         the character itself
//
// What a placeholder means is left to the caller.
package template

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of one template.
const (
	MaxBytes = 4000
	maxDepth = 8
)

// A Template is a run of pieces.
type Template []Piece

// A Piece is literal text if Name is empty, and otherwise a slot.
type Piece struct {
	Text       string
	Name, Form string // in lower case
	Capital    bool
	Options    []Template
}

// Parse reads a template. Its errors are worded for writers.
func Parse(text string) (Template, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("this line is longer than the limit of %d bytes", MaxBytes)
	}
	p := parser{text: text}
	t, err := p.run(0)
	if err == nil && p.at < len(text) {
		err = p.fault(p.at, `"}" closes nothing; write \} for the character itself`)
	}
	if err != nil {
		return nil, err
	}
	if len(t) > 0 {
		// A clause may be set in mid-sentence, so its start decides nothing.
		t[0].Capital = false
	}
	return t, nil
}

// Slots calls visit for every slot, those inside options too.
func (t Template) Slots(visit func(*Piece)) {
	for i := range t {
		if t[i].Name != "" {
			visit(&t[i])
		}
		for _, option := range t[i].Options {
			option.Slots(visit)
		}
	}
}

type parser struct {
	text string
	at   int
}

func (p *parser) fault(at int, message string) error {
	return fmt.Errorf("at character %d, %s", utf8.RuneCountInString(p.text[:at])+1, message)
}

// run reads pieces up to the end of the text or of an option.
func (p *parser) run(depth int) (Template, error) {
	stops := `{}\`
	if depth > 0 {
		stops = `{}\|`
	}
	var t Template
	for p.at < len(p.text) {
		rest := p.text[p.at:]
		n := strings.IndexAny(rest, stops)
		switch {
		case n < 0:
			t, p.at = append(t, Piece{Text: rest}), len(p.text)
		case n > 0:
			t, p.at = append(t, Piece{Text: rest[:n]}), p.at+n
		case rest[0] == '{':
			slot, err := p.slot(depth)
			if err != nil {
				return nil, err
			}
			t = append(t, slot)
		case rest[0] != '\\':
			return t, nil
		case len(rest) > 1 && strings.IndexByte(`{}\|`, rest[1]) >= 0:
			t, p.at = append(t, Piece{Text: rest[1:2]}), p.at+2
		default:
			t, p.at = append(t, Piece{Text: `\`}), p.at+1
		}
	}
	return t, nil
}

func (p *parser) slot(depth int) (Piece, error) {
	const unclosed = `"{" is never closed; write \{ for the character itself`
	start := p.at
	n := strings.IndexAny(p.text[start+1:], "{}:|")
	if n < 0 || p.text[start+1+n] == '{' {
		return Piece{}, p.fault(start, unclosed)
	}
	p.at = start + 1 + n
	name, form, dotted := strings.Cut(strings.TrimSpace(p.text[start+1:p.at]), ".")
	switch {
	case p.text[p.at] == '|':
		return Piece{}, p.fault(start, "a choice must say what it depends on, as in {who: am|are|is}")
	case name == "" || dotted && form == "":
		return Piece{}, p.fault(start, "a placeholder needs a name, as in {who} or {who.them}")
	case depth >= maxDepth:
		return Piece{}, p.fault(start, fmt.Sprintf("choices are nested more than %d deep", maxDepth))
	}
	first, _ := utf8.DecodeRuneInString(name)
	slot := Piece{Name: strings.ToLower(name), Form: strings.ToLower(form), Capital: unicode.IsUpper(first)}
	for p.text[p.at] != '}' {
		p.at++
		option, err := p.run(depth + 1)
		if err != nil {
			return Piece{}, err
		}
		if p.at == len(p.text) {
			return Piece{}, p.fault(start, unclosed)
		}
		slot.Options = append(slot.Options, trim(option))
	}
	p.at++
	return slot, nil
}

// trim drops the spaces around an option.
func trim(t Template) Template {
	if last := len(t) - 1; last >= 0 {
		t[0].Text = strings.TrimLeft(t[0].Text, " ")
		t[last].Text = strings.TrimRight(t[last].Text, " ")
	}
	return t
}
