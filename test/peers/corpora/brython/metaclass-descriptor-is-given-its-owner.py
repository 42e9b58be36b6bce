class Descriptor:
    def __get__(self, obj, owner=None): return owner
class Meta(type):
    x = Descriptor()
class A(metaclass=Meta): pass
print(A.x is Meta)
