//go:build !race

package bn_test

const raceDetector = false
