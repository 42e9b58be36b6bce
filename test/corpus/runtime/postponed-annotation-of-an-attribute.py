from __future__ import annotations
def f(): pass
f.x: print('evaluated') = 1
f.y: print('also')
d = {}
d[1]: print('item') = 2
class C:
    f.x: print('in a class') = 1
def g():
    f.x: print('in a function') = 1
g()
