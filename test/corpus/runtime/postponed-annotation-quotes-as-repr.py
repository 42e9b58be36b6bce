from __future__ import annotations
def f(a: list['Box']): pass
f.__annotations__
