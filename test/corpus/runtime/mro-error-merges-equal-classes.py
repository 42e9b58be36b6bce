class Meta(type):
    def __eq__(self, other):
        return 1
    def __hash__(self):
        return 2
class A(metaclass=Meta): pass
class B(A): pass
class C(A, B): pass
