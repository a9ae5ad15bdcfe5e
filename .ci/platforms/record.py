"""Plays several mysteries and prints each request, for other builds to answer too.

    record.py DIALOGSIM

Each playthrough is opened with a key, so its id is the same in every engine.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "examples" / "python"))
from mystery import Dialogsim  # noqa: E402

CASES: list[dict[str, object]] = [
    {"seed": 1},
    {"seed": 2},
    {"seed": 3},
    {"seed": 4},
    {"seed": str(2**64 - 1), "suspects": 3, "difficulty": "easy"},
    {"seed": 5, "suspects": 12, "difficulty": "hard"},
    {"seed": 6, "lang": "de", "topic": "debt"},
    {"seed": 7, "player": "detective", "turns": 80},
    {"seed": 8, "player": "culprit", "suspects": 4},
]


class Recorder(Dialogsim):
    def exchange(self, request: str) -> str:
        print(request)
        return super().exchange(request)


def play(engine: Dialogsim, key: str, case: dict[str, object]) -> None:
    game = engine.call("new", key=key, **case)["id"]
    step, count = engine.call("step", id=game), 0
    while not step["done"]:
        count += 1
        if count == 25:
            game = engine.call("load", key=key, save=engine.call("save", id=game)["save"])["id"]
        if step["waiting"]:
            choices = engine.call("choices", id=game)["choices"]
            hints = [choice for choice in choices if choice["best"]]
            choice = hints[0] if hints and count % 4 else choices[count % len(choices)]
            step = engine.call("choose", id=game, choice=choice["id"])
        else:
            step = engine.call("step", id=game)
    engine.call("belief", id=game, who=engine.call("cast", id=game)["cast"][0]["name"])
    engine.call("view", id=game)
    engine.call("trace", id=game)


def main() -> None:
    with Recorder(sys.argv[1]) as engine:
        for number, case in enumerate(CASES):
            play(engine, f"the key of case {number}", case)


if __name__ == "__main__":
    main()
