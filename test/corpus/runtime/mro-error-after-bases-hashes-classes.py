class Meta(type):
    def __hash__(self):
        print("Meta.__hash__")
        return 1
class A: pass
class B(A, metaclass=Meta): pass
class C(B): pass
C.__bases__ = (A, B)
