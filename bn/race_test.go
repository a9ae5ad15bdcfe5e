//go:build race

package bn_test

// The race detector makes sync.Pool drop items at random.
const raceDetector = true
