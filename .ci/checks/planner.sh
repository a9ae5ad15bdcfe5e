#!/usr/bin/env bash
# The planner's checks that are too slow for "go test": the optimal search on
# every problem with a recorded answer, and many more random tasks.
set -euo pipefail

folders=(testdata/pddl/npc)
if [ -n "${DIALOGSIM_REFERENCE:-}" ]; then
  folders+=("$DIALOGSIM_REFERENCE/pddl/ipc" "$DIALOGSIM_REFERENCE/pddl/narrative")
fi
go run ./bench/planner check -work 500000000 "${folders[@]}"
go test ./planner/strips -run Random -tasks 6000
go test ./planner/pddl -run Random -tasks 2000
