package worlds

import (
	"regexp"
	"strings"
	"testing"

	"github.com/dialogsim/dialogsim/internal/rpc"
)

func TestAStoryIsPlayedToItsEnd(t *testing.T) {
	c := serve(nil)
	made := c.Must(t, "new", params{"scenario": "folktale", "seed": 4, "player": "Pat"})
	c.Fails(t, rpc.Forbidden, "author", "stories", params{"id": made.PlayerID})
	onward := regexp.MustCompile(`director/\d+/(yes|go|take)`)
	for tick, id := 0, made.ID; tick < 200; tick++ {
		if choice := onward.FindString(c.Must(t, "choices", params{"id": id, "player": "Pat"}).Raw); choice != "" {
			c.Must(t, "choose", params{"id": id, "player": "Pat", "choice": choice})
		}
		if seen := c.Must(t, "step", params{"id": id, "player": "Pat"}); strings.Contains(seen.Raw, `"kind":"closing"`) {
			contains(t, c.Must(t, "stories", params{"id": id}), `"hero":"Pat"`, `"won":true`, `"ending":"`, `!"broken"`)
			return
		}
		if tick == 10 {
			id = c.Must(t, "load", params{"save": c.Must(t, "save", params{"id": id}).Save}).ID
		}
	}
	t.Error("the story never ended")
}
