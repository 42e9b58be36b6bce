import weakref
class A:
    pass
def f():
    pass
a = A()
a.__name__ = "own"
weakref.ref(f), weakref.ref(A)
weakref.ref(a)
