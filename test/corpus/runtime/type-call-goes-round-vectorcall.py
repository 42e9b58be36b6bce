class Meta(type): pass
class A(metaclass=Meta): pass
a = A()
Meta.__call__ = int.__call__
class B(a): pass
int(1, 2, 3)
type.__call__(int, 1, 2, 3)
int.__new__(int, 1, 2, 3)
str(1, 2, 3, 4)
type.__call__(str, 1, 2, 3, 4)
super(1, 2, 3)
super(1, 2)
type.__call__(super, 1, 2, 3)
type.__call__(super, 1, 2)
type(super.__new__(super, 1, 2, 3))
enumerate()
type.__call__(enumerate)
enumerate(start=1)
enumerate([], iterable=1)
enumerate(start=1, x=1)
enumerate(x=1, y=1, z=1)
enumerate([], 1, start=1)
list(enumerate(start=1, iterable="a"))
