class A(str):
    def __hash__(self):
        raise ValueError
class B: pass
a = A()
a.__class__ = A
getattr(a, A(), 1)
b = B()
getattr(b, A(), 1)
b.__class__ = B
getattr(b, A(), 1)
