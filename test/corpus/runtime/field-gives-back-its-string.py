class A:
    __annotations__ = "x"
A.__annotations__
A.__eq__("x", "x")
A.__name__ = "k"
A.__name__ is "k"
def f(): pass
kept = "not a name"
f.__qualname__ = kept
f.__qualname__ is kept
