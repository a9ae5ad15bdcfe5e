package worlds

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"

	"github.com/dialogsim/dialogsim/internal/rpc"
	"github.com/dialogsim/dialogsim/internal/script"
	"github.com/dialogsim/dialogsim/internal/simulation"
	"github.com/dialogsim/dialogsim/internal/world"
)

// commandsPerSave bounds the work of restoring a session.
const commandsPerSave = 200

// A session stores a world as a save now and then, and the commands since. One seed
// gives one story, so playing those again gives the same world.
type session struct {
	sim      *simulation.Sim
	secret   string // behind the players' passes; it is in no save that a client gets
	unstored []command
	room     int // for commands, before the next save is due
}

func newSession(s *simulation.Sim) *session { return &session{sim: s, secret: rand.Text()} }

// A command is one call that changes a world. With no field set it is a step.
type command struct {
	Join     string          `json:"join,omitempty"`
	Choose   *choice         `json:"choose,omitempty"`
	Reflect  string          `json:"reflect,omitempty"`
	Interact *script.Request `json:"interact,omitempty"`
}

type choice struct {
	Player string `json:"player"`
	ID     string `json:"id"`
	Words  string `json:"words,omitempty"`
}

type outcome struct {
	reply  script.Reply
	events []world.Event
	joined *world.Person
}

type change struct {
	Save     json.RawMessage `json:"save,omitempty"`
	Secret   string          `json:"secret,omitempty"` // with each save
	Commands []command       `json:"commands,omitempty"`
}

func (s *session) do(ctx context.Context, c command) (o outcome, err error) {
	switch {
	case c.Join != "":
		o.joined, err = s.sim.Join(c.Join)
	case c.Choose != nil:
		o.events, err = s.sim.Choose(ctx, c.Choose.Player, c.Choose.ID, c.Choose.Words)
	case c.Reflect != "":
		o.reply, o.events, err = s.sim.Reflect(ctx, c.Reflect)
	case c.Interact != nil:
		o.reply, o.events, err = s.sim.Interact(ctx, *c.Interact)
	default:
		o.events, err = s.sim.Step(ctx)
	}
	switch refused := errors.Is(err, simulation.ErrChoice) || errors.Is(err, script.ErrRequest); {
	case refused: // which changes nothing
	case err == nil && s.room > 0:
		s.unstored, s.room = append(s.unstored, c), s.room-1
	default: // what was cut short cannot be played again
		s.unstored, s.room = nil, -1
	}
	return o, err
}

func (s *session) Shared() ([]byte, error) { return []byte("{}"), nil }

func (s *session) Changes() (_ []byte, err error) {
	c := change{Commands: s.unstored}
	if s.unstored = nil; s.room < 0 || s.room == 0 && c.Commands == nil {
		if c.Save, err = s.sim.Save(); err != nil {
			return nil, err
		}
		s.room, c.Secret = commandsPerSave, s.secret
	} else if c.Commands == nil {
		return nil, nil
	}
	return json.Marshal(c)
}

// restore reads the server's own store, so the scenario in the save is trusted.
func restore(_ []byte, changes [][]byte) (_ rpc.Session, err error) {
	s := &session{room: commandsPerSave}
	var commands []command
	for _, text := range slices.Backward(changes) {
		var c change
		if err := json.Unmarshal(text, &c); err != nil {
			return nil, err
		}
		if commands = append(c.Commands, commands...); c.Save == nil {
			continue
		}
		s.secret = c.Secret
		s.sim, err = simulation.Load(c.Save)
		for i := 0; err == nil && i < len(commands); i++ {
			_, err = s.do(context.Background(), commands[i])
		}
		s.unstored = nil
		return s, err
	}
	return nil, errors.New("the stored world has no save")
}
