"""Runs a script with a regression planted: launcher.py PATCH SCRIPT

PATCH is Python that calls the functions below. All this must run on MicroPython too.
"""

import builtins
import sys

build_class = builtins.__build_class__
namespace = {"__name__": "__main__"}
# pickle looks for a class in its module. MicroPython has no pickle, and cannot make a module.
if sys.implementation.name != "micropython":
    launcher = sys.modules["__main__"]
    sys.modules["__main__"] = type(sys)("__main__")
    namespace = vars(sys.modules["__main__"])


def read(path):
    with open(path, encoding="utf-8") as file:
        return file.read()


def replace_text(old, new):
    """Rewrites the script wherever `old` is not the end of a longer name."""
    global source
    pieces = source.split(old)
    for index in range(len(pieces) - 1):
        last = pieces[index][-1:]
        pieces[index] += old if last.isalpha() or last.isdigit() or last in ("_", ".") else new
    source = "".join(pieces)


def replace_calls(name):
    """Sends calls of a built-in to the decorated function.

    The built-in itself stays, or a case could tell the two apart by more than the regression.
    """

    def replace(function):
        namespace["_planted_" + name] = function
        replace_text(name + "(", "_planted_" + name + "(")

    return replace


def replace_class_statement(function):
    """Sends class statements to the decorated function, which may call `build_class`."""
    builtins.__build_class__ = function


def ignore_methods(*names):
    """The interpreter no longer finds these special methods."""
    for name in names:
        replace_text("def " + name + "(", "def _ignored" + name + "(")


def segfault():
    if sys.implementation.name == "micropython":
        __import__("uctypes").bytes_at(8, 1)
    else:
        __import__("_signal").raise_signal(11)


source = read(sys.argv[2])
exec(read(sys.argv[1]))
code = compile(source, sys.argv[2], "exec")
# MicroPython's heap is small.
del source
exec(code, namespace)
