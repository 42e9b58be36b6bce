import types
list[int].__reduce__(), list[int].__reduce_ex__(2)
list[int].__class__, isinstance(list[int], type)
list[int].__bases__
issubclass(list[int], list)
types.resolve_bases((list[int],))
list[int].__copy__
list[[int, str]], list[[]]
class A(list[int]):
    pass
A.__bases__, A.__orig_bases__
