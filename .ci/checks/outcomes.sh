#!/usr/bin/env bash
# The default mystery keeps its balance: fair cases, a calibrated detective, and a
# culprit who gains by looking ahead.
set -euo pipefail
. .ci/lib/apt.sh
command -v python3 >/dev/null || apt_install python3
python3 bench/outcomes.py --seed 1 --games 300
