"""Sets the cost of a whole turn beside one pass of pyAgrum over a mind-sized network.

    python bench/turns.py

Prints the Markdown table of docs/performance.md, which also gives the method.
Needs Go and pyAgrum.
"""

import json
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import TypedDict

import pyagrum as gum  # type: ignore[import-untyped,unused-ignore]

ROOT = Path(__file__).resolve().parent.parent
YARDSTICK = ROOT / "testdata" / "yardstick"
ROUNDS = 5
GAMES = 200


class Case(TypedDict):
    evidence: dict[str, str]
    targets: list[str]


def pass_seconds(cases: list[Case]) -> float:
    """The mean CPU time of setting evidence and reading every posterior."""
    network = gum.loadBN(str(YARDSTICK / "yardstick.bif"))
    engine = gum.LazyPropagation(network)
    engine.setNumberOfThreads(1)
    start = time.process_time()
    for case in cases:
        engine.setEvidence(case["evidence"])
        engine.makeInference()
        for target in case["targets"]:
            engine.posterior(target)
    return (time.process_time() - start) / len(cases)


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def turn_seconds(program: Path, seed: int) -> float:
    """The CPU time of a whole batch, start-up and all, for each spoken turn."""
    out = program.with_name(f"{seed}.jsonl")
    start = child_seconds()
    command = [str(program), "batch", "--jobs", "1", "--games", str(GAMES), "--seed", str(seed), "--out", str(out)]
    subprocess.run(command, check=True, capture_output=True)
    spent = child_seconds() - start
    turns: int = sum(json.loads(line)["turns"] for line in out.read_text().splitlines())
    return spent / turns


def main() -> None:
    cases: list[Case] = json.loads((YARDSTICK / "cases.json").read_text())["cases"]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "dialogsim"
        subprocess.run(["go", "build", "-o", str(program), "./cmd/dialogsim"], cwd=ROOT, check=True)
        rounds = [(pass_seconds(cases), turn_seconds(program, 50_000 + i * GAMES)) for i in range(ROUNDS)]
    peer, own = (statistics.median(times) for times in zip(*rounds))
    print(f"| One pass of pyAgrum {gum.__version__} | One spoken turn | Ratio |")
    print("| ---: | ---: | ---: |")
    print(f"| {peer * 1e3:.1f} ms | {own * 1e6:.0f} µs | 1/{peer / own:.0f} |")


if __name__ == "__main__":
    main()
