"""Prints, as JSON, the shapes and names of the built-ins in the interpreter that runs this."""

import abc
import builtins
import collections.abc
import copyreg
import functools
import json
import math
import operator
import sys
import types
import weakref

KINDS = {
    types.WrapperDescriptorType: "wrapper",
    types.MethodDescriptorType: "method",
    types.ClassMethodDescriptorType: "classMethod",
    types.MemberDescriptorType: "member",
    types.GetSetDescriptorType: "getSet",
    type(None): "none",
}
BASE_TYPE, HAVE_GC = 1 << 10, 1 << 14

ITERABLES = [(), [], b"", "\xe9", range(0), set(), {}, {}.values(), {}.items()]
UNNAMED = [None, NotImplemented, ..., {}.keys(), {}.values(), {}.items(), reversed([]), iter(int, 0)]
SEQUENCE = type("Sequence", (), {"__getitem__": None})()
EXPORTER = type("Exporter", (), {"__buffer__": lambda self, flags: memoryview(b"")})()
FROM_TYPES = """FunctionType MethodType BuiltinFunctionType MethodDescriptorType ClassMethodDescriptorType
WrapperDescriptorType MethodWrapperType MemberDescriptorType GetSetDescriptorType MappingProxyType CodeType
CellType ModuleType SimpleNamespace GeneratorType TracebackType GenericAlias UnionType
CoroutineType AsyncGeneratorType FrameType""".split()
FROM_BUILTINS = """object type property classmethod staticmethod super int bool float str bytes tuple list
dict set frozenset range slice enumerate zip map filter reversed complex memoryview""".split()


def awaitables():
    async def coroutine():
        pass

    async def generator():
        yield

    requests = [generator().asend(None), generator().aclose()]
    if hasattr(builtins, "anext"):
        requests.append(builtins.anext(generator(), None))
    made = [coroutine().__await__(), *requests]
    for each in made:
        # An awaitable that is dropped unused warns.
        each.close()
    return made


def described_types():
    found = [getattr(builtins, name) for name in FROM_BUILTINS]
    found += [getattr(types, name) for name in FROM_TYPES if hasattr(types, name)]
    found += [type(value) for value in [*UNNAMED, *awaitables()]]
    found += [type(iter(value)) for value in [*ITERABLES, "", SEQUENCE]]
    found += [type(reversed(view)) for view in ({}, {}.values(), {}.items())]
    found += [type(vars(abc.ABC)["_abc_impl"]), type(sys.version_info)]
    if hasattr(memoryview, "__iter__"):
        found.append(type(iter(memoryview(b""))))
    if hasattr(bytes, "__buffer__"):
        found.append(type(memoryview(EXPORTER).obj))
    found += [functools.partial, operator.attrgetter, operator.itemgetter, operator.methodcaller]
    found += [
        value
        for value in vars(builtins).values()
        if isinstance(value, type) and issubclass(value, BaseException) and "Group" not in value.__name__
    ]
    named = {("UnionType" if kind.__name__ == "Union" else kind.__name__): kind for kind in found}
    return {**named, "ReferenceType": weakref.ref}


def describe(kind):
    module = "" if kind.__module__ == "builtins" else kind.__module__ + "."
    return {
        "base": kind.__base__ and kind.__base__.__name__,
        "name": module + kind.__name__,
        "sizes": [kind.__basicsize__, kind.__itemsize__, kind.__dictoffset__, kind.__weakrefoffset__],
        "collected": bool(kind.__flags__ & HAVE_GC),
        "final": not kind.__flags__ & BASE_TYPE,
        "attributes": [[name, KINDS.get(type(value), "value")] for name, value in vars(kind).items()],
        "undocumented": [
            name for name, value in vars(kind).items() if hasattr(value, "__objclass__") and not value.__doc__
        ],
    }


def public_names(module):
    is_whole = module in (builtins, copyreg)
    return [name for name in vars(module) if is_whole or name.startswith("__") or name[0] != "_"]


MODULES = [
    abc,
    builtins,
    collections,
    collections.abc,
    copyreg,
    functools,
    math,
    operator,
    sys,
    types,
    weakref,
]
print(
    json.dumps(
        {
            "version": sys.version_info[:3],
            "types": {key: describe(kind) for key, kind in described_types().items()},
            "modules": {module.__name__: public_names(module) for module in MODULES},
        }
    )
)
