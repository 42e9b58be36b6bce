from __future__ import annotations
def t(f): print(list(f.__annotations__.values()))
def f(a: 1e400, b: 1 .real, c: a ** -b, d: 1e400j, e: 1.5.real, f: True.real, h: 1j.real, i: a ** (not b)): pass
t(f)
def f(b: -1, c: (1, 2), d: not x, f: x[1, 2], k: x[()], l: x[-1, "a"], m: x[int, ...], n: x[1,], o: x[a,], p: x[1:2, 3], q: x[(1, 2), a]): pass
t(f)
def f(a: lambda: 1, e: lambda a, /, b=2: 1, f: lambda a, *b, c: 1, g: [x for x, y in z], h: g(x for x in y), i: g(*a or b, **c or d)): pass
t(f)
