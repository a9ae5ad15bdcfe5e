package content_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/dialogsim/dialogsim/internal/inquiry"
	"github.com/dialogsim/dialogsim/scenario"
)

// storyAfter plays the leak, with each of its files saved through a change.
func storyAfter(t *testing.T, save func(text string) (string, error)) []string {
	t.Helper()
	folder := fstest.MapFS{}
	for name, text := range load(t, "leak").Files {
		saved, err := save(strings.ReplaceAll(text, "Thea", "Théa O'Néill"))
		if err != nil {
			t.Fatal(err)
		}
		folder["my case/"+name] = &fstest.MapFile{Data: []byte(saved)}
	}
	src, err := scenario.Load(folder, "my case")
	if err != nil {
		t.Fatal(err)
	}
	_, said := play(t, compile(t, src), inquiry.Options{Seed: 2, Turns: 25})
	return said
}

func TestAScenarioIsTheSameHoweverItWasSaved(t *testing.T) {
	want := storyAfter(t, func(text string) (string, error) { return text, nil })
	for name, save := range map[string]func(string) (string, error){
		"Notepad":          func(text string) (string, error) { return "\uFEFF" + strings.ReplaceAll(text, "\n", " \r\n"), nil },
		"UTF-16":           unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"Windows-1252":     charmap.Windows1252.NewEncoder().String,
		"separate accents": func(text string) (string, error) { return norm.NFD.String(text), nil },
	} {
		if got := storyAfter(t, save); !slices.Equal(got, want) {
			t.Errorf("%s gives:\n%s", name, strings.Join(got, "\n"))
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `{who} <b>李|Ж</b> %s \n`
	said := storyAfter(t, func(text string) (string, error) { return strings.ReplaceAll(text, "Théa O'Néill", "'"+name+"'"), nil })
	if !strings.Contains(said[0]+said[1], name) {
		t.Errorf("the opening is %q", said[:2])
	}
}
