from __future__ import annotations
def p(x):
    def f():
        y: x = 1
    return f
print(p(1).__closure__ is None)
