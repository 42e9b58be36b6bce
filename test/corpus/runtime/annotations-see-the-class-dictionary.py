class Namespace(dict):
    def __getitem__(self, key):
        print("load", key)
        raise KeyError(key)
class Meta(type):
    def __prepare__(name, bases):
        return Namespace()
class A(metaclass=Meta):
    x: int = 1
print(A.__annotations__)
