class Meta(type): pass
class B:
    def __init__(self, *args): print("init")
    def f(self): return 1
class A(B, metaclass=Meta):
    __slots__ = ("x",)
a = A()
member = A.__dict__["x"]
Meta.mro = lambda cls: [B, object]
A.__bases__ = A.__bases__
type(A()).__name__
member.__set__(a, 1)
member.__get__(a)
isinstance(a, A)
type.__instancecheck__(A, a)
issubclass(A, A)
type.__subclasscheck__(A, A)
super(A, a).__self_class__
super(A, A).__self_class__
type(object.__new__(A)).__name__
class E(Exception, metaclass=type("M2", (type,), {})): pass
e = E()
type(E).mro = lambda cls: [Exception, BaseException, object]
E.__bases__ = E.__bases__
try:
    raise e
except E:
    print("as E")
except Exception:
    print("as Exception")
A.__bases__ = (A,)
class C(A): pass
C.__mro__
