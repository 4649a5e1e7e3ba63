"""A script of rpscontest.com, which runs whole for each round."""

from __future__ import annotations

from joute_python2 import load

LETTERS = ["R", "P", "S"]


class ContestScript:
    def __init__(self, source: bytes, file: str) -> None:
        self.code, self.namespace = load(source, file)

    def choose(self, theirs: int | None) -> int | str:
        self.namespace["input"] = "" if theirs is None else LETTERS[theirs]
        exec(self.code, self.namespace)  # noqa: S102
        answer = self.namespace.get("output")
        if answer not in LETTERS:
            return f"output is {answer!r}"
        return LETTERS.index(answer)
