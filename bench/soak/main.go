// Command soak plays many seeds with invariants on. It names each seed that breaks one,
// and then exits with status 1. A seed settles everything about its run, so a failure
// comes again by itself with -seed and a count of 1.
//
//	go run ./bench/soak                                        # at full size
//	go run ./bench/soak -seed 81 -mysteries 0 -villages 1 -worlds 0 -damaged 0
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
)

func main() {
	suites := []*suite{
		{name: "mysteries", count: 10_000, about: "mysteries to play", play: soakMystery},
		{name: "villages", count: 200, about: "villages to play", play: soakVillage},
		{name: "worlds", count: 60, about: "runs of the other built-in worlds to play", play: soakWorld},
	}
	for _, s := range suites {
		flag.UintVar(&s.count, s.name, s.count, "how many "+s.about)
	}
	first := flag.Uint64("seed", 1, "the first seed")
	flag.Parse()
	debug.SetGCPercent(400) // saves make much garbage, and little is live
	failures := 0
	for _, s := range suites {
		failures += s.run(context.Background(), os.Stdout, *first, runtime.GOMAXPROCS(0))
	}
	if failures > 0 {
		fmt.Fprintln(os.Stderr, "soak: seeds that failed:", failures)
		os.Exit(1)
	}
}
