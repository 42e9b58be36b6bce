def f(a, b=1, *c, d, **e):
    z = y = (w := 1)
    k: int
    for i in range(3):
        try: q = 1
        except E as err: r = 1
        else: s = 1
        finally: u = 1
    with m as n: o = 2
    l = [j + a + z for j in c for jj in c if (p := j)]
    def g(): return y, d, b
    class C: pass
    import math as mm
    del q
    zz = {kk: [lambda: kk + aa for aa in c] for kk in c}
    kk = 1
    return (t + w for t in c)
c = f.__code__
c.co_varnames
c.co_cellvars
c.co_nlocals
def g(z, a):
    y = 1
    x = [y + i for i in range(2)]
    b = 2
    h = lambda: (b, z)
    c = 3
    return list(locals())
g(1, 2)
def h():
    a = locals()
    b = 1
    c = locals()
    a["q"] = 1
    return a is c, list(a)
h()
list(list(locals()) for x in [1])
def d(f): return f
@d
def f(): pass
f.__code__.co_firstlineno
@d
class A: pass
getattr(A, "__firstlineno__", 0)
def dead():
    if False: a = 1
    while 0: b = 1
    if 1: c = 1
    else: d = 1
    return
    e = 1
dead.__code__.co_varnames
class Fused:
    def without_class(self):
        nonlocal __class__
        del __class__
        return super().x
    def without_self(self):
        del self
        return super().x
    def without_self_in_a_call(self):
        del self
        return super().x()
Fused().without_self()
Fused().without_self_in_a_call()
Fused().without_class()
class Unfused:
    def without_self(self):
        del self
        return super().x
    def declaring(self):
        global super
Unfused().without_self()
