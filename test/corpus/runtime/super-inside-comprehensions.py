class A:
    def f(self):
        return type(self).__name__
class B(A):
    def f(self):
        return [super().f() for self in (C(),)]
    def g(self):
        del self
        return [super().f() for _ in (1,)]
    def h(self):
        return list(super().f() for _ in (1,))
    def i(self):
        return [super().f() for _ in (1,)]
    def j():
        return [super().f() for _ in (1,)]
    def k(self):
        return [super() and 1 for self in (1,)]
class C(B): pass
B().f()
B().g()
B().h()
B().i()
B.j()
B().k()
def g():
    return (sorted(locals()) + [type(locals()[".0"]).__name__] for _ in (1,))
next(g())
