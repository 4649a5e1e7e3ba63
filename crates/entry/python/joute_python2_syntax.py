"""Parses Python 2 with Python 3's parser, by rewriting what that rejects. Lines stay in place."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

TOKEN = re.compile(
    r"""
    \#.* | (?:[ \t\f]|\\\n)+
    | [uUbBrR]{0,2} (?: '''(?:\\[\s\S]|[^\\])*?''' | \"\"\"(?:\\[\s\S]|[^\\])*?\"\"\"
                      | '(?:\\[\s\S]|[^\\'\n])*' | "(?:\\[\s\S]|[^\\"\n])*" )
    | 0[xX][0-9a-fA-F]+[lL]? | 0[oObB]\d+[lL]? | (?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[lLjJ]?
    | \w+ | <> | >> | [\s\S]
    """,
    re.VERBOSE,
)
OPENING = ("(", "[", "{")
CLOSING = (")", "]", "}")
NEW_KEYWORDS = ("async", "await", "nonlocal")
# A parameter that unpacks a tuple becomes a name: this, then its pattern in hexadecimal.
TUPLE_PARAMETER = "_tuple_"


def parse(text: str, file: str) -> ast.Module:
    tokens = modern_tokens(TOKEN.findall(text + "\n"))
    has_print_function = re.search(r"__future__[^\n]*\bprint_function\b", text)
    for index, token in enumerate(tokens):
        if token in ("def", "lambda"):
            name_tuple_parameters(tokens, index)
        elif token == "[":
            bracket_bare_tuples(tokens, index)
        elif token == "except":
            name_exception(tokens, index)
        elif token == "raise":
            call_exception(tokens, index)
        elif token == "exec" and starts_statement(tokens, index):
            call_exec(tokens, index)
        elif token == "print" and starts_statement(tokens, index) and not has_print_function:
            call_print(tokens, index)
    return ast.parse("".join(tokens), file)


def modern_tokens(tokens: list[str]) -> list[str]:
    modern: list[str] = []
    is_in_backticks = False
    for token in tokens:
        if token == "`":
            modern += [")"] if is_in_backticks else ["repr", "("]
            is_in_backticks = not is_in_backticks
        else:
            modern.append(modern_token(token))
    return modern


def modern_token(token: str) -> str:
    if token == "<>":
        return "!="
    if token in NEW_KEYWORDS:
        return token + "_"
    if token[0] == "#":
        return ""
    if token.isspace():
        return token.expandtabs()
    if token[0].isdigit():
        return re.sub(r"^0(?=[0-7]+$)", "0o", token.rstrip("lL"))
    return re.sub(r"""^[uU](?=[rR]['"])""", "", token)


def outermost(tokens: list[str], start: int) -> Iterator[int]:
    """The tokens from there that are in no further bracket, and last the one that ends them."""
    depth = 0
    for index in range(start, len(tokens)):
        if depth == 0:
            yield index
        depth += (tokens[index] in OPENING) - (tokens[index] in CLOSING)
        if depth < 0:
            return


def find(tokens: list[str], start: int, *wanted: str) -> int:
    """The first outermost token that is wanted, or else the last."""
    index = len(tokens) - 1
    for index in outermost(tokens, start):
        if tokens[index] in wanted:
            break
    return index


def skip_blanks(tokens: list[str], index: int) -> int:
    while tokens[index] != "\n" and not tokens[index].strip(" \f\\\n"):
        index += 1
    return index


def starts_statement(tokens: list[str], index: int) -> bool:
    before = (tokens[at].strip(" \f") for at in range(index - 1, -1, -1))
    return next(filter(None, before), "\n") in ("\n", ";", ":")


def name_tuple_parameters(tokens: list[str], keyword: int) -> None:
    """`lambda (a, b): a`"""
    start = keyword + 1 if tokens[keyword] == "lambda" else find(tokens, keyword, "(") + 1
    previous = ","
    for index in list(outermost(tokens[: find(tokens, start, ":")], start)):
        if tokens[index] == "(" and previous == ",":
            end = find(tokens, index + 1) + 1
            pattern = "".join(tokens[index:end])
            name = f" {TUPLE_PARAMETER}{pattern.encode().hex()}"
            tokens[index:end] = [name] + [""] * (end - index - 1)
        previous = tokens[index].strip() or previous


def bracket_bare_tuples(tokens: list[str], bracket: int) -> None:
    """`[x for x in 1, 2]`"""
    for index in list(outermost(tokens, bracket + 1)):
        if tokens[index] == "for":
            start = find(tokens, index, "in")
            end = find(tokens, start, "for", "if")
            if find(tokens, start, ",") < end:
                tokens[start] = "in ("
                tokens[end - 1] += ") "


def name_exception(tokens: list[str], keyword: int) -> None:
    """`except KeyError, error:`"""
    comma = find(tokens, keyword, ",", ":")
    if tokens[comma] == ",":
        tokens[comma] = " as "


def call_exception(tokens: list[str], keyword: int) -> None:
    """`raise ValueError, "why"`"""
    comma = find(tokens, keyword, ",", ";", "\n")
    if tokens[comma] == ",":
        tokens[find(tokens, keyword, ";", "\n") - 1] += ") "
        tokens[comma] = " ("


def call_exec(tokens: list[str], keyword: int) -> None:
    """`exec code in scope`"""
    end = find(tokens, keyword, ";", "\n")
    scope = find(tokens, keyword, "in", ";", "\n")
    if scope < end:
        tokens[scope] = ","
    elif tokens[skip_blanks(tokens, keyword + 1)] == "(":
        return
    tokens[keyword] = "exec("
    tokens[end - 1] += ") "


def call_print(tokens: list[str], keyword: int) -> None:
    """`print >> file, a, b,`"""
    end = find(tokens, keyword, ";", "\n")
    first = skip_blanks(tokens, keyword + 1)
    function = "__print__(None, "
    if tokens[first] == ">>":
        tokens[first] = ""
        function = "__print__("
    ends_line = not "".join(tokens[keyword:end]).rstrip().endswith(",")
    tokens[keyword] = function
    tokens[end - 1] += ") " if ends_line else "ends_line=False) "
