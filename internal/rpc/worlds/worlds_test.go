package worlds

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/dialogsim/dialogsim/internal/rpc"
	"github.com/dialogsim/dialogsim/internal/rpc/mystery"
	"github.com/dialogsim/dialogsim/internal/rpc/rpctest"
	"github.com/dialogsim/dialogsim/scenario"
)

type params = rpctest.Params

const shop = `
world: {places: {shop: }, people: {Ann: {at: shop, tags: keeper}}}
models: {Person: {properties: {name: string}}}
agents: {people: Person, minds: {keeper: {tags: keeper, fallback: [{call: "[sweep]"}]}}}
actions:
  - {me: Person, you: Person, precondition: "!you.isKnown('name')", steps: [{call: "[note]"}, {output: "[who?]"}, {input: string, reaction: [{effect: "you.learn('name', @input, you)"}]}]}
  - {me: Person, you: Person, precondition: "you.isKnown('name')", steps: [{output: "[welcome->{you.name}]"}]}
lines: {text: {tokens: {welcome: "Welcome, {a}."}}}
`

// A shelf is a store in memory.
type shelf map[string]*rpc.Stored

func (s shelf) Create(id string, stored rpc.Stored) error { s[id] = &stored; return nil }
func (s shelf) Read(id string) (*rpc.Stored, error)       { return s[id], nil }
func (s shelf) Delete(id string) error                    { delete(s, id); return nil }
func (s shelf) Append(id string, entry []byte) error {
	s[id].Entries = append(s[id].Entries, entry)
	return nil
}

func serve(store rpc.Store) rpctest.Client {
	served := Options{Scenarios: []scenario.Source{{Name: "shop", Files: map[string]string{"shop.yaml": shop}}}}
	return rpctest.Direct(rpc.NewTable(rpc.Options{Store: store}, mystery.Kind(mystery.Options{Inline: true}), Kind(served)))
}

func contains(t *testing.T, r rpctest.Result, wanted ...string) {
	t.Helper()
	for _, w := range wanted {
		if text, absent := strings.CutPrefix(w, "!"); strings.Contains(r.Raw, text) == absent {
			t.Errorf("want %s in %s", w, r.Raw)
		}
	}
}

func TestCallsAndRights(t *testing.T) {
	c := serve(nil)
	made := c.Must(t, "new", params{"scenario": "Shop", "player": "Pat"})
	contains(t, c.Must(t, "reflect", params{"id": made.ID, "agent": "Ann"}), `"[sweep]"`, `"source":"script"`)
	contains(t, c.Must(t, "interact", params{"id": made.PlayerID, "request": params{"from": "Pat", "to": "Ann"}}), `"input":{"type":"string"}`, `![note]`)
	contains(t, c.Must(t, "choices", params{"id": made.PlayerID, "player": "Pat"}), `"agents/type/Ann"`)
	contains(t, c.Must(t, "choose", params{"id": made.PlayerID, "player": "Pat", "choice": "agents/type/Ann", "words": "P. <b>"}), `Welcome, P. `)
	contains(t, c.Must(t, "step", params{"id": made.ID}), `"time":490`)
	c.Fails(t, rpc.Forbidden, "author", "reflect", params{"id": made.PlayerID, "agent": "Ann"})
	c.Fails(t, rpc.InvalidParams, "joined", "step", params{"id": made.PlayerID})
	c.Fails(t, rpc.InvalidParams, "joined", "interact", params{"id": made.PlayerID, "request": params{"from": "Ann", "to": "Ann"}})
	c.Fails(t, rpc.InvalidParams, `"Ann"`, "reflect", params{"id": made.ID, "agent": "Anne"})
	c.Fails(t, rpc.InvalidParams, "valeu", "interact", params{"id": made.ID, "request": params{"valeu": 1}})
	c.Fails(t, rpc.InvalidParams, "limit", "new", params{"scenario": "shop", "npcs": mostPeople + 1})
}

func TestAPlayerActsOnlyAsHerself(t *testing.T) {
	store := shelf{}
	c := serve(store)
	made, passes := c.Must(t, "new", params{"scenario": "shop", "player": "Pat"}), map[string]string{}
	for _, name := range []string{"Kim", "Pat"} {
		var joined struct{ Pass string }
		if err := json.Unmarshal([]byte(c.Must(t, "join", params{"id": made.ID, "player": name}).Raw), &joined); err != nil {
			t.Fatal(err)
		}
		passes[name] = joined.Pass
	}
	c = serve(store) // passes outlast a restart
	for method, p := range map[string]params{
		"step": {"player": "Pat"}, "choices": {"player": "Pat"}, "quests": {"player": "Pat"},
		"choose": {"player": "Pat", "choice": "body/insult/Ann"}, "interact": {"request": params{"from": "Pat", "to": "Ann"}},
	} {
		p["id"] = made.PlayerID
		c.Fails(t, rpc.Forbidden, "pass", method, p)
		p["pass"] = passes["Kim"]
		c.Fails(t, rpc.Forbidden, "pass", method, p)
		p["pass"] = passes["Pat"]
		c.Must(t, method, p)
	}
	c.Fails(t, rpc.Forbidden, "guise", "interact", params{"id": made.PlayerID, "pass": passes["Kim"], "request": params{"from": "Kim", "to": "Ann", "guise": "Pat"}})
}

func TestOnlyTheAuthorHearsOfMistakes(t *testing.T) {
	faulty := scenario.Source{Name: "shop", Files: map[string]string{"shop.yaml": strings.Replace(shop, "[sweep]", "[sweep->{null.x}]", 1)}}
	c := rpctest.Direct(rpc.NewTable(rpc.Options{}, Kind(Options{Scenarios: []scenario.Source{faulty}})))
	made := c.Must(t, "new", params{"scenario": "shop", "player": "Pat"})
	contains(t, c.Must(t, "step", params{"id": made.PlayerID, "player": "Pat"}), `"time":490`, "!mistakes")
	contains(t, c.Must(t, "step", params{"id": made.ID}), `"time":500`, `"mistakes":["shop.yaml:4:`)
	c.Fails(t, rpc.BadScenario, "shop.yaml:4:", "reflect", params{"id": made.ID, "agent": "Ann"})
	c.Fails(t, rpc.InvalidParams, "3650", "new", params{"scenario": "shop", "days": 4000})
}

func TestScriptsNeverComeFromAClient(t *testing.T) {
	c := serve(nil)
	saved := c.Must(t, "save", params{"id": c.Must(t, "new", params{"scenario": "shop"}).ID}).Save
	edited := strings.Replace(saved, "[sweep]", "[dance]", 1)
	if edited == saved {
		t.Fatal("the save has no scenario to edit")
	}
	for _, save := range []any{edited, json.RawMessage(edited)} {
		contains(t, c.Must(t, "reflect", params{"id": c.Must(t, "load", params{"save": save}).ID, "agent": "Ann"}), "[sweep]", "![dance]")
	}
	c.Fails(t, rpc.InvalidParams, "not served", "load", params{"save": strings.Replace(edited, `"name":"shop"`, `"name":"mine"`, 1)})
	if _, err := c.Try("new", params{"scenario": params{"name": "shop", "files": params{"shop.yaml": shop}}}); err == nil {
		t.Error("a world was made from a client's text")
	}
}

func TestARestartLosesNothing(t *testing.T) {
	store := shelf{}
	c := serve(store)
	id := params{"id": c.Must(t, "new", params{"scenario": "shop", "player": "Pat"}).ID}
	for i := range commandsPerSave + 3 {
		if c.Must(t, "step", id); i%50 == 0 || i >= commandsPerSave-4 {
			c.Must(t, "interact", params{"id": id["id"], "request": params{"from": "Pat", "to": "Ann", "value": i}})
			before := c.Must(t, "save", id).Save
			if c = serve(store); c.Must(t, "save", id).Save != before {
				t.Fatalf("after step %d a restart changed the world", i)
			}
		}
	}
}
