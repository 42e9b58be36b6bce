"""Compiles and runs cases step by step, observing and comparing nothing, and prints the seconds taken."""

import contextlib
import io
import re
import sys
import time
import warnings
from pathlib import Path

STEP_START = re.compile(r"^(?=[^\s])(?!else\b|elif\b|except\b|finally\b)", re.MULTILINE)


def steps_of(source: str) -> "list[str]":
    steps = [""]
    for piece in STEP_START.split(source):
        if steps[-1].splitlines()[-1:] and steps[-1].splitlines()[-1].startswith("@"):
            steps[-1] += piece
        else:
            steps.append(piece)
    return [step for step in steps if step]


def run(steps: "list[str]") -> None:
    namespace = {"__name__": "__main__"}
    with contextlib.redirect_stdout(io.StringIO()):
        for step in steps:
            code = compile(step, "<case>", "exec", dont_inherit=True)
            try:  # noqa: SIM105 (contextlib.suppress would slow the baseline)
                exec(code, namespace)
            except:  # noqa: E722 - `mro()` can leave BaseException out of an exception's ancestors.
                pass


warnings.simplefilter("ignore")
seconds = 0.0
given = Path(sys.argv[1])
for path in sorted(given.iterdir()) if given.is_dir() else [given]:
    case = steps_of(path.read_text(encoding="utf-8"))
    start = time.perf_counter()
    run(case)
    seconds += time.perf_counter() - start
print(seconds)
