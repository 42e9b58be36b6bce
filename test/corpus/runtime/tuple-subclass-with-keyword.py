class A(tuple): pass
print(A(k=1))
