class Meta(type):
    def __eq__(self, other): pass
class A: pass
class B(A, metaclass=Meta): pass
class C(A, B): pass
