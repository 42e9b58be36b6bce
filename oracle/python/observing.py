"""Runs the steps of a case and describes each as the JSON of an Observation (program/observation.ts)."""

from __future__ import annotations

import builtins
import sys
from json.encoder import encode_basestring_ascii as quote
from opcode import opmap
from os.path import dirname
from sys import exc_info
from types import CodeType, ModuleType
from typing import Iterable, cast

from capture import Capture
from channel import Reply
from compiling import FILENAME, Step
from recursion import hide_own_frames

# A case may patch `builtins`. The functions of this module look names up in a copy.
globals()["__builtins__"] = dict(vars(builtins))

UNPRINTABLE_MESSAGE = "<exception str() failed>"
_RAISE = opmap["RAISE_VARARGS"]

# Going straight to the descriptors keeps the hooks of a case's classes out of the observation.
_name_of = vars(type)["__name__"].__get__
_cause_of = vars(BaseException)["__cause__"].__get__
_attributes_of = vars(BaseException)["__dict__"].__get__
_code_of = vars(SystemExit)["code"].__get__
_traceback_of = vars(BaseException)["__traceback__"].__get__


def run_steps(
    steps: Iterable[Step], path: str | None, isolated: bool, capture: Capture, reply: Reply
) -> None:
    namespace = _start_script(path, capture)
    if isolated:
        hide_own_frames()
    for line, code, is_expression in steps:
        exits = False
        try:
            # With plain arguments, 3.11 stops counting this call towards the recursion limit once it is warm.
            value = eval(*(code, namespace))
            outcome = f',"value":{quote(repr(value))}' if is_expression else ""
        except:  # noqa: E722 - `mro()` can leave BaseException out of an exception's ancestors.
            error = cast(BaseException, exc_info()[1])
            if _ran_out_of_memory(error):
                reply.abort("ran out of memory")
            outcome = f',"error":{_describe(error)}'
            exits = issubclass(type(error), SystemExit)
            del error
        # Dropped now, so that whatever its finaliser prints belongs to this step.
        value = None
        reply.add(f'{{"line":{line},"output":{quote(capture.take())}{outcome}}}')
        if exits:
            break


def run_script(code: CodeType, path: str | None, isolated: bool, capture: Capture, reply: Reply) -> None:
    """Runs a wrapped script, which catches the errors of its steps and prints its own observations."""
    if isolated:
        hide_own_frames()
    try:
        exec(code, _start_script(path, capture))
    except SystemExit:
        pass
    except BaseException as error:
        reply.abort(f"the script ended with {_name_of(type(error))}")
    reply.add(quote(capture.take()))


def _start_script(path: str | None, capture: Capture) -> dict[str, object]:
    main = ModuleType("__main__")
    namespace = vars(main)
    if sys.version_info < (3, 14):
        namespace["__annotations__"] = {}
    namespace.update(__builtins__=builtins, __file__=path or FILENAME)
    if path:
        sys.path.insert(0, dirname(path))
        sys.argv[:] = [path]
        sys.dont_write_bytecode = True
    sys.modules["__main__"] = main
    vars(sys).update(stdout=capture.stream, __stdout__=capture.stream)
    return namespace


def _ran_out_of_memory(error: BaseException) -> bool:
    """Tells the effect of the cap on memory from a `raise MemoryError` that the case wrote."""
    if type(error) is not MemoryError:
        return False
    traceback = _traceback_of(error)
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    return not traceback or bool(traceback.tb_frame.f_code.co_code[traceback.tb_lasti] != _RAISE)


def _describe(error: BaseException) -> str:
    fields = _type_and_message(error)
    if not issubclass(type(error), BaseException):
        return f"{{{fields}}}"  # The descriptors of BaseException refuse it.
    cause = _cause_of(error)
    if cause is not None:
        fields += f',"cause":{{{_type_and_message(cause)}}}'
    notes = dict.get(_attributes_of(error), "__notes__")
    if type(notes) is list:
        texts = [quote(note) for note in notes if issubclass(type(note), str)]
        if texts:
            fields += f',"notes":[{",".join(texts)}]'
    if issubclass(type(error), SystemExit):
        fields += f',"exitStatus":{_exit_status(_code_of(error))}'
    return f"{{{fields}}}"


def _exit_status(code: object) -> int:
    """handle_system_exit"""
    if issubclass(type(code), int):
        return int.__and__(cast(int, code), 255)
    return 0 if code is None else 1


def _type_and_message(error: BaseException) -> str:
    name = _name_of(type(error))
    try:
        message = str(error)
    except:  # noqa: E722
        message = UNPRINTABLE_MESSAGE
    return f'"type":{quote(name)},"message":{quote(message)}'
