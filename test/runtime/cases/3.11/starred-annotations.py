def f(*a: *tuple[int, ...]): pass
def g(*a: *(int,)): pass
print(f.__annotations__, g.__annotations__)
def many():
    def h(*a: *(int, str)): pass
    return h.__annotations__
many()
s = f.__annotations__["a"]
print(s == tuple[int, ...], [s] == [*tuple[int, ...]], hash(s) == hash(tuple[int, ...]))
print(s.__unpacked__, s.__typing_unpacked_tuple_args__, list[int].__typing_unpacked_tuple_args__)
print(tuple[str, *s], s | None, s([1]))
