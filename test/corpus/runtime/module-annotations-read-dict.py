import types
class A(types.ModuleType):
    __dict__ = 1
print(A("a").__annotations__)
