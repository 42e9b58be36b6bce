class A: pass
print(repr(A.__eq__((1,), (1,))))
