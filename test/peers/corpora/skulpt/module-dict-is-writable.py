import types
class A(types.ModuleType): pass
A("a").__dict__["x"] = 1
