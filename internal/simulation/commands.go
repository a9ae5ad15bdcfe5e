package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/dialogsim/dialogsim/internal/script"
	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/trace"
)

// The kinds of command.
const (
	joinCommand     = "join"
	leaveCommand    = "leave"
	chooseCommand   = "choose"
	locateCommand   = "locate" // its words are the places in range, a line each
	reflectCommand  = "reflect"
	interactCommand = "interact" // its words are the request, as JSON
	doCommand       = "do"       // its words are the event, as JSON
	wantCommand     = "want"     // its words are the goal, as JSON
)

// A journal is what players have had the world do, which with the scenario and the
// options is all that a replay needs.
type journal struct {
	// Commands are the earliest, since a replay starts from the seed.
	Commands []trace.Command `json:"commands,omitempty"`
	Count    int             `json:"count,omitempty"`
}

// note puts a command on record. Whatever lets a player change the world must call it
// before any event comes of it, and have its case in obey.
func (s *Sim) note(c trace.Command) {
	c.Time, c.Work, c.AfterEvent = s.world.Now(), s.world.Progress(), s.world.Upcoming()-1
	if s.journal.Count++; len(s.journal.Commands) < s.options.history()/4 {
		s.journal.Commands = append(s.journal.Commands, c)
	}
}

// obey gives a command again. One that failed when it was first given may fail again,
// so only one that is no longer open is an error.
func (s *Sim) obey(ctx context.Context, c trace.Command) error {
	var err error
	switch c.Kind {
	case joinCommand:
		_, err = s.Join(c.Player)
	case chooseCommand:
		_, err = s.Choose(ctx, c.Player, c.Choice, c.Words)
	case leaveCommand:
		err = s.Leave(c.Player)
	case locateCommand:
		var p *world.Person
		if p, err = s.player(c.Player); err == nil {
			s.admit(p, strings.FieldsFunc(c.Words, func(r rune) bool { return r == '\n' }))
		}
	case reflectCommand:
		_, _, err = s.Reflect(ctx, c.Player)
	case interactCommand:
		var r script.Request
		if err := json.Unmarshal([]byte(c.Words), &r); err != nil {
			return err
		}
		_, _, err = s.Interact(ctx, r)
	case doCommand:
		var e world.Event
		if err := json.Unmarshal([]byte(c.Words), &e); err != nil {
			return err
		}
		_, err = s.Do(e)
	case wantCommand:
		var g world.Goal
		if err := json.Unmarshal([]byte(c.Words), &g); err != nil {
			return err
		}
		_, err = s.Want(c.Player, g)
	default:
		return fmt.Errorf("there is no command %q", c.Kind)
	}
	if errors.Is(err, ErrChoice) {
		return err
	}
	return nil
}
