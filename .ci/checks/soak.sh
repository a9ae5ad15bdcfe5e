#!/usr/bin/env bash
# A small soak. Its villages have every sort of player, a mute one and one of 200 people.
set -euo pipefail

go run ./bench/soak -seed 1 -mysteries 150 -villages 5 -worlds 3 -damaged 80
