class Meta(type): pass
class A(float, metaclass=Meta): pass
a = A(2.5)
Meta.mro = object.mro
A.__bases__ = A.__bases__
a ** 1.5
1.5 + a
2.5 == a
float(a)
complex(a)
