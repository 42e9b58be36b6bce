"""Tells a line of code from prose and from a program's output, where nothing marks which it is."""

from __future__ import annotations

import ast
import builtins
import re

from invalid import COMPILER_ERRORS
from scanning import Scanner, plain_spaces

DEFINITION = re.compile(
    r"class \w+ *[:(\[]|(?:async )?def \w+ *[(\[]|from [\w.]+ import |import [\w.]+(?:$|,| as )"
)
_STATEMENT_START = re.compile(r"@[\w.]+(?:\(|$)|(?:if|for|while|with|try)\b.*:(?: *#.*)?$|[\w.]+ = ")
_BINDING = re.compile(r"\b(?:class|def|import|as) (\w+)|\b(\w+) *=")
# These parse, but may as well be words, a list item or a file's name.
_WORDS = re.compile(r"[\w\s,]*|[-+*] .*|[\w/-]+\.py")


def names_in(text: str) -> set[str]:
    """The names that a program somewhere in the text seems to have."""
    return {*vars(builtins), *(match[1] or match[2] for match in _BINDING.finditer(text))}


def looks_like_code(line: str, names: set[str]) -> bool:
    text = plain_spaces(line).strip()
    if DEFINITION.match(text) or _STATEMENT_START.match(text):
        return True
    try:
        statements = ast.parse(text).body
    except COMPILER_ERRORS:
        scanner = Scanner()
        scanner.feed(text)
        return scanner.is_mid_line and bool(re.match(r"[\w.]+(?:[(\[]| *=)", text))
    return any(_does_something(statement, text, names) for statement in statements)


def _does_something(statement: ast.stmt, text: str, names: set[str]) -> bool:
    if isinstance(statement, ast.AnnAssign):  # Such as "Note: this" or "KeyError: 1".
        return statement.value is not None
    if not isinstance(statement, ast.Expr):
        return True
    if _is_literal(statement.value):
        return False
    used = {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)}
    return not _WORDS.fullmatch(text) or used <= names


def _is_literal(value: ast.expr) -> bool:
    try:
        ast.literal_eval(value)
    except (*COMPILER_ERRORS, TypeError):
        return False
    return True
