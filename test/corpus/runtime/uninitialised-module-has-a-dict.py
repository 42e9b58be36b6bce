import types
class A(types.ModuleType):
    def __init__(self): pass
class B(str):
    def __hash__(self):
        raise ValueError
print(getattr(A(), B(), 1))
