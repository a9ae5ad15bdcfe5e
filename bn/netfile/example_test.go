package netfile_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/dialogsim/dialogsim/bn/netfile"
)

// Convert a Hugin network to BIF.
func Example() {
	network, err := netfile.Decode(strings.NewReader(`
		node Rain { states = ("none" "light rain"); }
		node Lawn { states = ("dry" "wet"); }
		potential (Rain) { data = (3 1); }
		potential (Lawn | Rain) { data = ((0.9 0.1) (0.2 0.8)); }`))
	if err != nil {
		log.Fatal(err)
	}
	if err := netfile.Encode(os.Stdout, network, netfile.BIF); err != nil {
		log.Fatal(err)
	}
	// Output:
	// network unknown {
	// }
	// variable Rain {
	//   type discrete [ 2 ] { none, "light rain" };
	// }
	// variable Lawn {
	//   type discrete [ 2 ] { dry, wet };
	// }
	// probability ( Rain ) {
	//   table 0.75, 0.25;
	// }
	// probability ( Lawn | Rain ) {
	//   (none) 0.9, 0.1;
	//   ("light rain") 0.2, 0.8;
	// }
}

func ExampleReadDiagram() {
	nodes, err := netfile.ReadDiagram("testdata/umbrella.xml")
	if err != nil {
		log.Fatal(err)
	}
	for _, node := range nodes {
		fmt.Println(node.Kind, node.Name, node.Parents, node.Table)
	}
	// Output:
	// chance Rain [] [0.25 0.75]
	// chance Sky [0] [0 1 1 0]
	// decision Umbrella [1] []
	// utility Comfort [0 2] [0 -10 -1 2]
}
