"""What stands in for `sys.stdout` while a case runs."""

from __future__ import annotations

import builtins
from io import RawIOBase, StringIO, TextIOWrapper
from typing import TYPE_CHECKING, Callable, TextIO

from channel import Reply

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# A case may patch `builtins`. The functions of this module look names up in a copy.
globals()["__builtins__"] = dict(vars(builtins))


class Capture:
    """Collects output at the speed of C. The limit is checked only when the output is taken."""

    def __init__(self, reply: Reply, limit: int) -> None:
        self._reply = reply
        self._limit = limit
        self._total = 0
        self._text = StringIO()
        self.stream: TextIO = self._text

    def take(self) -> str:
        text = self._drain()
        self._count(len(text))
        return text

    def _drain(self) -> str:
        text = self._text.getvalue()
        if text:
            self._text.seek(0)
            self._text.truncate()
        return text

    def _count(self, size: int) -> None:
        self._total += size
        if self._total > self._limit:
            self._reply.abort(f"printed more than {self._limit >> 20} MiB")


class FileCapture(Capture):
    """A real text file, with a `buffer` and an `encoding`, which stops a flood while it is under way."""

    def __init__(self, reply: Reply, limit: int, listener: Callable[[str], None] | None = None) -> None:
        super().__init__(reply, limit)
        self._listener = listener or self._text.write
        sink = _Sink(self._receive)
        self.stream = TextIOWrapper(sink, "utf-8", "surrogatepass", newline="")

    def take(self) -> str:
        try:  # noqa: SIM105 - `suppress` would use the built-ins that the case may have patched.
            self.stream.flush()
        except ValueError:
            pass  # The case has closed it.
        return self._drain()

    def _receive(self, data: bytes) -> None:
        try:
            text = data.decode("utf-8", "surrogatepass")
        except UnicodeDecodeError:
            text = data.decode("utf-8", "replace")
        self._count(len(text))
        self._listener(text)


class _Sink(RawIOBase):
    name = "<stdout>"

    def __init__(self, receive: Callable[[bytes], None]) -> None:
        self._receive = receive

    def writable(self) -> bool:
        return True

    def write(self, data: ReadableBuffer) -> int:
        received = bytes(data)
        self._receive(received)
        return len(received)
