class A(Exception): pass
class B(A): pass
a = A()
A.__new__ = lambda *args: print("A.__new__", len(args)) or a
raise B
