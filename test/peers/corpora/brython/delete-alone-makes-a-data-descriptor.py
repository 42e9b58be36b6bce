class Descriptor:
    def __delete__(self, obj): pass
class A:
    x = Descriptor()
A().x = 1
