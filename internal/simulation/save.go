package simulation

import (
	"encoding/json"
	"fmt"

	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/scenario"
)

const (
	saveFormat  = "dialogsim.world-save"
	saveVersion = 1
)

type save struct {
	Format   string                     `json:"format"`
	Version  int                        `json:"version"`
	Scenario scenario.Source            `json:"scenario"`
	Options  Options                    `json:"options"`
	World    json.RawMessage            `json:"world"`
	Layers   map[string]json.RawMessage `json:"layers"`
	History  []world.Event              `json:"history,omitempty"`
}

// Save returns the whole state as JSON, with the scenario's text in it.
func (s *Sim) Save() ([]byte, error) {
	to := save{Format: saveFormat, Version: saveVersion, Scenario: s.source, Options: s.options, History: s.History(), Layers: map[string]json.RawMessage{}}
	var err error
	if to.World, err = s.world.MarshalJSON(); err != nil {
		return nil, err
	}
	for _, l := range s.layers {
		if to.Layers[l.name], err = l.save(); err != nil {
			return nil, fmt.Errorf("saving the layer %q: %w", l.name, err)
		}
	}
	return json.Marshal(to)
}

// Load returns the Sim that [Sim.Save] wrote. If it is not such a save, the error
// wraps [world.ErrDamaged].
func Load(data []byte) (*Sim, error) {
	return LoadWith(data, func(own scenario.Source) (scenario.Source, error) { return own, nil })
}

// IsSave reports whether some JSON claims to be what [Sim.Save] writes.
func IsSave(data []byte) bool {
	var head struct{ Format string }
	return json.Unmarshal(data, &head) == nil && head.Format == saveFormat
}

// LoadWith is [Load] with the scenario that choose returns, in place of the save's
// own. Use it for a save from someone else, since a scenario can hold scripts.
func LoadWith(data []byte, choose func(own scenario.Source) (scenario.Source, error)) (*Sim, error) {
	var from save
	switch err := json.Unmarshal(data, &from); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", world.ErrDamaged, err)
	case from.Format != saveFormat || from.Layers == nil:
		return nil, fmt.Errorf("%w: it is not a whole %q", world.ErrDamaged, saveFormat)
	case from.Version != saveVersion:
		return nil, fmt.Errorf("%w: it has version %d, and this program reads version %d", world.ErrDamaged, from.Version, saveVersion)
	}
	src, err := choose(from.Scenario)
	if err != nil {
		return nil, err
	}
	s, d, err := open(src, from.Options)
	if err != nil {
		return nil, err
	}
	if s.world, err = d.setting.Load(from.World); err != nil {
		return nil, err
	}
	s.history.add(from.History, len(from.History))
	if err := s.start(d, from.Layers); err != nil {
		return nil, fmt.Errorf("%w: %w", world.ErrDamaged, err)
	}
	return s, nil
}

// start makes the layers, from their saved states unless those are nil.
func (s *Sim) start(d design, saved map[string]json.RawMessage) error {
	for i, kind := range layerKinds() {
		if d.starters[i] == nil {
			continue
		}
		if saved != nil && saved[kind.name] == nil {
			return fmt.Errorf("the layer %q is missing", kind.name)
		}
		l, err := d.starters[i](s, saved[kind.name])
		if err != nil {
			return fmt.Errorf("%s: %w", kind.name, err)
		}
		s.layers = append(s.layers, running{l, kind.name})
	}
	return nil
}
