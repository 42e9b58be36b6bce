class A: pass
class B:
    __slots__ = ()
B.__bases__ = (A,)
print("done")
