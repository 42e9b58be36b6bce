import types
class A(types.ModuleType):
    __slots__ = ("x",)
del A("m").x
