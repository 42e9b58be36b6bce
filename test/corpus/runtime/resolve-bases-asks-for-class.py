import types
class Meta(type):
    def __getattribute__(self, name):
        print("Meta.__getattribute__")
class A(metaclass=Meta): pass
print(types.new_class(1, (A,)))
