class Meta(type): pass
class Base: pass
class A(Base, metaclass=Meta): pass
a = A()
Meta.mro = lambda cls: [cls]
A.__bases__ = (Base,)
print(a.x)
