#!/usr/bin/env bash
# Uses the page of "dialogsim report" in Chromium. Given a file, it also saves a
# screenshot there: .ci/checks/report.sh docs/report.png
set -euo pipefail
source .ci/lib/browser.sh

# The first case with a few lies in which the culprit is found out, or the one in $SEED.
seed=${SEED:-$("$work/dialogsim" batch --games 20 2>/dev/null |
	sed -En 's/^\{"seed":"([0-9]+)","culprit":("[^"]+"),"turns":[0-9]+,"lies":([3-9]|[1-9][0-9]+),"accused":\2.*/\1/p' | sed -n 1p)}
"$work/dialogsim" run --seed "$seed" --trace "$work/case.json" >/dev/null

cp -r content/horace "$work/markup"
sed -i 's/has been murdered/<img src=x onerror=document.body.remove()><\/script>/' "$work"/markup/*.yaml
"$work/dialogsim" run --scenario "$work/markup" --trace "$work/markup.json" >/dev/null

for name in case markup; do
	"$work/dialogsim" report "$work/$name.json" --out "$work/$name.html"
done
node .ci/checks/report.js "$work" "$@"
