#!/usr/bin/env bash
# Runs the tests that have concurrent callers under the race detector.
set -euo pipefail
go test -race -run 'Concurrent|Shutdown|TimeLimit' . ./internal/rpc/... ./internal/server
