import gc, weakref
class A: pass
a = A()
reference = weakref.ref(a)
del a
print([gc.collect() for _ in range(3)] and reference() is None)
