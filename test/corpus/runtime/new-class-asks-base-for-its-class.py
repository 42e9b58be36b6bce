import types
class A:
    def __getattribute__(self, name):
        print("A.__getattribute__")
print(types.new_class(1, (A(),)))
