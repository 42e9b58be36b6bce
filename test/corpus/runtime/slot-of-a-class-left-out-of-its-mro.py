class Meta(type): pass
class A(metaclass=Meta):
    __slots__ = ("x",)
Meta.mro = object.mro
A.__bases__ = A.__bases__
print(A.__dict__["x"].__set__(A(), 1))
