"""Turns the bytes of a file into a Case (program/case.ts), or says why it is invalid."""

from __future__ import annotations

import ast
import re
from importlib.util import decode_source

from compiling import FILENAME
from expressions import Node, node
from statements import StatementTranslator

COMPILER_ERRORS = (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError)

_PROMPT = re.compile(r"^[ \t]*>>>( |$)", re.MULTILINE)
_CODING_LINE = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


class InvalidError(Exception):
    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line

    def to_json(self) -> Node:
        return node("invalid", reason=self.reason, line=self.line or None)


def read_case(data: bytes, nesting_limit: int) -> Node:
    source = _decode(data)
    try:
        if _is_transcript(source):
            source = _from_transcript(source)
        tree = ast.parse(source, FILENAME)
        _check_nesting(tree, nesting_limit)
        # The parser accepts much that the compiler does not, such as `return` outside a function.
        compile(source, FILENAME, "exec", dont_inherit=True)
        steps = StatementTranslator(source).block(tree.body)
    except COMPILER_ERRORS as error:
        raise explain_refusal(error) from None
    if not steps:
        raise InvalidError("the file has no statements")
    return {"program": {"steps": steps}, "source": source, "origin": "file"}


def explain_refusal(error: Exception) -> InvalidError:
    if isinstance(error, SyntaxError):
        return InvalidError(f"{type(error).__name__}: {error.msg}", error.lineno)
    if isinstance(error, (RecursionError, MemoryError)):
        return InvalidError("nested too deeply for CPython to compile")
    return InvalidError(f"{type(error).__name__}: {error}")


def _decode(data: bytes) -> str:
    if b"\0" in data:
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        raise InvalidError("the file has null bytes: it is binary, or saved as UTF-16 instead of UTF-8", line)
    try:
        source = decode_source(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InvalidError(f"the file is not valid {error.encoding} text: {error.reason}", line) from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise InvalidError(f"the file cannot be decoded: {error}", 1) from None
    # From here on the text is saved as UTF-8, which another coding line would contradict.
    return _CODING_LINE.sub(r"\1utf-8", source)


def _is_transcript(source: str) -> bool:
    """Outside a string, Python has no line that starts with `>>>`."""
    prompt = _PROMPT.search(source)
    return prompt is not None and not re.search("'''|\"\"\"", source[: prompt.start()])


def _from_transcript(transcript: str) -> str:
    """Keeps what was typed, on the same lines, and blanks the rest."""
    import doctest  # Slow to import, and seldom needed.

    try:
        examples = doctest.DocTestParser().get_examples(transcript, "the transcript")
    except ValueError as error:
        raise InvalidError(str(error).replace("the docstring for ", "")) from None
    rows: list[str] = []
    for example in examples:
        rows += [""] * (example.lineno - len(rows))
        rows += example.source.split("\n")[:-1]
    return "\n".join(rows) + "\n"


def _check_nesting(tree: ast.Module, limit: int) -> None:
    level: list[ast.AST] = list(tree.body)
    for _ in range(limit):
        level = [child for parent in level for child in ast.iter_child_nodes(parent)]
        if not level:
            return
    lines = [getattr(deep, "lineno", 0) for deep in level]
    raise InvalidError(f"nested more than {limit} levels deep", min(filter(None, lines), default=None))
