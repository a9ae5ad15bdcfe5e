package content_test

import (
	"fmt"

	"github.com/dialogsim/dialogsim/content"
)

func ExampleLoad() {
	source, _ := content.Load("horace")
	fmt.Println(source.Name, len(source.Files) > 0)
	// Output: horace true
}
