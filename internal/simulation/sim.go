package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/dialogsim/dialogsim/internal/wording"
	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/scenario"
)

var (
	// ErrNoWorld reports a scenario that has no section "world".
	ErrNoWorld = errors.New("the scenario is not a world")
	// ErrRunaway reports layers that answer one another's events without end.
	ErrRunaway = errors.New("events keep causing one another")
)

// Options say which world to run. The zero value runs it as the scenario has it.
type Options struct {
	Seed uint64 `json:"seed,string"`
	// NPCs is how many people there are, the named ones included.
	NPCs int `json:"npcs,omitempty"`
	// MaxNPCs raises the limit of world.MaxPeople.
	MaxNPCs int `json:"max_npcs,omitempty"`
	// Days is how long it is until [Sim.Done], and is at most 3,650.
	Days int `json:"days,omitempty"`
	// Mute stops all talk and gossip.
	Mute     bool   `json:"mute,omitempty"`
	Language string `json:"language,omitempty"`
	// History is how many of the latest events are kept for [Sim.History] and
	// the trace. The default is 200,000.
	History int `json:"history,omitempty"`
}

const (
	usualHistory = 200_000
	mostDays     = 3650
)

// tooLong is a number of days that is past the limit.
type tooLong int

func (tooLong) Limit() bool { return true }
func (days tooLong) Error() string {
	return fmt.Sprintf("%d days is past the limit of %d for one run; save the world and go on from there", int(days), mostDays)
}

// A Sim is a running world.
type Sim struct {
	source  scenario.Source
	options Options
	world   *world.World
	layers  []running
	speech  *wording.Speech
	history []world.Event
}

type running struct {
	layer
	name string
}

// A design is a scenario, read.
type design struct {
	setting  *world.Setting
	book     *wording.Book
	starters []starter // by layer kind
}

// IsWorld reports whether a scenario is a world, rather than a mystery.
func IsWorld(doc *scenario.Document) bool { return doc.Section(world.Section).Exists() }

// Check records in doc every mistake in a world scenario.
func Check(doc *scenario.Document) { read(doc).book.CheckText(doc, unwrittenWords()...) }

// Lines returns a world's lines, its own over the built-in ones, for translation.
func Lines(src scenario.Source) (*wording.Book, error) {
	_, d, err := open(src, Options{})
	return d.book, err
}

func read(doc *scenario.Document) design {
	d := design{setting: world.Read(doc), book: wording.CompileOver(doc, builtInLines())}
	sections := append(wording.Sections(), world.Section, "about", "hearsay")
	doc.Section("about").Text("")
	for _, kind := range layerKinds() {
		sections, d.starters = append(sections, kind.sections...), append(d.starters, kind.read(doc, d.setting))
	}
	doc.Sections(sections...)
	return d
}

// New starts a world. Mistakes in the scenario come as [scenario.Problems].
func New(src scenario.Source, o Options) (*Sim, error) {
	if o.Days > mostDays {
		return nil, tooLong(o.Days)
	}
	s, d, err := open(src, o)
	if err != nil {
		return nil, err
	}
	if s.world, err = d.setting.New(world.Options{Seed: o.Seed, People: o.NPCs, MaxPeople: o.MaxNPCs, Mute: o.Mute}); err != nil {
		return nil, err
	}
	if err := s.start(d, nil); err != nil {
		return nil, err
	}
	return s, nil
}

// open does what New and Load have in common before there is a world.
func open(src scenario.Source, o Options) (*Sim, design, error) {
	if o.Days < 0 || o.NPCs < 0 || o.History < 0 {
		return nil, design{}, fmt.Errorf("days, NPCs and history cannot be negative, and are %d, %d and %d", o.Days, o.NPCs, o.History)
	}
	doc, err := scenario.Parse(src)
	if err != nil {
		return nil, design{}, err
	}
	if !IsWorld(doc) {
		return nil, design{}, fmt.Errorf("%w: %q has no section %q", ErrNoWorld, src.Name, world.Section)
	}
	s, d := &Sim{source: src, options: o}, read(doc)
	if err := doc.Err(); err != nil {
		return nil, d, err
	}
	s.speech, err = d.book.Speech(o.Language, nil, o.Seed)
	return s, d, err
}

// World returns the world, to read or to act on. Events done to it reach the
// layers at the next step.
func (s *Sim) World() *world.World { return s.world }

// Done reports whether the days asked for are over. A Sim can be stepped further.
func (s *Sim) Done() bool {
	rules := &s.world.Rules
	return (s.world.Now()-rules.Start)/world.Day >= cmp.Or(s.options.Days, rules.Days)
}

// Extend puts [Sim.Done] off by some days, within the limit on [Options.Days].
func (s *Sim) Extend(days int) error {
	if days > mostDays {
		return tooLong(days)
	}
	s.options.Days = cmp.Or(s.options.Days, s.world.Rules.Days) + max(days, 0)
	return nil
}

// Step plays one tick, and returns what happened in it. The context is an
// emergency stop: a tick that it cuts short leaves a sound world, though not the
// one that the seed would have given.
func (s *Sim) Step(ctx context.Context) ([]world.Event, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	events, err := s.deliver(nil)
	for i := 0; err == nil && i < len(s.layers); i++ {
		if err = s.layers[i].act(ctx); err == nil {
			events, err = s.deliver(events)
		}
	}
	if err == nil {
		s.world.Advance()
	}
	return events, err
}

// deliver shows the layers what has happened, and appends it to events.
func (s *Sim) deliver(events []world.Event) ([]world.Event, error) {
	const mostRounds = 100
	for range mostRounds {
		fresh := s.world.Events()
		if len(fresh) == 0 {
			return events, nil
		}
		for i := range fresh {
			end := s.world.Because(fresh[i].ID)
			for _, l := range s.layers {
				l.notice(&fresh[i])
			}
			end()
		}
		events, s.history = append(events, fresh...), append(s.history, fresh...)
		s.history = s.history[max(0, len(s.history)-cmp.Or(s.options.History, usualHistory)):]
	}
	return events, ErrRunaway
}

// History returns the latest events, oldest first. They must not be changed.
func (s *Sim) History() []world.Event { return s.history }
