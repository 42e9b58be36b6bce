class Meta(type): pass
class A(metaclass=Meta): pass
class B(A): pass
class C(B, A): pass

print(hasattr(C, "y"), hasattr(C, "y"))
Meta.mro = lambda cls: [*type.mro(cls), cls]
try:
    A.__bases__ = A.__bases__
except TypeError:
    pass
B.y = 1
print(hasattr(C, "y"))
