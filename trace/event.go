package trace

// An Event is something that happened in a world. A name is empty where the
// event has no such part.
type Event struct {
	Event  int    `json:"event"` // counted from 1
	Time   int    `json:"time"`  // minutes since the midnight before the first day
	Actor  string `json:"actor"`
	Kind   string `json:"kind"`
	Source string `json:"source"` // the layer that chose it
	Target string `json:"target"`
	Other  string `json:"other"`
	Item   string `json:"item"`
	Place  string `json:"place"`
	To     string `json:"to"`
	Failed bool   `json:"failed"`
	Goal   string `json:"goal"` // the kind of goal that it concerns

	// What was claimed, if anything.
	Subject  string `json:"subject"`
	Property string `json:"property"`
	Value    string `json:"value"`
	Negated  bool   `json:"negated"`
	Lie      bool   `json:"lie"`

	Witnesses int    `json:"witnesses"` // how many, the actor included
	Routine   bool   `json:"routine"`   // a chronicle leaves it out
	Text      string `json:"text"`
}
