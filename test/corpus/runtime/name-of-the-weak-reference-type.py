import weakref
class A: pass
a = A()
b = []
b.append(weakref.ref(a))
print(type(a.__weakref__).__name__)
