class Meta(type):
    def __eq__(self, other): pass
class A(metaclass=Meta): pass
class B: pass
class C(B): pass
class D(A, C): pass
C.__bases__ = (A,)
