package rpc

import (
	"container/list"
	"context"
	"sync"
	"time"
)

// A pool holds the playthroughs that are in memory or being looked for.
type pool struct {
	mu    sync.Mutex
	slots map[string]*slot
	idle  list.List // of the slots that have no users, the longest unused first
}

// A slot is the place of one id in memory.
type slot struct {
	id   string
	turn chan struct{} // a lock on the contents, which a context can give up on
	contents

	// The pool's lock guards these.
	users    int
	lastUsed time.Time
	place    *list.Element
}

// contents are empty while the playthrough is not in memory.
type contents struct {
	kind     *Kind
	session  Session
	receipts receipts
	entries  int
}

// with runs f as the only user of an id's slot, which is empty if there is no
// such playthrough.
func (t *Table) with(ctx context.Context, id string, f func(*slot) ([]byte, error)) (result []byte, err error) {
	s := t.pool.enter(id)
	defer t.leave(s)
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	panicked := true
	defer func() {
		if panicked { // a half-changed session must never answer again
			s.contents = contents{}
		}
		<-s.turn
	}()
	if s.session == nil && t.options.Store != nil {
		s.contents, err = t.restore(id)
	}
	if err = t.fault("restore the playthrough", err); err == nil {
		result, err = f(s)
	}
	panicked = false
	return result, err
}

func (p *pool) enter(id string) *slot {
	p.mu.Lock()
	defer p.mu.Unlock()
	s := p.slots[id]
	if s == nil {
		s = &slot{id: id, turn: make(chan struct{}, 1)}
		p.slots[id] = s
	} else if s.users == 0 {
		p.idle.Remove(s.place)
	}
	s.users++
	return s
}

func (t *Table) leave(s *slot) {
	p := &t.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if s.users--; s.users > 0 {
		return
	}
	if s.session == nil {
		delete(p.slots, s.id)
		return
	}
	s.lastUsed, s.place = time.Now(), p.idle.PushBack(s)
	t.evict(func(*slot) bool { return len(p.slots) > t.options.MaxLive })
}

// evict drops idle playthroughs from memory for as long as one is due, provided
// that they are stored. The caller holds the pool's lock.
func (t *Table) evict(due func(oldest *slot) bool) {
	p := &t.pool
	for t.options.Store != nil && p.idle.Len() > 0 && due(p.idle.Front().Value.(*slot)) {
		delete(p.slots, p.idle.Remove(p.idle.Front()).(*slot).id)
	}
}

// Evict drops from memory the stored playthroughs that nobody has used since a
// time. The next call on one brings it back.
func (t *Table) Evict(since time.Time) {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	t.evict(func(s *slot) bool { return s.lastUsed.Before(since) })
}

// Live returns the number of playthroughs in memory.
func (t *Table) Live() int {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	return len(t.pool.slots)
}
