class A: pass
print(object.__setattr__(A, "x", 1))
