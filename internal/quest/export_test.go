package quest

// Target returns how tense the arc would have the story now.
func (m *Manager) Target() float64 { return m.target() }
