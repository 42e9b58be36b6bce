def f():
    yield 1
a = f()
try:
    a.send(2)
except TypeError:
    pass
print(next(a))
