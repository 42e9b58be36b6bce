"""Has CPython run each instruction in its general form, however often it has run before."""

from __future__ import annotations

import sys
from functools import partial
from operator import index
from sys import gettrace, settrace
from types import ModuleType
from typing import Callable, NoReturn

from channel import Reply

# Debuggers, coverage tools, profilers and optimisers have the numbers 0, 1, 2 and 5.
_MONITORING_TOOL = 4


class Unspecialised:
    """Keeps one request from specialising, and gives up on a case that could tell how that is done."""

    def __init__(self, reply: Reply, *, isolated: bool) -> None:
        self._reply = reply
        self._isolated = isolated
        self._has_started = False

    def before_step(self) -> None:
        if not self._has_started:
            self._has_started = True
            _stop_specialising()
            # Stand-ins outlast their case. Only generated cases share a process, and they call none of these.
            if self._isolated:
                self._place_stand_ins()
        # Tracing ends if its function meets the recursion limit.
        elif sys.version_info[:2] == (3, 11):
            _stop_specialising()

    def _place_stand_ins(self) -> None:
        """For the functions through which a case would get another answer, by no fault of specialisation."""
        if sys.version_info < (3, 11):
            return
        give_up = partial(self._give_up, "sys.setrecursionlimit")
        vars(sys)["setrecursionlimit"] = _stand_in(give_up, _only_lowering(give_up))
        for module, name in _watchers():
            give_up = partial(self._give_up, f"{module.__name__}.{name}")
            vars(module)[name] = _stand_in(give_up, give_up)

    def _give_up(self, function: str, /, *_arguments: object, **_keywords: object) -> NoReturn:
        self._reply.abort(f"{function} works differently while specialisation is off", "unsupported")


def _stand_in(give_up: Callable[..., NoReturn], call: Callable[..., None]) -> object:
    """To look at a stand-in is to see that it is one."""

    class StandIn:
        __getattribute__ = __repr__ = staticmethod(give_up)
        __call__ = staticmethod(call)

    return StandIn()


def _only_lowering(give_up: Callable[[], NoReturn]) -> Callable[[int], None]:
    """A call that is not specialised takes C stack, and so may never reach a higher limit."""
    usual, set_limit = sys.getrecursionlimit(), sys.setrecursionlimit

    def lower(limit: int, /) -> None:
        limit = index(limit)
        if limit > usual:
            give_up()
        set_limit(limit)

    return lower


def _stop_specialising() -> None:
    """For the whole process."""
    if sys.version_info >= (3, 12):
        # INSTRUMENTED_INSTRUCTION runs the general form and holds its counter back. It needs no callback.
        if sys.monitoring.get_tool(_MONITORING_TOOL) is None:
            sys.monitoring.use_tool_id(_MONITORING_TOOL, "descry")
        sys.monitoring.set_events(_MONITORING_TOOL, sys.monitoring.events.INSTRUCTION)
    elif sys.version_info >= (3, 11):
        # DO_TRACING runs the general form. A trace function of the case's own does as well, and must stay.
        if gettrace() is None:
            settrace(lambda _frame, _event, _argument: None)
    elif sys.version_info >= (3, 10):
        # The opcode cache holds attributes from 3.10. Before that it holds only globals.
        sys._deactivate_opcache()  # type: ignore[attr-defined, unused-ignore]


def _watchers() -> list[tuple[ModuleType, str]]:
    """The functions that show how specialisation is turned off."""
    if sys.version_info >= (3, 12):
        return [(sys.monitoring, name) for name, member in vars(sys.monitoring).items() if callable(member)]
    return [(sys, "gettrace")]
