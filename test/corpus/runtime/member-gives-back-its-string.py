import types
class A:
    x = types.MethodType(lambda: 1, "y")
A.x.__self__
A.x == A.x
kept = "not a name"
property(kept).fget is kept
StopIteration(kept).value is kept
