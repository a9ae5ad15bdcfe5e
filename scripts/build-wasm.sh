#!/usr/bin/env bash
# Builds the WebAssembly engine, with the files that load it, in a folder.
# Usage: scripts/build-wasm.sh FOLDER
set -euo pipefail

mkdir -p "${1:?usage: scripts/build-wasm.sh FOLDER}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

GOOS=js GOARCH=wasm go build -trimpath -ldflags='-s -w' -o "$out/dialogsim.wasm" ./cmd/dialogsim-wasm
# Go's loader must come from the toolchain that built the module.
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" cmd/dialogsim-wasm/dialogsim.{mjs,d.mts} "$out"
