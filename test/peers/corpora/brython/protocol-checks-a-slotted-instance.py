import typing
class A:
    __slots__ = ()
@typing.runtime_checkable
class Shape(typing.Protocol):
    x = 1
print(isinstance(A(), Shape))
