package content_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/dialogsim/dialogsim"
	"github.com/dialogsim/dialogsim/sim"
)

// mysteryOpening and worldOpening start a scenario, and return its first words, with a world's people.
func mysteryOpening(t *testing.T, fsys fs.FS, dir, lang string) (string, error) {
	s, err := dialogsim.LoadScenario(fsys, dir)
	if err != nil {
		return "", err
	}
	game, err := dialogsim.New(t.Context(), dialogsim.Options{Scenario: s, Lang: lang})
	if err != nil {
		return "", err
	}
	_, err = game.Step(t.Context(), 0)
	return fmt.Sprint(game.Transcript()), err
}

func worldOpening(t *testing.T, fsys fs.FS, dir, lang string) (string, error) {
	s, err := sim.LoadScenario(fsys, dir)
	if err != nil {
		return "", err
	}
	w, err := sim.New(t.Context(), sim.Options{Scenario: s, Lang: lang})
	if err != nil {
		return "", err
	}
	_, err = w.Step(t.Context(), 0)
	return fmt.Sprint(w.Chronicle(), w.People()), err
}

// The archive has the built-in scenarios and the starter as a writer of version 1 would have
// copied them, and two sheets from "dialogsim lines" with a cell filled in. It never changes.
func TestVersion1ScenariosAndSheetsStillPlay(t *testing.T) {
	archive, err := zip.OpenReader("../testdata/v1/scenarios.zip")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = archive.Close() })
	for _, c := range []struct{ dir, lang, want string }{
		{"mysteries/country-house", "de", "Inspektor"},
		{"mysteries/horace", "fr", "Un meurtre a eu lieu."},
		{"mysteries/leak", "", "The Kestrel"},
		{"mysteries/starter", "", "the prize cake"},
		{"worlds/folktale", "", "Ivan"},
		{"worlds/heist", "de", "Der Rubin von Harrowgate"},
		{"worlds/spies", "", "Ada Abend"},
		{"worlds/village", "", "Nether Fallow"},
	} {
		opening := mysteryOpening
		if strings.HasPrefix(c.dir, "worlds/") {
			opening = worldOpening
		}
		if text, err := opening(t, archive, c.dir, c.lang); err != nil || !strings.Contains(text, c.want) {
			t.Errorf("%s opens without %q: %v\n%.600s", c.dir, c.want, err, text)
		}
	}
}
