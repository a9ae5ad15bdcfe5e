#!/usr/bin/env bash
# Inference without the AVX loops must pass the same tests, pinned bits included.
set -euo pipefail

go test -tags purego ./bn ./bn/internal/...
