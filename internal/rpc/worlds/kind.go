// Package worlds gives package rpc the methods of a [simulation.Sim].
//
// A world's scenario can hold scripts, so it never comes from a client: it is
// named, and the one inside a save is set aside for the one served under its name.
package worlds

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/dialogsim/dialogsim/content"
	"github.com/dialogsim/dialogsim/internal/markup"
	"github.com/dialogsim/dialogsim/internal/rpc"
	"github.com/dialogsim/dialogsim/internal/script"
	"github.com/dialogsim/dialogsim/internal/simulation"
	"github.com/dialogsim/dialogsim/internal/suggest"
	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/scenario"
	"github.com/dialogsim/dialogsim/trace"
)

const (
	mostPeople = 5000
	history    = 2000 // events kept, since each reply has its own
)

// Options say which worlds a client can ask for, besides the built-in ones.
type Options struct {
	Scenarios []scenario.Source
	// Folders lets a client name a folder on this machine. It is for a client that
	// could run the folder itself.
	Folders bool
}

// Kind returns the kind of playthrough that is a world.
func Kind(o Options) rpc.Kind {
	l := library{o.Folders, sync.OnceValue(func() []scenario.Source { return slices.Concat(o.Scenarios, builtIn()) })}
	return rpc.Kind{
		Name: "world",
		Openers: map[string]rpc.Opener{
			"new":  {Params: []string{"scenario", "seed", "npcs", "days", "mute", "lang", "player"}, Claims: l.namesWorld, Open: l.start},
			"load": {Params: []string{"save", "scenario"}, Claims: savesWorld, Open: l.load},
		},
		Methods: map[string]rpc.Method{
			"step":     {Params: []string{"player", "pass"}, Acts: true, Run: on(step)},
			"join":     {Params: []string{"player"}, Acts: true, AuthorOnly: true, Run: on(join)},
			"choices":  {Params: []string{"player", "pass"}, Run: on(choices)},
			"quests":   {Params: []string{"player", "pass"}, Run: on(quests)},
			"choose":   {Params: []string{"player", "choice", "words", "pass"}, Acts: true, Run: on(choose)},
			"reflect":  {Params: []string{"agent"}, Acts: true, AuthorOnly: true, Run: on(reflect)},
			"interact": {Params: []string{"request", "pass"}, Acts: true, Run: on(interact)},
			"stories":  {AuthorOnly: true, Run: on(stories)},
			"save":     {AuthorOnly: true, Run: on(save)},
		},
		Queries: map[string]func() any{"worlds": func() any { return map[string][]string{"worlds": l.names()} }},
		Restore: restore,
	}
}

func on[R any](f func(context.Context, *session, rpc.Call) (R, error)) func(context.Context, rpc.Call) (any, error) {
	return func(ctx context.Context, c rpc.Call) (any, error) {
		result, err := f(ctx, c.Session.(*session), c)
		return result, coded(err, rpc.Internal)
	}
}

// coded gives an error its code, or else the fallback.
func coded(err error, fallback rpc.Code) error {
	_, mistaken := errors.AsType[*script.Error](err)
	_, faulty := errors.AsType[scenario.Problems](err)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, world.ErrDamaged):
		fallback = rpc.BadSave
	case mistaken, faulty:
		fallback = rpc.BadScenario
	}
	for _, clients := range []error{simulation.ErrChoice, simulation.ErrNoAgents, script.ErrRequest, world.ErrCannot, world.ErrName, world.ErrMute} {
		if fallback == rpc.Internal && errors.Is(err, clients) {
			fallback = rpc.InvalidParams
		}
	}
	return rpc.Classify(err, fallback)
}

// IsWorld reports whether a scenario is a world.
func IsWorld(src scenario.Source) bool {
	doc, _ := markup.Parse(src) // what did parse is enough to tell
	return simulation.IsWorld(doc)
}

func builtIn() (worlds []scenario.Source) {
	for _, name := range content.Names() {
		if src, err := content.Load(name); err == nil && IsWorld(src) {
			worlds = append(worlds, src)
		}
	}
	return worlds
}

type library struct {
	folders bool
	served  func() []scenario.Source
}

func (l library) names() (names []string) {
	for _, src := range l.served() {
		names = append(names, src.Name)
	}
	return names
}

func (l library) find(name string, folders bool) (scenario.Source, error) {
	if i, ok := suggest.Find(name, l.names()); ok {
		return l.served()[i], nil
	}
	if folders {
		if src, err := scenario.LoadDir(name); err == nil && IsWorld(src) {
			return src, nil
		}
	}
	return scenario.Source{}, rpc.Errorf(rpc.InvalidParams, "the world %.200q is not served here (these are: %s)", name, strings.Join(l.names(), ", "))
}

func (l library) namesWorld(p *rpc.Params) bool {
	var name string
	if json.Unmarshal(p.Raw("scenario"), &name) != nil || name == "" || len(name) > 4096 {
		return false
	}
	_, err := l.find(name, l.folders)
	return err == nil
}

func (l library) start(ctx context.Context, p *rpc.Params) (rpc.Session, error) {
	o := simulation.Options{NPCs: p.Count("npcs"), MaxNPCs: mostPeople, Days: p.Count("days"), Language: p.Text("lang"), History: history}
	seed := trace.Seed(1)
	if raw := p.Raw("seed"); string(raw) == `"random"` {
		seed = trace.Seed(rand.Uint64())
	} else if raw != nil && json.Unmarshal(raw, &seed) != nil {
		p.Fail(`"seed" must be a whole number, not %.40s`, raw)
	}
	if raw := p.Raw("mute"); raw != nil && json.Unmarshal(raw, &o.Mute) != nil {
		p.Fail(`"mute" must be true or false, not %.40s`, raw)
	}
	player := ""
	if o.Seed = uint64(seed); p.Raw("player") != nil {
		player = p.Name("player")
	}
	if p.Err() != nil {
		return nil, p.Err()
	}
	src, err := l.find(p.Text("scenario"), l.folders)
	s := newSession(nil)
	if err == nil {
		s.sim, err = simulation.New(src, o)
	}
	if err == nil && player != "" {
		_, err = s.do(ctx, command{Join: player})
	}
	return s, coded(err, rpc.InvalidParams)
}

// saveText takes a save as a string or as an object.
func saveText(p *rpc.Params) []byte {
	var text string
	if json.Unmarshal(p.Raw("save"), &text) != nil {
		return p.Raw("save")
	}
	return []byte(text)
}

func savesWorld(p *rpc.Params) bool {
	return strings.Contains(string(p.Raw("save")), `dialogsim.world-save`) && simulation.IsSave(saveText(p))
}

func (l library) load(_ context.Context, p *rpc.Params) (rpc.Session, error) {
	named := p.Text("scenario")
	if p.Err() != nil {
		return nil, p.Err()
	}
	s, err := simulation.LoadWith(saveText(p), func(own scenario.Source) (scenario.Source, error) {
		if named != "" {
			return l.find(named, l.folders)
		}
		return l.find(own.Name, false)
	})
	return newSession(s), coded(err, rpc.BadSave)
}
