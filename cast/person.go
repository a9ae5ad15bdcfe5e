package cast

import "slices"

// Nobody stands where a person's index is wanted and there is no such person.
const Nobody = -1

// A Gender selects pronouns and agreement.
type Gender string

// The genders.
const (
	Female Gender = "female"
	Male   Gender = "male"
	Other  Gender = "other"
)

// A Role is a person's part in a case.
type Role string

// The roles.
const (
	Suspect   Role = "suspect"
	Detective Role = "detective"
	Victim    Role = "victim"
)

// A Person is one member of a cast.
type Person struct {
	Name   string `json:"name"`
	Role   Role   `json:"role,omitempty"`
	Gender Gender `json:"gender,omitempty"`
	Title  string `json:"title,omitempty"` // selects a form of address
	Voice  string `json:"voice,omitempty"` // selects among variants of a line
	Traits Traits `json:"traits,omitempty"`
	Ties   []Tie  `json:"ties,omitempty"` // in order of To

	Condition // in a world; a mystery leaves it empty
}

// A Cast is everyone in a story.
type Cast []Person

// Names returns everyone's name, in order.
func (c Cast) Names() []string {
	names := make([]string, len(c))
	for i := range c {
		names[i] = c[i].Name
	}
	return names
}

// Index returns the index of the person with this name, or [Nobody].
func (c Cast) Index(name string) int {
	return slices.IndexFunc(c, func(p Person) bool { return p.Name == name })
}

// First returns the index of the first person with this role, or [Nobody].
func (c Cast) First(role Role) int {
	return slices.IndexFunc(c, func(p Person) bool { return p.Role == role })
}
