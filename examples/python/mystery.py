"""Prints a mystery from a `dialogsim rpc` subprocess, saving and loading on the way.

    python3 mystery.py [PATH-TO-DIALOGSIM]
"""

import json
import subprocess
import sys
from typing import Any


class DialogsimError(Exception):
    """The error that a method replied with."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


class Dialogsim:
    """A running engine. It ends with the `with` block, or with this process."""

    def __init__(self, program: str = "dialogsim") -> None:
        self._process = subprocess.Popen(
            [program, "rpc"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def __enter__(self) -> "Dialogsim":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def exchange(self, request: str) -> str:
        """Sends one line and returns the line that answers it."""
        assert self._process.stdin and self._process.stdout
        print(request, file=self._process.stdin, flush=True)
        reply: str = self._process.stdout.readline()
        if not reply:
            raise EOFError("dialogsim has stopped")
        return reply

    def call(self, method: str, **params: object) -> dict[str, Any]:
        """Calls a method and returns its result."""
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        reply = json.loads(self.exchange(json.dumps(request)))
        if "error" in reply:
            raise DialogsimError(reply["error"]["code"], reply["error"]["message"])
        result: dict[str, Any] = reply["result"]
        return result


def main() -> None:
    with Dialogsim(*sys.argv[1:]) as engine:
        game = engine.call("new", seed=7)["id"]
        while True:
            step = engine.call("step", id=game)
            for line in step["lines"]:
                print(f"{line['speaker']}: {line['text']}" if line["speaker"] else line["text"])
            if step["done"]:
                break
            if step["turn"]["turn"] == 10:
                save = engine.call("save", id=game)["save"]
                engine.call("close", id=game)
                game = engine.call("load", save=save)["id"]


if __name__ == "__main__":
    main()
