"""Answers the client's requests, one JSON document to a line, in the order that they come."""

from __future__ import annotations

import json
import os
import sys
from functools import partial
from json.encoder import encode_basestring_ascii as quote
from typing import Any, Callable, Iterator

from capture import Capture, FileCapture
from channel import Reply
from compiling import FILENAME, Step, compile_steps
from invalid import COMPILER_ERRORS, InvalidError, explain_refusal
from isolation import prepare_process, run_isolated, run_shared
from observing import run_script, run_steps
from reading import read_case
from specialisation import Unspecialised


class Server:
    def __init__(self, token: str, limits: str, *, specialises: bool) -> None:
        self._token = token
        self._specialises = specialises
        self._limits: dict[str, int] = json.loads(limits)
        # A case that goes round `sys.stdout` must not write among the replies.
        self._replies = os.dup(1)
        os.dup2(2, 1)
        prepare_process(self._limits["memoryBytes"])

    def serve(self) -> None:
        with open(os.dup(0), "rb") as requests, open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
            for line in requests:
                self.handle(line)

    def handle(self, line: str | bytes) -> None:
        request = json.loads(line)
        streamed = request["isolated"] or request["action"] == "script"
        reply = Reply(self._replies, self._token, request["id"], streamed=streamed)
        if request["isolated"]:
            os.write(2, f"{self._token}{request['id']}\n".encode())
        try:
            task = self._prepare(request, reply)
        except COMPILER_ERRORS as error:
            refusal = explain_refusal(error)
            reply.halt("invalid", refusal.reason, refusal.line)
        else:
            (run_isolated if request["isolated"] else run_shared)(task, reply)

    def _prepare(self, request: dict[str, Any], reply: Reply) -> Callable[[], None]:
        """Compiles before any fork, so that isolated cases fill the cache too."""
        source = request["source"]
        limit = self._limits["outputLength"]
        if request["action"] == "parse":
            return partial(self._parse, source.encode("latin-1"), reply)
        unspecialised = None if self._specialises else Unspecialised(reply, isolated=request["isolated"])
        if request["action"] == "steps":
            steps = compile_steps(source, request.get("lines"), request["expressions"])
            capture = (FileCapture if request["isolated"] else Capture)(reply, limit)
            paced = _paced(steps, unspecialised) if unspecialised else steps
            return partial(run_steps, paced, request.get("path"), request["isolated"], capture, reply)
        code = compile(source, FILENAME, "exec", dont_inherit=True)
        # What a script has flushed must outlive a crash.
        capture = FileCapture(reply, limit, partial(_forward, reply, unspecialised))
        return partial(run_script, code, request.get("path"), request["isolated"], capture, reply)

    def _parse(self, data: bytes, reply: Reply) -> None:
        # The tree is translated and encoded by recursion, several frames to a level.
        usual_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(usual_limit + 10 * self._limits["nesting"])
        try:
            reply.add(json.dumps(read_case(data, self._limits["nesting"]), separators=(",", ":")))
        except InvalidError as refusal:
            reply.add(json.dumps(refusal.to_json()))
        finally:
            sys.setrecursionlimit(usual_limit)


def _paced(steps: list[Step], unspecialised: Unspecialised) -> Iterator[Step]:
    for step in steps:
        unspecialised.before_step()
        yield step


def _forward(reply: Reply, unspecialised: Unspecialised | None, text: str) -> None:
    """A script flushes a record before each step."""
    reply.add(quote(text))
    if unspecialised:
        unspecialised.before_step()
