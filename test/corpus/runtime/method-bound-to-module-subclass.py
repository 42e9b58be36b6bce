import types
class A(types.ModuleType): pass
print(object.__format__.__get__(A("x"))())
