package worlds

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"

	"github.com/dialogsim/dialogsim/internal/rpc"
	"github.com/dialogsim/dialogsim/internal/world"
)

// pass returns the secret with which one player proves who she is. All the players
// of a world have the same id.
func (s *session) pass(p *world.Person) string {
	mac := hmac.New(sha256.New, []byte(s.secret))
	mac.Write([]byte(p.Name))
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

// viewer returns the player whose eyes a call sees through, or nil for the author's.
func (s *session) viewer(c rpc.Call, name string) (*world.Person, error) {
	w, pass := s.sim.World(), c.Text("pass")
	switch p := w.Person(name); {
	case c.Err() != nil:
		return nil, c.Err()
	case name == "" && c.Author:
		return nil, nil
	case p == nil || !p.Player:
		return nil, rpc.Errorf(rpc.InvalidParams, "this needs the name of a player who has joined, and has %.100q", name)
	case c.Author || len(w.Players()) == 1 || hmac.Equal([]byte(pass), []byte(s.pass(p))):
		return p, nil
	}
	return nil, rpc.Errorf(rpc.Forbidden, `this world has several players, so this needs the "pass" that join gave for %s`, name)
}
