"""A script of rpscontest.com, which runs whole for each round. This runs on Python 2.7 too."""

import sys

LETTERS = ["R", "P", "S"]
IS_PYTHON_2 = sys.version_info.major == 2


class ContestScript:
    def __init__(self, file, is_python_2):
        # type: (str, bool) -> None
        self.namespace = {}  # type: dict[str, object]
        if IS_PYTHON_2:
            with open(file, "rb") as source:
                self.code = compile(source.read() + b"\n", file, "exec", dont_inherit=True)
        else:
            from joute_python2 import prepare

            self.code, self.namespace = prepare(file, is_python_2)

    def choose(self, theirs):
        # type: (int | None) -> int | str
        self.namespace["input"] = "" if theirs is None else LETTERS[theirs]
        exec(self.code, self.namespace)  # noqa: S102
        answer = self.namespace.get("output")
        if answer not in LETTERS:
            return "output is " + repr(answer)
        return LETTERS.index(str(answer))
