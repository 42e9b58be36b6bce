"""The entry point. Any Python gets as far as the greeting, so that the client can say why it is refused."""

import sys

IMPLEMENTATION = sys.implementation.name if hasattr(sys, "implementation") else "cpython"
WORD_SIZE = 8 if sys.maxsize > 2**32 else 4
VERSION = ".".join([str(number) for number in tuple(sys.version_info)[:3]])
THREADING = "free" if "free-threading" in sys.version else "gil"
ENGINE = "jit" if hasattr(sys, "_jit") and sys._jit.is_enabled() else "interpreter"

print(sys.argv[1] + " ".join([IMPLEMENTATION, VERSION, str(WORD_SIZE), THREADING, ENGINE]))
sys.stdout.flush()

from server import Server  # noqa: E402

server = Server(token=sys.argv[1], limits=sys.argv[2], specialises=sys.argv[3] == "specialised")

# Pyodide's host hands over the requests itself, since it restores the interpreter's memory between them.
if sys.platform != "emscripten":
    server.serve()
