#!/usr/bin/env python3
"""Print the tables of the section "Games" in docs/performance.md.

Run it from the repository root. The peer is Gambit's gambit-logit, taken from
--gambit or the PATH; without it that column is left empty.
"""

import argparse
import json
import random
import re
import resource
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

PLOTS = (2, 4, 6, 100, 400, 1600, 6400)
LARGEST_TREE = 6  # plots; the tree has 4 ** plots leaves
GAMBIT_SECONDS = 30  # of CPU time


def road(plots: int) -> str:
    """Koller and Milch's road game with random payoffs, in the JSON layout."""
    draws = random.Random(plots)
    nodes: list[dict[str, object]] = []
    for plot in range(plots):
        row = plot - plot % 2
        seen = [f"B{other}" for other in (row - 2, row - 1) if other >= 0]
        nodes.append({"name": f"S{plot}", "kind": "chance", "states": ["dry", "wet"], "table": [0.6, 0.4]})
        nodes.append({"name": f"B{plot}", "kind": "decision", "agent": f"A{plot}",
                      "states": ["house", "shop"], "parents": [f"S{plot}", *seen]})
    for plot in range(plots):
        near = [f"B{other}" for other in (plot, plot ^ 1, plot - 2, plot + 2) if 0 <= other < plots]
        nodes.append({"name": f"U{plot}", "kind": "utility", "agent": f"A{plot}", "parents": [f"S{plot}", *near],
                      "table": [draws.randrange(2000) / 100 for _ in range(2 << len(near))]})
    return json.dumps({"agents": [f"A{plot}" for plot in range(plots)], "nodes": nodes})


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(command: list[str]) -> float:
    """Run a command that must succeed, and return the CPU time that it took."""
    before = children_cpu()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return children_cpu() - before


def gambit_cells(gambit: str, dialogsim: str, game: Path, ours: float) -> str:
    tree = game.with_suffix(".efg")
    subprocess.run([dialogsim, "maid", "convert", str(game), str(tree)], check=True)
    before = children_cpu()
    limit = (GAMBIT_SECONDS, GAMBIT_SECONDS)
    run = subprocess.run([gambit, "-q", "-e", str(tree)], stdout=subprocess.DEVNULL,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, limit))
    theirs, bound = children_cpu() - before, "over "
    if run.returncode != -signal.SIGKILL:
        run.check_returncode()
        bound = ""
    return f"{bound}{theirs * 1e3:,.0f} | {bound}{theirs / ours:,.0f}"


def print_road(folder: Path, gambit: str | None) -> None:
    dialogsim = str(folder / "dialogsim")
    subprocess.run(["go", "build", "-o", dialogsim, "./cmd/dialogsim"], check=True)
    print("| Plots | `maid solve`, ms | µs a plot | `gambit-logit`, ms | Ratio |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    for plots in PLOTS:
        game = folder / f"road{plots}.json"
        game.write_text(road(plots))
        ours = min(cpu_seconds([dialogsim, "maid", "solve", str(game), "--json"]) for _ in range(5))
        peer = gambit_cells(gambit, dialogsim, game, ours) if gambit and plots <= LARGEST_TREE else " | "
        print(f"| {plots:,} | {ours * 1e3:,.0f} | {ours * 1e6 / plots:,.0f} | {peer} |", flush=True)


def print_warm() -> None:
    # The best of many short runs, so that other processes do not count.
    command = ["go", "test", "./maid", "-run", "^$", "-bench", "Turn|Bluff", "-benchtime", "64x", "-count", "40"]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    runs: dict[tuple[str, str], list[float]] = {}
    for kind, size, nanoseconds in re.findall(r"^Benchmark(\w+)/([\dx]+)\S*\s+\d+\s+([\d.]+) ns/op", output, re.M):
        runs.setdefault((kind, size), []).append(float(nanoseconds))
    shapes = {"Turn": "Literal turn, {} sentences", "Bluff": "Bluff, {} secrets, {} sentences, {} types"}
    print("| Game | µs |")
    print("| --- | ---: |")
    for (kind, size), times in runs.items():
        print(f"| {shapes[kind].format(*size.split('x'))} | {min(times) / 1e3:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gambit", default=shutil.which("gambit-logit"), help="the path of gambit-logit")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print_road(Path(folder), arguments.gambit)
    print()
    print_warm()


if __name__ == "__main__":
    main()
