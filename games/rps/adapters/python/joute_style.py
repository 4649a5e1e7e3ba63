"""Prints `kaggle`, `rpscontest` or `protocol` for a script: joute_style.py FILE

Its syntax decides where it can. Otherwise it is loaded as Kaggle would load it, which it may not
survive, so a first guess is printed beforehand and the last line counts.
"""

from __future__ import annotations

import ast
import io
import os
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from joute_adapter import MOVES
from joute_kaggle import ACT_TIMEOUT, OVERAGE, RUN_TIMEOUT, act, configuration, load
from joute_kaggle_package import Struct
from joute_python2 import read
from joute_sources import attributes, imports, names, strings, trees

FUNCTIONS = (ast.FunctionDef, ast.Lambda)


class SpeaksProtocol(BaseException):
    """No `except Exception` of the script's catches it."""


class WatchedStream(io.StringIO):
    def read(self, *_size: Any) -> NoReturn:
        raise SpeaksProtocol

    def readline(self, *_size: Any) -> NoReturn:
        raise SpeaksProtocol

    def write(self, text: str) -> int:
        if text.strip() in MOVES:
            raise SpeaksProtocol
        return len(text)


def is_read_of_stdin(call: ast.Call) -> bool:
    function = vars(call.func).get("id") or vars(call.func).get("attr")
    if function in ("open", "read", "fdopen") and call.args:
        # Before Python 3.8, a number is in `n`.
        first = vars(call.args[0])
        return bool(first.get("value", first.get("n")) == 0)
    return isinstance(call.func, ast.Name) and function in ("input", "raw_input")


def reads_stdin(tree: ast.Module) -> bool:
    if any(is_read_of_stdin(node) for node in ast.walk(tree) if isinstance(node, ast.Call)):
        return True
    words = attributes(tree) | imports(tree) | strings(tree)
    return bool(words & {"stdin", "sys.stdin", "fileinput", "/dev/stdin"})


def outside_functions(tree: ast.AST) -> list[ast.AST]:
    nodes = [tree]
    for node in nodes:
        nodes.extend(it for it in ast.iter_child_nodes(node) if not isinstance(it, FUNCTIONS))
    return nodes


def shows_kaggle(tree: ast.Module) -> bool:
    return "lastOpponentAction" in attributes(tree) | strings(tree)


def is_contest_script(tree: ast.Module) -> bool:
    """It sets the global `output`, from `input` or from the contest's letters."""
    top = {vars(node).get("id") for node in outside_functions(tree)}
    shared = {name for it in ast.walk(tree) if isinstance(it, ast.Global) for name in it.names}
    sets_output = "output" in names(tree, ast.Store) & (top | shared)
    has_letters = any(re.fullmatch("[RPS, ]+", text.upper()) for text in strings(tree))
    is_fed = "input" in names(tree, ast.Load) or has_letters
    return sets_output and is_fed and not shows_kaggle(tree)


def compares_input(tree: ast.Module) -> bool:
    """Then `input` is the contest's, even if a leftover function for testing reads stdin."""
    compared = (node.left for node in outside_functions(tree) if isinstance(node, ast.Compare))
    is_compared = any(vars(left).get("id") == "input" for left in compared)
    return is_compared and "input" not in names(tree, ast.Store)


def is_agent(file: str, may_be_program: bool) -> bool:
    agent = load(file)
    code = getattr(agent, "__code__", None)
    if agent is None or (may_be_program and code and code.co_argcount == 0):
        return False
    if not may_be_program and code and code.co_argcount == 2:
        return True
    observation = Struct(step=0, reward=0, remainingOverageTime=OVERAGE)
    settings = Struct(configuration(1000, ACT_TIMEOUT, RUN_TIMEOUT))
    answer = act(agent, observation, settings)
    if answer is None:
        # Kaggle takes nothing for rock, so the next step must tell.
        answer = act(agent, Struct(observation, step=1, lastOpponentAction=0), settings)
    return answer in (0, 1, 2)


def main() -> None:
    file = sys.argv.pop()
    verdicts = os.fdopen(os.dup(1), "w", buffering=1)
    found = trees(file)
    script = found.get(Path(file))
    if script is None:
        sets_output = re.search(r"\boutput *=[^=]", read(file)) and "stdin" not in read(file)
        print("rpscontest" if sets_output else "protocol", file=verdicts)
        return
    reads = any(map(reads_stdin, found.values()))
    names_moves = any(
        move in text for it in found.values() for text in strings(it) for move in MOVES
    )
    if (not reads or compares_input(script)) and is_contest_script(script):
        print("rpscontest", file=verdicts)
        return
    is_guarded = "__main__" in strings(script)
    functions = [node for node in ast.walk(script) if isinstance(node, FUNCTIONS)]
    has_agent = any(len(function.args.args) in (1, 2) for function in functions)
    guess = not reads and (shows_kaggle(script) or (has_agent and not names_moves))
    print("kaggle" if guess else "protocol", file=verdicts)
    # Loading a program's main loop would only run into the time limit.
    has_main_loop = not guess and any(isinstance(node, ast.While) for node in script.body)
    if (reads and names_moves) or has_main_loop:
        return

    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.stdin = sys.stdout = WatchedStream()
    sys.path.insert(0, str(Path(file).parent.resolve()))
    try:
        if is_agent(file, reads or (is_guarded and names_moves)):
            print("kaggle", file=verdicts)
    except SpeaksProtocol:
        print("kaggle" if guess and shows_kaggle(script) else "protocol", file=verdicts)


if __name__ == "__main__":
    main()
