class Meta(type):
    @property
    def __hash__(self): pass
class A(metaclass=Meta): pass
class B(A): pass
class C(A, B): pass
