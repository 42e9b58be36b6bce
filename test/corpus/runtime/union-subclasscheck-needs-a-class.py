class A: pass
print(issubclass(A(), int | A))
