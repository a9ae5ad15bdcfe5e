#!/usr/bin/env bash
# Exported ink must compile under inkjs, and read there as the transcript does.
set -euo pipefail

version=2.4.0
inkjs=$PWD/.ci/tools/inkjs-$version
if ! command -v npm >/dev/null; then
  apt-get update -qq && apt-get install -y -qq nodejs npm
fi
if [ ! -d "$inkjs/node_modules/inkjs" ]; then
  npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$inkjs" "inkjs@$version"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/dialogsim" ./cmd/dialogsim

play() {
  "$work/dialogsim" run "$@" --trace "$work/run.json" >/dev/null
  "$work/dialogsim" ink "$@" --out "$work/choices.ink"
  "$work/dialogsim" ink "$@" --linear --out "$work/linear.ink"
  printf '%s: ' "$*"
  NODE_PATH=$inkjs/node_modules node .ci/checks/ink/play.js "$work/run.json" "$work/choices.ink" "$work/linear.ink"
}

play --seed 1
play --seed 2 --lang de
play --seed 3 --turns 7
play --scenario leak
play --scenario horace --topic wedlock
play --scenario .ci/checks/ink/markup.yaml
