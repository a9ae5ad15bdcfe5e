package worlds

import (
	"context"

	"github.com/dialogsim/dialogsim/internal/director"
	"github.com/dialogsim/dialogsim/internal/rpc"
)

// stories gives the director's record, which is empty in a world that has no director.
func stories(_ context.Context, s *session, _ rpc.Call) (map[string][]director.Story, error) {
	all := []director.Story{}
	if d := s.sim.Director(); d != nil {
		all = append(all, d.Stories()...)
	}
	return map[string][]director.Story{"stories": all}, nil
}
