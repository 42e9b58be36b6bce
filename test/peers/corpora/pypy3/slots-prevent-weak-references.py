import weakref
class A:
    __slots__ = ()
a = A()
print(weakref.ref(a)() is a)
