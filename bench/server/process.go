package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// usage returns the CPU time that a process has had, and its resident bytes.
func usage(pid int) (cpu time.Duration, resident int, err error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, 0, err
	}
	// proc(5) numbers the fields from 1, and the name in brackets is the second.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	field := func(number int) int {
		n, bad := strconv.Atoi(fields[number-3])
		err = errors.Join(err, bad)
		return n
	}
	const tick = 10 * time.Millisecond
	cpu, resident = time.Duration(field(14)+field(15))*tick, field(24)*os.Getpagesize()
	return cpu, resident, err
}

// timed runs some calls, and notes the CPU time that they cost a process.
func timed(pid int, run func() ([]time.Duration, error)) (sample, error) {
	before, _, errBefore := usage(pid)
	began := time.Now()
	calls, err := run()
	wall := time.Since(began)
	after, _, errAfter := usage(pid)
	return sample{calls, wall, after - before}, errors.Join(errBefore, err, errAfter)
}
