def f():
    yield 1
a = f()
try:
    a.throw(2)
except TypeError:
    pass
print(next(a, "ended"))
