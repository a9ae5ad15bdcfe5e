package cast_test

import (
	"fmt"

	"github.com/dialogsim/dialogsim/cast"
)

func Example() {
	people := cast.Cast{
		{Name: "Ann", Traits: cast.Traits{cast.Honesty: 0.9}},
		{Name: "Bob"},
	}
	ann, bob := people.Index("Ann"), people.Index("Bob")
	people.SetTie(ann, cast.Tie{To: bob, Friendship: 0.25, Attraction: 0.5})

	fmt.Println(people.Tie(ann, bob).Affection(), people.Tie(bob, ann).Affection())
	fmt.Println(people[ann].Traits.Of(cast.Honesty), people[bob].Traits.Of(cast.Honesty))
	// Output:
	// 0.75 0
	// 0.9 0.5
}
