"""Keeps a case from affecting the worker, and so the next case."""

from __future__ import annotations

import builtins
import gc
import os
import signal
import sys
from contextlib import suppress
from itertools import count
from os import _exit
from typing import Callable

from channel import Reply

# A case may patch `builtins`. The functions of this module look names up in a copy.
globals()["__builtins__"] = dict(vars(builtins))

# So high that only a case which would otherwise fill memory with cycles sees the collector run.
_COLLECTION_THRESHOLD = 500_000
_CASES_PER_FULL_COLLECTION = 200

_shared_cases = count()


def prepare_process(memory_limit: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every platform has these limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        limit = _data_size() + memory_limit
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    _hide_own_modules()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_COLLECTION_THRESHOLD)


def _data_size() -> int:
    """The bytes that already count towards RLIMIT_DATA. A free-threaded build reserves 1 GiB as it starts."""
    with suppress(OSError), open("/proc/self/status", "rb") as status:
        for line in status:
            if line.startswith(b"VmData:"):
                return int(line.split()[1]) * 1024
    return 0


def run_shared(task: Callable[[], None], reply: Reply) -> None:
    task()
    reply.finish()
    sys.modules.pop("__main__", None)
    # No collection ran during the case, so its remains are all in the youngest generation.
    gc.collect(2 if next(_shared_cases) % _CASES_PER_FULL_COLLECTION == 0 else 0)


def run_isolated(task: Callable[[], None], reply: Reply) -> None:
    if sys.platform in ("win32", "emscripten"):
        # With no fork, the case uses the interpreter up, and whoever started it provides another.
        task()
        reply.finish(spent=sys.platform == "win32")
        return
    child = os.fork()
    if child == 0:
        _run_forked(task, reply)
    _, status = os.waitpid(child, 0)
    # The client disregards this if the child has finished its reply.
    reply.halt("crash", _describe_exit(status))


def _run_forked(task: Callable[[], None], reply: Reply) -> None:
    try:
        # If the case forks, only the original process reports.
        os.register_at_fork(after_in_child=reply.mute)
        task()
        reply.finish()
        _exit(0)
    except BaseException as error:
        sys.__excepthook__(type(error), error, error.__traceback__)
    finally:
        _exit(1)


def _describe_exit(status: int) -> str:
    if not os.WIFSIGNALED(status):
        return f"exited with status {os.WEXITSTATUS(status)}"
    number = os.WTERMSIG(status)
    names = {member.value: member.name for member in signal.Signals}
    return f"killed by {names.get(number, f'signal {number}')}"


def _hide_own_modules() -> None:
    folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != folder]
    for filename in os.listdir(folder):
        sys.modules.pop(os.path.splitext(filename)[0], None)
    sys.argv[:] = [""]
