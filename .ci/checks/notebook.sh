#!/usr/bin/env bash
# Runs the example notebook, and checks that it drew its plots.
set -euo pipefail
. .ci/lib/conda.sh
conda_env notebook python=3.12 pandas matplotlib-base nbclient ipykernel

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/dialogsim" ./cmd/dialogsim
cp examples/notebook/mystery.ipynb "$work"
PATH="$work:$PATH" jupyter execute --inplace --timeout 300 "$work/mystery.ipynb"
plots=$(grep -c '"image/png"' "$work/mystery.ipynb")
echo "the notebook drew $plots plots"
[ "$plots" -eq 4 ]
