"""Fails unless this Python 2.7 can compile a script and find its imports: joute_fits.py FILE"""

import ast
import os
import sys


def main():
    # type: () -> None
    file = sys.argv[1]
    with open(file, "rb") as source:
        tree = ast.parse(source.read() + b"\n", file)
    compile(tree, file, "exec", dont_inherit=True)
    modules = [node.module for node in tree.body if isinstance(node, ast.ImportFrom)]
    for node in tree.body:
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
    # Finding a module does not run it.
    find_module = __import__("imp").find_module
    sys.path.insert(0, os.path.dirname(os.path.realpath(file)))
    for module in filter(None, modules):
        find_module(module.split(".")[0])


if __name__ == "__main__":
    main()
