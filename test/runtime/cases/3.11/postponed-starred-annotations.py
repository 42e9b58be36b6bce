from __future__ import annotations
def f(a: tuple[*Ts], b: tuple[int, *Ts], *c: *Ts): pass
print(f.__annotations__)
