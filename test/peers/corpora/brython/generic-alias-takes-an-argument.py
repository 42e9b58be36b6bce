import typing
T = typing.TypeVar("T")
class A(typing.Generic[T]): pass
print(A[T][int] == A[int])
