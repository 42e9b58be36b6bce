class A: pass
print(A.__weakref__.__get__(A))
