import types
class A(str):
    def __hash__(self):
        print("A.__hash__")
        return 1
print(types.MethodType(len, 1).__getattribute__(A()))
print(types.MethodType(lambda: 0, 1).__getattribute__(A()))
