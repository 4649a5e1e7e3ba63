"""Enough of Python 2 to run the scripts that were written for it."""

from __future__ import annotations

import ast
import functools
import operator
import re
import string
from collections.abc import Callable, Iterable
from types import CodeType
from typing import Any

PRINT_STATEMENT = re.compile(r"^( *)print +([^(=\s].*?)( +#[^'\"\n]*)?$", re.MULTILINE)
ONLY_IN_PYTHON_2 = re.compile(
    r"\b(xrange|has_key|iteritems|iterkeys|itervalues|string\.maketrans)\b"
)
RENAMED = {
    "has_key": "__contains__",
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
}


def load(source: bytes, file: str) -> tuple[CodeType, dict[str, Any]]:
    """The script's code, and a namespace to run it in."""
    text = source.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    is_python_2 = ONLY_IN_PYTHON_2.search(text) is not None
    try:
        tree = ast.parse(text, file)
    except SyntaxError:
        is_python_2 = True
        tree = ast.parse(PRINT_STATEMENT.sub(r"\1print(\2)", text.expandtabs()), file)
    divides_whole = is_python_2 and not re.search(r"__future__.*\bdivision\b", text)
    tree = ast.fix_missing_locations(Translator(divides_whole).visit(tree))
    vars(string)["maketrans"] = str.maketrans
    return compile(tree, file, "exec", dont_inherit=True), built_ins()


class Translator(ast.NodeTransformer):
    """Only `/` would change a Python 3 script's meaning, so only that is optional."""

    def __init__(self, divides_whole: bool) -> None:
        self.divides_whole = divides_whole

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute):
            if node.func.attr in ("keys", "values", "items"):
                return call("__list__", node)
            node.func.attr = RENAMED.get(node.func.attr, node.func.attr)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self.divides_whole and isinstance(node.op, ast.Div):
            return call("__divide__", node.left, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self.divides_whole and isinstance(node.op, ast.Div):
            dividend = ast.parse(ast.unparse(node.target), mode="eval").body
            return ast.Assign([node.target], call("__divide__", dividend, node.value))
        return node


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])


def divide(a: Any, b: Any) -> Any:
    are_whole = isinstance(a, int) and isinstance(b, int)
    return (operator.floordiv if are_whole else operator.truediv)(a, b)


def listing(function: Callable[..., Iterable[Any]]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(function(*arguments))


def built_ins() -> dict[str, Any]:
    return {
        "__divide__": divide,
        "__list__": list,
        "cmp": lambda a, b: (a > b) - (a < b),
        "filter": listing(filter),
        "long": int,
        "map": listing(map),
        "range": listing(range),
        "reduce": functools.reduce,
        "unicode": str,
        "xrange": range,
        "zip": listing(zip),
    }
