import types
class A(types.ModuleType):
    def __init__(self): pass
print(A().__dict__)
