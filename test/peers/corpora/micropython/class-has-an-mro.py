class A: pass
print(len(A.__mro__))
