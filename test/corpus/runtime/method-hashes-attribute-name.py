import types
class A:
    def __hash__(self):
        print("A.__hash__")
print(types.MethodType(callable, 1).__getattribute__(A()))
