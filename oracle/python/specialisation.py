"""Has CPython run each instruction in its general form, however often it has run before."""

from __future__ import annotations

import sys

# Debuggers, coverage tools, profilers and optimisers have the numbers 0, 1, 2 and 5.
_MONITORING_TOOL = 4


def stop_specialising() -> None:
    """For the whole process. It is called before each step, since the last one may have undone it."""
    if sys.version_info >= (3, 12):
        # INSTRUMENTED_INSTRUCTION runs the general form and holds its counter back. It needs no callback.
        if sys.monitoring.get_tool(_MONITORING_TOOL) is None:
            sys.monitoring.use_tool_id(_MONITORING_TOOL, "descry")
        sys.monitoring.set_events(_MONITORING_TOOL, sys.monitoring.events.INSTRUCTION)
    elif sys.version_info >= (3, 11):
        # DO_TRACING runs the general form. Tracing ends if the function meets the recursion limit.
        # A trace function of the case's own does as well, and must stay.
        if sys.gettrace() is None:
            sys.settrace(lambda _frame, _event, _argument: None)
    elif sys.version_info >= (3, 10):
        # The opcode cache holds attributes from 3.10. Before that it holds only globals.
        sys._deactivate_opcache()  # type: ignore[attr-defined, unused-ignore]
