class A:
    __slots__ = ("x",)
class B:
    __slots__ = {"y": "A docstring."}
class C(A, B): pass
