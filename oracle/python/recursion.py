"""Gives a case the depth of recursion that it has when it is run from a shell."""

from __future__ import annotations

import sys
from operator import index
from sys import getrecursionlimit, setrecursionlimit

# Some versions count calls of C functions too, so the depth is measured and not worked out from the frames.
_PROBE = """
def descend(depth):
    try:
        return descend(depth + 1)
    except RecursionError:
        return depth
deepest = descend(2)
"""


class _Limit:
    """The limit as the case sees it. Like built-in functions, bound methods do not bind again in a class."""

    def __init__(self, hidden: int) -> None:
        self._hidden = hidden
        self._limit = getrecursionlimit()

    def get(self) -> int:
        return self._limit

    def set(self, limit: int, /) -> None:
        limit = index(limit)
        setrecursionlimit(limit + self._hidden if 0 < limit < 2**31 - self._hidden else limit)
        self._limit = limit


def hide_own_frames() -> None:
    """For code that the caller then evaluates. It cannot be undone, so it is only for an isolated case."""
    usual = getrecursionlimit()
    namespace: dict[str, int] = {}
    exec(_PROBE, namespace)
    # This function's own frame will be gone.
    limit = _Limit(usual - namespace["deepest"] - 1)
    limit.set(usual)
    vars(sys).update(getrecursionlimit=limit.get, setrecursionlimit=limit.set)
