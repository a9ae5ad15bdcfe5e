package wording

import (
	_ "embed" // for the frames
	"sync"

	"github.com/dialogsim/dialogsim/scenario"
)

var (
	//go:embed frames/en.yaml
	englishText string
	//go:embed frames/de.yaml
	germanText string
)

// The built-in lines, which every scenario inherits. Each is read when it is
// first needed, and never changes.
var (
	english = sync.OnceValue(func() *table { t, _ := readFrames("en", englishText); return t })
	german  = sync.OnceValue(func() *table { t, _ := readFrames("de", germanText); return t })
)

// frames returns the built-in lines of a language, or nil.
func frames(tag string) *table {
	switch tag {
	case "en":
		return english()
	case "de":
		return german()
	}
	return nil
}

// readFrames also returns the Document, in which a test finds no problems.
func readFrames(tag, text string) (*table, *scenario.Document) {
	doc, _ := scenario.Parse(scenario.Source{Files: map[string]string{"frames/" + tag + ".yaml": text}})
	t := newTable(tag)
	t.read(doc, "", doc.Root())
	for _, l := range t.lines {
		l.builtIn = true
	}
	return t, doc
}
