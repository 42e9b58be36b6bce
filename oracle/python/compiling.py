"""Compiles a case one top-level statement at a time."""

from __future__ import annotations
import __future__

import ast
import re
import sys
from types import CodeType
from typing import Tuple

FILENAME = "<case>"

# The line, the code, and whether it is an expression.
Step = Tuple[int, CodeType, bool]

# A text is put on its line by blank lines before it, which would make a long file take quadratic time.
_MOST_LINES_BY_TEXT = 500
_MOST_TEXTS_SEEN = 100_000
_MOST_TEXTS_SHARED = 25_000
# The texts that came twice soonest are the commonest, so they stay when room is made.
_TEXTS_KEPT = 20_000
_LONGEST_SHARED_TEXT = 1024
_CLASSES_STORE_THEIR_LINE = sys.version_info >= (3, 13)
_CLASS = re.compile(r"\bclass\b")
_FUTURE_FLAGS = __future__.annotations.compiler_flag | __future__.barry_as_FLUFL.compiler_flag

# Most new texts never come again, and holding their code is slower than compiling the others twice.
_hashes_seen: set[int] = set()
_shared_code: dict[str, CodeType] = {}


def compile_steps(source: str, lines: list[int] | None, expressions: list[bool]) -> list[Step]:
    """`lines` are where the steps start, if the client expects each to compile from its own text."""
    if lines and lines[-1] <= _MOST_LINES_BY_TEXT:
        try:
            return _compile_texts(source, lines, expressions)
        except SyntaxError:
            pass  # Either the steps share lines, or the tree will show the error in its right place.
    return _compile_tree(source)


def first_line(statement: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    return decorators[0].lineno if decorators else statement.lineno


def _compile_tree(source: str) -> list[Step]:
    steps: list[Step] = []
    flags = 0
    tree = ast.parse(source, FILENAME)
    for statement in tree.body:
        module = ast.Module([statement], [])
        if isinstance(statement, ast.Expr):
            value = statement.value
            if not steps and ast.get_docstring(tree, clean=False) is not None:
                value = _storing_docstring(module, value)
            code = compile(ast.Expression(value), FILENAME, "eval", flags, dont_inherit=True)
        else:
            code = compile(module, FILENAME, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & _FUTURE_FLAGS
        steps.append((first_line(statement), code, isinstance(statement, ast.Expr)))
    return steps


def _storing_docstring(module: ast.Module, literal: ast.expr) -> ast.expr:
    """Builds `(__doc__ := docstring, literal)[1]`. From 3.13 the compiler dedents the docstring."""
    namespace: dict[str, object] = {}
    exec(compile(module, FILENAME, "exec", dont_inherit=True), namespace)
    text = f"(__doc__ := {namespace['__doc__']!r}, {ast.literal_eval(literal)!r})[1]"
    return ast.parse(text, mode="eval").body


def _compile_texts(source: str, lines: list[int], expressions: list[bool]) -> list[Step]:
    rows = source.split("\n")
    steps: list[Step] = []
    for line, next_line, is_expression in zip(lines, [*lines[1:], len(rows) + 1], expressions):
        text = "\n".join(rows[line - 1 : next_line - 1])
        shared = _shared_code.get(text)
        code = _moved(shared, line - 1) if shared else _compile_text(text, line, is_expression=is_expression)
        steps.append((line, code, is_expression))
    return steps


def _compile_text(text: str, line: int, *, is_expression: bool) -> CodeType:
    """Also keeps the code for later cases, if this is the second time that the text has come."""
    mode = "eval" if is_expression else "exec"
    if len(_hashes_seen) >= _MOST_TEXTS_SEEN:
        _hashes_seen.clear()
    if len(_shared_code) >= _MOST_TEXTS_SHARED:
        while len(_shared_code) > _TEXTS_KEPT:
            _shared_code.popitem()
    if hash(text) not in _hashes_seen:
        _hashes_seen.add(hash(text))
    elif len(text) <= _LONGEST_SHARED_TEXT and not (_CLASSES_STORE_THEIR_LINE and _CLASS.search(text)):
        _shared_code[text] = compile(text, FILENAME, mode, dont_inherit=True)
        return _moved(_shared_code[text], line - 1)
    code: CodeType = compile("\n" * (line - 1) + text, FILENAME, mode, dont_inherit=True)
    return code


def _moved(code: CodeType, offset: int) -> CodeType:
    """A deep copy, `offset` lines further down. Only copies run, so no case warms up another's code."""
    line = code.co_firstlineno + offset
    if CodeType not in map(type, code.co_consts):
        return code.replace(co_firstlineno=line)
    constants = [_moved(each, offset) if type(each) is CodeType else each for each in code.co_consts]
    return code.replace(co_firstlineno=line, co_consts=tuple(constants))
