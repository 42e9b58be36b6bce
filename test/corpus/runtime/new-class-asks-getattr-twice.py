import types
class A:
    def __getattr__(self, name):
        print("A.__getattr__")
print(types.new_class(1, (A(),)))
