"""Checks the folders that "dialogsim mind --out" wrote against pyAgrum."""

import json
import sys
from pathlib import Path

import pyagrum as gum  # type: ignore[import-untyped]

# pyAgrum reads a BIF file's numbers in single precision.
TOLERANCE = 1e-6


def worst_difference(folder: Path) -> float:
    queries = json.loads((folder / "mind.queries.json").read_text(encoding="utf-8"))
    network = gum.loadBN(str(folder / queries["network"]))
    (case,) = queries["cases"]
    engine = gum.LazyPropagation(network)
    engine.setEvidence(case["evidence"] | case["soft"])
    return max(
        abs(float(engine.posterior(fact)[{fact: state}]) - float(p))
        for fact, marginal in case["marginals"].items()
        for state, p in marginal.items()
    )


if __name__ == "__main__":
    differences = {folder: worst_difference(Path(folder)) for folder in sys.argv[1:]}
    worst = max(differences, key=lambda folder: differences[folder])
    print(f"{len(differences)} minds; the largest difference is {differences[worst]:.1e}, in {Path(worst).name}")
    sys.exit(not all(d <= TOLERANCE for d in differences.values()))
