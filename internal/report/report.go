// Package report draws a run as one HTML page that needs no network.
//
// Everything is drawn here, so the page reads well without scripts; its own script
// only links the transcript to the pictures. All text passes through html/template,
// and the page's policy forbids any script or style but its own.
package report

import (
	"crypto/sha256"
	_ "embed" // for the page's parts
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"math"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/internal/study"
)

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// colours is how many classes "c0", "c1"... the style sheet has for suspects.
const colours = 10

// A page is what the template draws.
type page struct {
	*study.Record
	Policy string
	Style  template.CSS
	Script template.JS

	Language     string
	Spoken, Lies int
	Suspects     []suspect
	Reveal       []string
	Entries      []entry
	Charts       []chart
	Map          tellings
}

type suspect struct{ Colour, Introduction string }

// Write writes the page.
func Write(w io.Writer, r *study.Record) error {
	p := &page{
		Record: r, Style: template.CSS(style), Script: template.JS(script),
		Policy:   fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s", digest(style), digest(script)),
		Language: r.End.Speech.Language(), Spoken: r.End.Spoken, Lies: r.End.Lies, Reveal: r.End.Speech.Reveal(r.End.Case),
	}
	for s := range r.End.Case.Suspects {
		p.Suspects = append(p.Suspects, suspect{p.Colour(r.Characters[s].Name), r.End.Speech.Introduce(s)})
	}
	p.Entries, p.Charts, p.Map = p.entries(), p.charts(), p.tellings()
	t, err := template.New("page").Funcs(template.FuncMap{"percent": study.Percent, "signed": study.Signed, "heat": heat, "short": short}).Parse(layout)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Colour returns the class that gives a person her colour.
func (p *page) Colour(name string) string {
	if s := p.End.Case.Cast.Index(name); s != cast.Nobody && s < p.End.Case.Suspects {
		return fmt.Sprint("c", s%colours)
	}
	return "ink"
}

// heat returns the class that shades a term by its sign and size.
func heat(x float64) string {
	sign := "gain"
	if x < 0 {
		sign = "loss"
	}
	switch size := math.Abs(x); {
	case size >= 0.2:
		return sign + "3"
	case size >= 0.05:
		return sign + "2"
	case size >= 0.005:
		return sign + "1"
	}
	return "nil"
}

// short cuts a name to what fits beside a drawing, whose tooltips have the whole.
func short(name string) string {
	const longest = 11
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return name
}

// A point is a place in a drawing, to a tenth of a unit.
type point struct{ X, Y float64 }

func at(x, y float64) point { return point{math.Round(10*x) / 10, math.Round(10*y) / 10} }

func (p point) String() string { return fmt.Sprintf("%g %g", p.X, p.Y) }
