"""The parts of Python 2's library that Python 3 has dropped or changed."""

from __future__ import annotations

import functools
import importlib
import itertools
import operator
import random
import string
import sys
from collections.abc import Callable, Iterable
from collections.abc import Set as AbstractSet
from typing import Any, TextIO

MOVED_MODULES = {"cPickle": "pickle", "cStringIO": "io", "Queue": "queue", "StringIO": "io"}
SEED_TYPES = (type(None), int, float, str, bytes, bytearray)
STRING_FUNCTIONS = ["count", "find", "lower", "replace", "rfind", "split", "strip", "upper"]


def divide(a: Any, b: Any) -> Any:
    are_whole = isinstance(a, int) and isinstance(b, int)
    return (operator.floordiv if are_whole else operator.truediv)(a, b)


def print_statement(file: TextIO | None, *values: object, ends_line: bool = True) -> None:
    print(*values, file=file, end="\n" if ends_line else " ")


def sort(items: Any, *arguments: Any, **options: Any) -> Any:
    """A list's `sort` took a comparison first."""
    if not isinstance(items, list):
        return items.sort(*arguments, **options)
    options.update(zip(("cmp", "key", "reverse"), arguments))
    compare = options.pop("cmp", None)
    if compare:
        key = options.get("key") or (lambda item: item)
        options["key"] = functools.cmp_to_key(lambda a, b: compare(key(a), key(b)))
    return items.sort(**options)


def sorted_list(items: Iterable[Any], *arguments: Any, **options: Any) -> list[Any]:
    copy = list(items)
    sort(copy, *arguments, **options)
    return copy


def next_of(owner: Any, *arguments: Any, **options: Any) -> Any:
    return owner.next(*arguments, **options) if hasattr(owner, "next") else next(owner)


def filtered(keeps: Callable[[Any], Any] | None, items: Iterable[Any]) -> Any:
    kept = list(filter(keeps, items))
    return "".join(kept) if isinstance(items, str) else kept


def listing(function: Callable[..., Iterable[Any]]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(function(*arguments))


def restore_modules() -> None:
    for old, new in MOVED_MODULES.items():
        sys.modules.setdefault(old, importlib.import_module(new))
    vars(sys)["maxint"] = sys.maxsize
    vars(itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=itertools.zip_longest)
    vars(string).update(
        {name: getattr(str, name) for name in STRING_FUNCTIONS},
        join=lambda words, separator=" ": separator.join(words),
        letters=string.ascii_letters,
        lowercase=string.ascii_lowercase,
        uppercase=string.ascii_uppercase,
        maketrans=str.maketrans,
        translate=str.translate,
    )
    seed = random.seed
    vars(random)["seed"] = lambda a=None: seed(a if isinstance(a, SEED_TYPES) else hash(a))
    sample = random.sample
    vars(random)["sample"] = lambda population, k, **options: sample(
        tuple(population) if isinstance(population, (AbstractSet, dict)) else population,
        k,
        **options,
    )


BUILT_INS: dict[str, Any] = {
    "__divide__": divide,
    "__list__": list,
    "__next_of__": next_of,
    "__only__": operator.itemgetter(0),
    "__print__": print_statement,
    "__sort__": sort,
    "basestring": str,
    "cmp": lambda a, b: (a > b) - (a < b),
    "filter": filtered,
    "long": int,
    "map": listing(map),
    "range": listing(range),
    "raw_input": input,
    "reduce": functools.reduce,
    "sorted": sorted_list,
    "unichr": chr,
    "unicode": str,
    "xrange": range,
    "zip": listing(zip),
}
