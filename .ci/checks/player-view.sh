#!/usr/bin/env bash
# Tries many more seeds for anything that a player is shown and could not know.
set -euo pipefail
go test ./internal/simulation -run 'AViewIsUnchanged|NoLieIsMarked' -thorough
