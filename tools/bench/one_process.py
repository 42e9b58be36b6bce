"""Runs the scripts in a JSON list one after another, and prints the seconds taken."""

import contextlib
import io
import json
import sys
import time
import warnings
from pathlib import Path

warnings.simplefilter("ignore")
scripts = json.loads(Path(sys.argv[1]).read_bytes())
start = time.perf_counter()
for script in scripts:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
        exec(compile(script, "<case>", "exec", dont_inherit=True), {"__name__": "__main__"})
print(time.perf_counter() - start)
