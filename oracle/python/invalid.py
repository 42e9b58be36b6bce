"""Why a text is not a case."""

from __future__ import annotations

from expressions import Node, node

COMPILER_ERRORS = (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError)


class InvalidError(Exception):
    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line

    def to_json(self) -> Node:
        return node("invalid", reason=self.reason, line=self.line or None)


def explain_refusal(error: Exception) -> InvalidError:
    if isinstance(error, SyntaxError):
        return InvalidError(f"{type(error).__name__}: {error.msg}", error.lineno)
    if isinstance(error, (RecursionError, MemoryError)):
        return InvalidError("nested too deeply for CPython to compile")
    return InvalidError(f"{type(error).__name__}: {error}")
