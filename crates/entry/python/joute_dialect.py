"""Prints which Python a script is written in, `2`, `3` or `either`: joute_dialect.py FILE

`divides` follows if it has a `/` to which joute 0.2 gave Python 3's meaning.
"""

from __future__ import annotations

import ast
import re
import sys
from pathlib import Path

from joute_python2 import read
from joute_sources import attributes, imports, names, own_module, trees

OLD_NAMES = {"raw_input", "xrange"}
OLD_ATTRIBUTES = {"has_key", "maxint", "izip", "imap"}
OLD_MODULES = {"cPickle", "cStringIO", "Queue", "StringIO", "sets"}
# A program that has these has been written to run on both.
VERSION_TESTS = {"NameError", "ImportError", "version_info", "six", "past"}
NEW_NODES = {"AnnAssign", "JoinedStr", "Match", "MatMult", "NamedExpr", "Nonlocal", "YieldFrom"}
NEW_ATTRIBUTES = {"accumulate", "choices", "inf", "isclose", "log2", "lru_cache", "perf_counter"}
SIGNS_OF_JOUTE_0_2 = re.compile(
    r"\b(xrange|has_key|iteritems|iterkeys|itervalues|string\.maketrans)\b"
)
COMMON_MODULES = set(
    """__future__ abc array base64 binascii bisect bz2 cmath collections copy ctypes datetime
    decimal difflib fractions functools gc hashlib heapq inspect io itertools json logging marshal
    math numbers operator os pickle pprint random re string struct sys threading time timeit
    traceback types warnings weakref zlib""".split()  # noqa: SIM905
)


def has_old_syntax(path: Path) -> bool:
    try:
        tree = ast.parse(read(str(path)))
    except SyntaxError:
        return True
    # `print >> file, text` is an expression in Python 3.
    shifts = (node.left for node in ast.walk(tree) if isinstance(node, ast.BinOp))
    return any(isinstance(left, ast.Name) and left.id == "print" for left in shifts)


def has_old_words(tree: ast.Module) -> bool:
    used = names(tree, ast.Load)
    defined = names(tree, ast.Store) | {vars(node).get("name") for node in ast.walk(tree)}
    modules = {name.split(".")[0] for name in imports(tree)}
    if VERSION_TESTS & (used | attributes(tree) | modules):
        return False
    old = (used & OLD_NAMES) | (attributes(tree) & OLD_ATTRIBUTES) | (modules & OLD_MODULES)
    return bool(old - defined)


def has_new_syntax(tree: ast.Module) -> bool:
    has_print_function = "__future__.print_function" in imports(tree)
    for node in ast.walk(tree):
        fields = vars(node)
        if type(node).__name__ in NEW_NODES or fields.get("annotation") or fields.get("returns"):
            return True
        if isinstance(node, ast.Starred) and isinstance(node.ctx, ast.Store):
            return True
        function = vars(node.func).get("id") if isinstance(node, ast.Call) else None
        if function == "print" and fields["keywords"] and not has_print_function:
            return True
        if (function == "super" and not fields["args"]) or fields.get("kwonlyargs"):
            return True
    return False


def needs_new_library(tree: ast.Module, folder: Path) -> bool:
    modules = {name.split(".")[0] for name in imports(tree)} - COMMON_MODULES - OLD_MODULES
    used = {name.split(".")[-1] for name in imports(tree)} | {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and vars(node.value).get("id") in COMMON_MODULES
    }
    return bool(used & NEW_ATTRIBUTES) or any(not own_module(folder, name) for name in modules)


def dialect(path: Path, found: dict[Path, ast.Module]) -> str:
    if any(map(has_new_syntax, found.values())):
        return "3"
    if any(map(has_old_syntax, found)) or any(map(has_old_words, found.values())):
        return "2"
    needs_new = any(needs_new_library(tree, path.parent) for tree in found.values())
    return "3" if needs_new and not SIGNS_OF_JOUTE_0_2.search(read(str(path))) else "either"


def had_true_division(path: Path, tree: ast.Module) -> bool:
    divides = any(isinstance(node, ast.Div) for node in ast.walk(tree))
    was_python_2 = SIGNS_OF_JOUTE_0_2.search(read(str(path))) or has_old_syntax(path)
    return divides and not was_python_2 and "__future__.division" not in imports(tree)


def main() -> None:
    path = Path(sys.argv[1])
    found = trees(str(path))
    divides = path in found and had_true_division(path, found[path])
    print(dialect(path, found), "divides" if divides else "")


if __name__ == "__main__":
    main()
