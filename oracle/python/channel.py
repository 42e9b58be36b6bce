"""Replies to the client. The other end, and the shape of a reply, is in oracle/processes/protocol.ts."""

from __future__ import annotations

import builtins
from json.encoder import encode_basestring_ascii as quote
from os import _exit, getpid, write
from typing import NoReturn

# A case may patch `builtins`. The functions of this module look names up in a copy.
globals()["__builtins__"] = dict(vars(builtins))


class Reply:
    """The answer to one request: a list of JSON parts, and perhaps the reason that it stops early."""

    def __init__(self, descriptor: int, token: str, request_id: int, *, streamed: bool) -> None:
        self._descriptor = descriptor
        self._opening = f'{token}{{"id":{request_id}'
        self._streamed = streamed
        self._worker = getpid()
        self._muted = False
        self._parts: list[str] = []

    def add(self, part: str) -> None:
        self._parts.append(part)
        if self._streamed:
            self._send("")

    def finish(self, *, spent: bool = False) -> None:
        self._send(_ending(spent))

    def halt(self, kind: str, reason: str, line: int | None = None, *, spent: bool = False) -> None:
        where = f',"line":{line}' if line else ""
        self._send(f'{_ending(spent)},"halt":{{"kind":"{kind}","reason":{quote(reason)}{where}}}')

    def abort(self, reason: str, kind: str = "crash") -> NoReturn:
        """Ends the process, which no `except` in the case can prevent."""
        # Without a fork it is the worker that ends, which the next request must not be blamed for.
        self.halt(kind, reason, spent=getpid() == self._worker)
        _exit(1)

    def mute(self) -> None:
        self._muted = True

    def _send(self, fields: str) -> None:
        data = f'{self._opening},"parts":[{",".join(self._parts)}]{fields}}}\n'.encode()
        self._parts.clear()
        while data and not self._muted:
            data = data[write(self._descriptor, data) :]


def _ending(spent: bool) -> str:
    return ',"end":true,"spent":true' if spent else ',"end":true'
