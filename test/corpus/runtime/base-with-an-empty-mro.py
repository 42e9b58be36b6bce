class Meta(type): pass
class A(metaclass=Meta): pass
class B: pass
Meta.mro = lambda self: ()
A.__bases__ = A.__bases__
Meta.mro = lambda self: type.mro(self)
class C(A, B): pass
print("done")
