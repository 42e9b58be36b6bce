"""Runs cases, a JSON string to a line, and says what each made CPython specialise or compile."""

from __future__ import annotations

import ast
import dis
import io
import json
import os
import signal
import sys
from contextlib import redirect_stdout, suppress
from types import CodeType
from typing import Any, Iterator

_SECONDS_PER_CASE = 20
# These are the same in every case, and would reach the same instructions whatever it did.
_HELPERS = ("show", "tally", "failed")
# A branch on the answer would leave the compiled code.
_PROBE = "_compiled.add(({!r}, _is_compiled()))"

_opcode: Any = __import__("opcode")
_jit: Any = getattr(sys, "_jit", None)


def run(source: str) -> dict[str, list[str]]:
    instructions: set[str] = set()
    compiled: set[tuple[str, bool]] = set()
    is_compiled = _jit.is_active if _jit else bool
    namespace = {"__name__": "__main__", "_is_compiled": is_compiled, "_compiled": compiled}
    codes: list[CodeType] = []
    for step in ast.parse(source).body:
        name = step.name if isinstance(step, ast.FunctionDef) else None
        if name == "heat":
            _add_probes(step)
        code = compile(ast.Module([step], []), "<case>", "exec")
        if name not in _HELPERS:
            codes.extend(_within(code))
        with suppress(BaseException), redirect_stdout(io.StringIO()):
            exec(code, namespace)
    for code in codes:
        options: dict[str, Any] = {"adaptive": True}
        listed = dis.get_instructions(code, **options)
        # Probes have no line of the case.
        instructions.update(each.opname for each in listed if getattr(each, "line_number", None) != 0)
    return {"instructions": sorted(instructions), "compiled": [place for place, yes in compiled if yes]}


def _add_probes(function: ast.stmt) -> None:
    """Has the loop ask the JIT whether it is running compiled: as a turn starts, and after its first step."""
    loop = next(node for node in ast.walk(function) if isinstance(node, ast.For))
    start, after = (
        ast.increment_lineno(ast.parse(_PROBE.format(place)).body[0], -1) for place in ("start", "after")
    )
    loop.body[:1] = [start, loop.body[0], after]


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _within(constant)


def main() -> None:
    print(
        json.dumps({"families": _opcode._specializations, "hasJit": bool(_jit and _jit.is_enabled())}),
        flush=True,
    )
    for line in sys.stdin.readlines():
        # A case may crash CPython, or hang.
        if os.fork() == 0:
            signal.alarm(_SECONDS_PER_CASE)
            print(json.dumps(run(json.loads(line))), flush=True)
            os._exit(0)
        os.wait()


main()
