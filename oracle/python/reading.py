"""Turns the bytes of a file into a Case (program/case.ts), or says why it is invalid."""

from __future__ import annotations

import ast
import re
from importlib.util import decode_source

from compiling import FILENAME
from expressions import Node
from invalid import COMPILER_ERRORS, InvalidError, explain_refusal
from pastes import parse_program
from statements import StatementTranslator

_CODING_LINE = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def read_case(data: bytes, nesting_limit: int) -> Node:
    text = _decode(data)
    try:
        source, tree = parse_program(text)
        # From here on the text is saved as UTF-8, which another coding line would contradict.
        source = _CODING_LINE.sub(r"\1utf-8", source)
        _check_nesting(tree, nesting_limit)
        # The parser accepts much that the compiler does not, such as `return` outside a function.
        compile(source, FILENAME, "exec", dont_inherit=True)
        steps = StatementTranslator(source).block(tree.body)
    except COMPILER_ERRORS as error:
        raise explain_refusal(error) from None
    if not steps:
        raise InvalidError("the file has no statements")
    return {"program": {"steps": steps}, "source": source, "origin": "file"}


def _decode(data: bytes) -> str:
    if b"\0" in data:
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        raise InvalidError("the file has null bytes: it is binary, or saved as UTF-16 instead of UTF-8", line)
    try:
        return decode_source(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InvalidError(f"the file is not valid {error.encoding} text: {error.reason}", line) from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise InvalidError(f"the file cannot be decoded: {error}", 1) from None


def _check_nesting(tree: ast.Module, limit: int) -> None:
    level: list[ast.AST] = list(tree.body)
    for _ in range(limit):
        level = [child for parent in level for child in ast.iter_child_nodes(parent)]
        if not level:
            return
    lines = [getattr(deep, "lineno", 0) for deep in level]
    raise InvalidError(f"nested more than {limit} levels deep", min(filter(None, lines), default=None))
