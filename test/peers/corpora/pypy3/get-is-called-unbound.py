class Descriptor:
    __get__ = classmethod(lambda *args: 1)
class A:
    x = Descriptor()
print(A().x)
