"""A script and the modules beside it, read without running any of them."""

from __future__ import annotations

import ast
from pathlib import Path

from joute_python2 import parse, read


def imports(tree: ast.AST) -> set[str]:
    """Each module that it may load, such as `a` and `a.b` for `from a import b`."""
    found: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            found.add(node.module)
            found.update(f"{node.module}.{alias.name}" for alias in node.names)
    return found


def own_module(folder: Path, name: str) -> Path | None:
    path = folder.joinpath(*name.split("."))
    return next(filter(Path.is_file, [path.with_suffix(".py"), path / "__init__.py"]), None)


def trees(file: str) -> dict[Path, ast.Module]:
    """The script first. A file that is neither Python 2 nor Python 3 is left out."""
    found = {}
    paths = [Path(file)]
    for path in paths:
        try:
            found[path] = parse(read(str(path)), str(path))
        except (SyntaxError, ValueError):
            continue
        for name in sorted(imports(found[path])):
            module = own_module(paths[0].parent, name)
            if module and module not in paths:
                paths.append(module)
    return found


def names(tree: ast.AST, context: type[ast.expr_context]) -> set[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {node.id for node in nodes if isinstance(node.ctx, context)}


def attributes(tree: ast.AST) -> set[str]:
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def strings(tree: ast.AST) -> set[str]:
    # Before Python 3.8, a string is a node of its own, with its text in `s`.
    values = (vars(node).get("value", vars(node).get("s")) for node in ast.walk(tree))
    return {value for value in values if isinstance(value, str)}
