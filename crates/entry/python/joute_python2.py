"""Runs a Python 2 program on Python 3: joute_python2.py FILE"""

from __future__ import annotations

import ast
import copy
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import joute_python2_library as library
import joute_python2_syntax as syntax
from joute_traceback import hide_own_frames

# Each becomes a call of the library's function, with the object as its first argument.
METHODS = {"sort": "__sort__", "next": "__next_of__"}
RENAMED = {
    "has_key": "__contains__",
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
}


def read(file: str) -> str:
    return Path(file).read_text(encoding="utf-8-sig", errors="replace")


def parse(text: str, file: str) -> ast.Module:
    try:
        return ast.parse(text, file)
    except SyntaxError:
        return syntax.parse(text, file)


def translate(file: str, is_python_2: bool = True) -> CodeType:
    """Only `/` would change a Python 3 script's meaning, so such a script keeps just that."""
    tree = parse(read(file), file)
    futures = [
        alias.name
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module == "__future__"
        for alias in node.names
    ]
    tree = Translator(is_python_2 and "division" not in futures).visit(tree)
    return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)


class Translator(ast.NodeTransformer):
    def __init__(self, divides_whole: bool) -> None:
        self.divides_whole = divides_whole

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        method = node.func
        if not isinstance(method, ast.Attribute):
            return node
        if method.attr in ("keys", "values", "items"):
            return call("__list__", node)
        if method.attr in METHODS:
            node.func = ast.Name(METHODS[method.attr], ast.Load())
            node.args.insert(0, method.value)
        method.attr = RENAMED.get(method.attr, method.attr)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self.divides_whole and isinstance(node.op, ast.Div):
            return ast.copy_location(call("__divide__", node.left, node.right), node)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self.divides_whole and isinstance(node.op, ast.Div):
            dividend = copy.copy(node.target)
            dividend.ctx = ast.Load()
            quotient = call("__divide__", dividend, node.value)
            return ast.copy_location(ast.Assign([node.target], quotient), node)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        for pattern, name in tuple_parameters(node.args):
            loop = ast.comprehension(pattern, ast.List([name], ast.Load()), [], 0)
            node.body = call("__only__", ast.ListComp(node.body, [loop]))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        for pattern, name in tuple_parameters(node.args):
            node.body.insert(0, ast.Assign([pattern], name))
        return node


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])


def tuple_parameters(parameters: ast.arguments) -> list[tuple[ast.expr, ast.expr]]:
    """What each unpacks to, and its name."""
    found: list[tuple[ast.expr, ast.expr]] = []
    for parameter in parameters.args:
        if parameter.arg.startswith(syntax.TUPLE_PARAMETER + b"(".hex()):
            pattern = bytes.fromhex(parameter.arg[len(syntax.TUPLE_PARAMETER) :]).decode()
            assignment: Any = ast.parse(f"{pattern} = 0").body[0]
            found.append((assignment.targets[0], ast.Name(parameter.arg, ast.Load())))
    return found


class ModuleLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(library.BUILT_INS)
        exec(translate(self.path), vars(module))  # noqa: S102


class OwnModules:
    """Has the modules in a program's folder translated too."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if not spec or not spec.origin or not spec.origin.endswith(".py"):
            return None
        package = self.folder / name.split(".")[0]
        origin = Path(spec.origin)
        if origin != package.with_suffix(".py") and package not in origin.parents:
            return None
        spec.loader = ModuleLoader(name, spec.origin)
        return spec


def prepare(file: str, is_python_2: bool = True) -> tuple[CodeType, dict[str, Any]]:
    """The program's code, and a namespace to run it in."""
    library.restore_modules()
    if is_python_2:
        sys.meta_path.insert(0, OwnModules(Path(file).parent.resolve()))
    return translate(file, is_python_2), dict(library.BUILT_INS)


def main() -> None:
    hide_own_frames()
    del sys.argv[0]
    file = sys.argv[0]
    sys.path.insert(0, str(Path(file).parent.resolve()))
    code, namespace = prepare(file)
    namespace.update(__name__="__main__", __file__=file)
    exec(code, namespace)  # noqa: S102


if __name__ == "__main__":
    main()
